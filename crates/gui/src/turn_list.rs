//! The list of turns, with side lines and comments.

use crate::{Window, style};
use eframe::egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui, vec2};
use tablas_app::TurnRow;
use tablas_record::NodeId;

const ROW: f32 = 24.0;

#[derive(Default)]
pub struct TurnList {
    rows: Vec<TurnRow>,
    /// The stamp of the rows, and the cursor that was last brought into sight, in a list of this height.
    shown: (u64, NodeId, f32),
    offset: f32,
}

impl Window {
    pub(crate) fn turn_list(&mut self, ui: &mut Ui) {
        let (play, list) = (&self.app.play, &mut self.turn_list);
        let now = (play.rows_stamp(), play.game.record().cursor(), ui.available_height());
        if list.shown.0 != now.0 {
            list.rows = play.rows();
        }
        ui.separator();
        if list.rows.is_empty() {
            ui.weak("No turns yet. Click or drag on the board, or type a turn below.");
            return;
        }
        ui.spacing_mut().item_spacing = vec2(2.0, 1.0);
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (ROW, 2.0);
        let mut area = ScrollArea::vertical()
            .id_salt("turns")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        if std::mem::replace(&mut list.shown, now) != now {
            let row = list
                .rows
                .iter()
                .position(|row| matches!(row, TurnRow::Turns { turns, .. } if turns.contains(&Some(now.1))));
            let top = row.unwrap_or(0) as f32 * (ROW + 1.0);
            area = area.vertical_scroll_offset(list.offset.max(top + ROW - ui.available_height()).min(top));
        }
        let count = list.rows.len();
        let output = area.show_rows(ui, ROW, count, |ui, range| {
            for index in range {
                let row = self.turn_list.rows[index].clone();
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), ROW),
                    Layout::left_to_right(Align::Center),
                    |ui| self.turn_row(ui, &row),
                );
            }
        });
        self.turn_list.offset = output.state.clamped_offset().y;
    }

    fn turn_row(&mut self, ui: &mut Ui, row: &TurnRow) {
        match *row {
            TurnRow::Comment(id) => {
                ui.add_space(36.0);
                let comment = style::one_line(self.app.play.game.record().node(id).comment());
                ui.add(Label::new(RichText::new(comment).weak().italics()).truncate());
            }
            TurnRow::Turns { nesting, number, turns } => {
                let indent = 10.0 * nesting.min(3) as f32;
                let number = format!("{}{number}.", if nesting > 0 { "↳ " } else { "" });
                ui.add_space(indent);
                ui.add_sized(
                    [if nesting > 0 { 46.0 } else { 36.0 }, ROW],
                    Label::new(RichText::new(number).weak().size(12.0)).truncate(),
                );
                let width = ui.available_width() / 2.0 - 6.0;
                for turn in turns {
                    match turn {
                        Some(id) => self.turn_button(ui, id, width, nesting > 0),
                        None => ui.add_space(width + 2.0),
                    }
                }
            }
        }
    }

    fn turn_button(&mut self, ui: &mut Ui, id: NodeId, width: f32, aside: bool) {
        let (play, record) = (&self.app.play, self.app.play.game.record());
        let better = play
            .review
            .iter()
            .find(|reviewed| reviewed.node == id)
            .and_then(|reviewed| reviewed.better.clone());
        let (node, mut text) = (
            record.node(id),
            RichText::new(record.node(id).label(record.variant()).to_string()),
        );
        if better.is_some() {
            let name: String = if node.marks().is_empty() {
                format!("{}?", node.name())
            } else {
                node.label(record.variant()).to_string()
            };
            text = RichText::new(name).color(ui.visuals().error_fg_color);
        }
        let button = Button::selectable(record.cursor() == id, text.size(if aside { 12.5 } else { 14.0 }))
            .right_text("")
            .truncate();
        let mut response = ui.add_sized([width, ROW], button).accessible_name(format!(
            "Turn {}: {}",
            node.depth(),
            node.label(record.variant())
        ));
        if let Some(better) = better {
            response = response.on_hover_text(format!("A mistake; {better} was better"));
        }
        if response.clicked() || response.secondary_clicked() {
            self.app.act(|app| app.play.go_to(id));
        }
        response.context_menu(|ui| self.line_commands(ui));
    }

    /// What can be done to the line at the cursor.
    pub(crate) fn line_commands(&mut self, ui: &mut Ui) {
        if style::pressed(
            ui,
            self.app.play.game.record().in_side_line(),
            "Make this the main line",
        ) {
            self.app.act(|app| app.play.edit(|record| Ok(record.promote()?)));
        }
        if style::pressed(
            ui,
            self.app.play.game.record().here().parent().is_some(),
            "Delete from this turn on",
        ) {
            self.app.act(|app| app.cut_line());
        }
    }
}

//! The list of turns, with side lines and comments.

use crate::screen::{Screen, say};
use crate::style::{BODY_SIZE, DETAIL_SIZE};
use crate::widgets::text;
use eframe::egui::{Align, Button, Label, Layout, Response, RichText, ScrollArea, Ui, Vec2, vec2};
use tablas_app::{Navigation, PlayAction, PlayTab, Stamp, TurnRow};
use tablas_record::{Node, NodeId, Record};

const ROW_HEIGHT: f32 = 24.0;
const SPACING: Vec2 = vec2(2.0, 1.0);

/// The room for a number in the main line, and for one with its arrow in a side line.
const NUMBER_WIDTH: f32 = 36.0;
const SIDE_NUMBER_WIDTH: f32 = 46.0;

/// The room that a row leaves for the scroll bar.
const ROW_END: f32 = 10.0;

/// Each side line is indented by so much more than the one around it, but only to this depth.
const INDENT: f32 = 10.0;
const DEEPEST_INDENT: usize = 3;

/// Only the rows in sight are laid out, and the rows are worked out only when the game changes.
#[derive(Default)]
pub struct TurnList {
    rows: Vec<TurnRow>,
    followed: Option<FollowedCursor>,
    scroll_offset: f32,
}

/// When any of this changes, the cursor is brought into sight. In between, the user may scroll away from it.
#[derive(Clone, Copy, PartialEq)]
struct FollowedCursor {
    edits: Stamp,
    cursor: NodeId,
    list_height: f32,
}

impl TurnList {
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
        ui.separator();
        let present = FollowedCursor {
            edits: tab.edits(),
            cursor: tab.record().cursor(),
            list_height: ui.available_height(),
        };
        let previous: Option<FollowedCursor> = self.followed.replace(present);
        if previous.is_none_or(|previous| previous.edits != present.edits) {
            self.rows = TurnRow::all_of(tab.record());
        }
        if self.rows.is_empty() {
            let invitation: String = say!(screen, "gui-no-turns");
            ScrollArea::vertical()
                .id_salt("no turns")
                .min_scrolled_height(0.0)
                .show(ui, |ui| ui.weak(invitation));
            return;
        }

        ui.spacing_mut().item_spacing = SPACING;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding.y = 2.0;
        let mut area = ScrollArea::vertical()
            .id_salt("turns")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        if previous != Some(present) {
            area = area.vertical_scroll_offset(self.offset_that_shows(present));
        }
        let shown = area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, in_sight| {
            for &row in &self.rows[in_sight] {
                let size: Vec2 = vec2(ui.available_width(), ROW_HEIGHT);
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    show_row(ui, screen, tab, row)
                });
            }
        });
        self.scroll_offset = shown.state.clamped_offset().y;
    }

    /// The least scrolling that brings the cursor's row into sight.
    fn offset_that_shows(&self, followed: FollowedCursor) -> f32 {
        let row: usize = self.rows.iter().position(|row| row.holds(followed.cursor)).unwrap_or(0);
        let top: f32 = row as f32 * (ROW_HEIGHT + SPACING.y);
        self.scroll_offset.max(top + ROW_HEIGHT - followed.list_height).min(top)
    }
}

fn show_row(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, row: TurnRow) {
    match row {
        TurnRow::Comment(node) => {
            ui.add_space(NUMBER_WIDTH);
            let comment: String = text::one_line(tab.record().node(node).comment());
            ui.add(Label::new(RichText::new(comment).weak().italics()).truncate());
        }
        TurnRow::Resignation { nesting, node } => {
            ui.add_space(indent(nesting) + number_width(nesting) + SPACING.x);
            turn_button(
                ui,
                screen,
                tab,
                node,
                ui.available_width() - ROW_END,
                text_size(nesting),
            );
        }
        TurnRow::Turns { nesting, number, turns } => {
            row_number(ui, nesting, number);
            let width: f32 = (ui.available_width() - ROW_END - SPACING.x) / 2.0;
            for turn in turns {
                match turn {
                    Some(node) => turn_button(ui, screen, tab, node, width, text_size(nesting)),
                    None => ui.add_space(width + SPACING.x),
                }
            }
        }
    }
}

fn row_number(ui: &mut Ui, nesting: usize, number: u32) {
    let arrow: &str = if nesting == 0 { "" } else { "↳ " };
    let label = Label::new(RichText::new(format!("{arrow}{number}.")).weak().size(12.0));
    ui.add_space(indent(nesting));
    ui.add_sized([number_width(nesting), ROW_HEIGHT], label.truncate());
}

fn indent(nesting: usize) -> f32 {
    INDENT * nesting.min(DEEPEST_INDENT) as f32
}

fn number_width(nesting: usize) -> f32 {
    if nesting == 0 { NUMBER_WIDTH } else { SIDE_NUMBER_WIDTH }
}

fn text_size(nesting: usize) -> f32 {
    if nesting == 0 { BODY_SIZE } else { DETAIL_SIZE }
}

fn turn_button(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, id: NodeId, width: f32, text_size: f32) {
    let record: &Record = tab.record();
    let node: &Node = record.node(id);
    let turn: String = screen.say(&node.label(record.variant()));
    let better: Option<&String> = tab
        .review()
        .of(id)
        .and_then(|reviewed| Some(&reviewed.mistake.as_ref()?.name));

    let red = ui.visuals().error_fg_color;
    let label: RichText = match better {
        None => RichText::new(&turn),
        Some(_) if node.marks().is_empty() => RichText::new(format!("{turn}?")).color(red),
        Some(_) => RichText::new(&turn).color(red),
    };
    // The empty text on the right pushes the label to the left.
    let button = Button::selectable(record.cursor() == id, label.size(text_size))
        .right_text("")
        .truncate();
    let name: String = say!(screen, "gui-turn", number = node.depth(), turn);
    let mut response: Response = ui.add_sized([width, ROW_HEIGHT], button).accessible_name(name);
    if let Some(better) = better {
        response = response.on_hover_text(say!(screen, "gui-turn-mistake", better));
    }

    if response.clicked() || response.secondary_clicked() {
        screen.act(PlayAction::Go(Navigation::To(id)));
    }
    response.context_menu(|ui| line_commands(ui, screen, tab));
}

/// The items of a menu for what can be done to the line at the cursor.
pub fn line_commands(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    if ui
        .add_enabled(tab.can_promote(), Button::new(say!(screen, "gui-line-promote")))
        .clicked()
    {
        screen.act(PlayAction::Promote);
    }
    if ui
        .add_enabled(tab.can_cut(), Button::new(say!(screen, "gui-line-cut")))
        .clicked()
    {
        screen.act(PlayAction::Cut);
    }
}

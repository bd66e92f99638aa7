//! The puzzle sets, as thumbnails; and finding more.

use crate::dialogs::Dialog;
use crate::file_dialog::Purpose;
use crate::paint::paint;
use crate::{Window, style};
use eframe::egui::{
    Align2, Button, DragValue, FontId, Frame, Label, Panel, ProgressBar, Rect, Response, ScrollArea, Ui, Vec2, vec2,
};
use tablas_app::Export;
use tablas_diagram::{Marks, Paper, View, draw};
use tablas_record::PuzzleSet;

const CARD: Vec2 = vec2(156.0, 196.0);

/// What the finder is asked for.
pub struct Browser {
    turns: u16,
    count: usize,
}

impl Default for Browser {
    fn default() -> Browser {
        Browser { turns: 2, count: 12 }
    }
}

pub fn stars(difficulty: Option<u8>) -> String {
    "★".repeat(difficulty.unwrap_or(0).into())
}

impl Window {
    pub(crate) fn puzzle_browser(&mut self, ui: &mut Ui) {
        self.app.library.follows_finder &= self.dialog.is_none() && !eframe::egui::Popup::is_any_open(ui.ctx());
        style::side(ui, Panel::left("sets"), 230.0, |ui| {
            Panel::bottom("finder")
                .frame(Frame::new())
                .resizable(false)
                .show(ui, |ui| self.finder(ui));
            ui.heading("Puzzle sets");
            style::scrolling(ui, "sets", |ui| self.set_list(ui));
        });
        style::centre(ui, |ui| {
            let Some(listed) = self.app.library.sets.get(self.app.library.shown) else {
                ui.weak("Reading the sets…");
                return;
            };
            let (name, own, set, problems) = (
                listed.name.clone(),
                listed.path.is_some(),
                listed.set.clone(),
                listed.problems.clone(),
            );
            ui.add(Label::new(style::strong(&name).size(18.0)).truncate());
            set.as_ref()
                .filter(|set| !set.description().original().is_empty())
                .inspect(|set| drop(ui.weak(style::paragraph(set.description().original()))));
            ui.horizontal_wrapped(|ui| {
                if style::pressed(ui, set.is_some(), "Print a worksheet…") {
                    self.ask_for_file(Purpose::Export(Export::Worksheet(Paper::A4)));
                }
                if own && style::pressed(ui, set.is_some(), "Rename…") {
                    self.dialog = Some(Dialog::Retitle(name));
                }
                if !problems.is_empty() && ui.button(style::warning(ui, "Part of this set is damaged…")).clicked() {
                    self.dialog = Some(Dialog::Report(problems));
                }
            });
            ui.add_space(4.0);
            set.inspect(|set| self.cards(ui, set, own));
        });
    }

    fn set_list(&mut self, ui: &mut Ui) {
        let (library, settings) = (&mut self.app.library, &self.app.settings);
        for (index, listed) in library.sets.iter().enumerate() {
            let progress = listed.set.as_ref().map_or("⚠".to_owned(), |set| {
                format!(
                    "{}/{}",
                    set.puzzles()
                        .filter(|(_, puzzle)| settings.is_solved(set.variant(), puzzle))
                        .count(),
                    set.slots().len()
                )
            });
            let button = Button::selectable(library.shown == index, style::one_line(&listed.name))
                .right_text(progress)
                .truncate();
            if ui
                .add_sized([ui.available_width(), 28.0], button)
                .accessible_name(format!("Set: {}", style::one_line(&listed.name)))
                .clicked()
            {
                library.shown = index;
            }
        }
    }

    fn finder(&mut self, ui: &mut Ui) {
        style::section(ui, &format!("Find puzzles of {}", self.app.variant().name().original()));
        if let Some((found, wanted)) = self.app.library.finding {
            ui.add(ProgressBar::new(found as f32 / wanted as f32).text(format!("{found} of {wanted}")));
            if ui.button("Stop and keep these").clicked() {
                self.app.library.stop_finding();
            }
            return;
        }
        ui.horizontal(|ui| {
            ui.add(DragValue::new(&mut self.browser.count).range(1..=500).speed(0.2))
                .accessible_name("How many puzzles");
            ui.label("wins in");
            ui.add(DragValue::new(&mut self.browser.turns).range(1..=12).speed(0.03))
                .accessible_name("Turns to win");
        });
        if ui.add(style::primary("Find")).clicked() {
            self.app
                .act(|app| app.find_puzzles(self.browser.turns, self.browser.count));
        }
    }

    fn cards(&mut self, ui: &mut Ui, set: &PuzzleSet, own: bool) {
        let columns = ((ui.available_width() / (CARD.x + 8.0)) as usize).max(1);
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        let area = ScrollArea::vertical()
            .id_salt(self.app.library.shown)
            .auto_shrink(false);
        area.show_rows(ui, CARD.y, set.slots().len().div_ceil(columns), |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for index in row * columns..set.slots().len().min((row + 1) * columns) {
                        let card = self.card(ui, set, index);
                        if card.clicked() {
                            self.app.act(|app| app.open_puzzle(index));
                        }
                        card.context_menu(|ui| self.puzzle_commands(ui, index, set.slots().len(), own));
                        let corner = Rect::from_min_size(card.rect.right_bottom() - vec2(36.0, 26.0), vec2(32.0, 22.0));
                        let more = ui
                            .place(corner, Button::new("…").frame_when_inactive(false))
                            .accessible_name(format!("More for puzzle {}", index + 1));
                        eframe::egui::Popup::menu(&more)
                            .show(|ui| self.puzzle_commands(ui, index, set.slots().len(), own));
                    }
                });
            }
        });
    }

    fn card(&self, ui: &mut Ui, set: &PuzzleSet, index: usize) -> Response {
        let response = ui.add(
            Button::new("")
                .min_size(CARD)
                .fill(ui.visuals().window_fill)
                .stroke(ui.visuals().window_stroke),
        );
        let (rect, painter, visuals) = (response.rect, ui.painter_at(response.rect.shrink(6.0)), ui.visuals());
        let write = |row: f32, text: String, font: FontId, colour| {
            painter.text(
                rect.left_top() + vec2(9.0, CARD.x + 8.0 + 18.0 * row),
                Align2::LEFT_CENTER,
                text,
                font,
                colour,
            );
        };
        let shown = set.slots()[index]
            .puzzle()
            .ok()
            .and_then(|puzzle| Some((puzzle, set.variant().game().setup(&puzzle.state).ok()?)));
        let Some((puzzle, setup)) = shown else {
            write(
                0.0,
                format!("⚠ {} is damaged", index + 1),
                FontId::proportional(13.0),
                visuals.error_fg_color,
            );
            return response.accessible_name(format!("Puzzle {}, damaged", index + 1));
        };
        let marks = Marks {
            overlay: set.variant().game().overlay(&setup, None).unwrap_or_default(),
            ..Marks::default()
        };
        let scene = draw(
            set.variant(),
            &setup,
            &View {
                theme: self.view.theme,
                ..View::default()
            },
            &marks,
            tablas_text::Language::ENGLISH,
        )
        .scene;
        paint(
            &painter,
            scene,
            Rect::from_min_size(rect.min, Vec2::splat(CARD.x)).shrink(7.0),
        );
        let (solved, task) = (
            self.app.settings.is_solved(set.variant(), puzzle),
            format!("{} wins in {}", setup.mover, puzzle.turns),
        );
        let own_title: String = style::one_line(puzzle.title.original());
        let title = format!(
            "{}. {}",
            index + 1,
            if own_title.is_empty() { &task } else { &own_title }
        );
        write(0.0, title, FontId::new(12.5, style::bold()), visuals.text_color());
        let (mark, colour) = if solved {
            ("✔ solved  ", visuals.hyperlink_color)
        } else {
            ("", visuals.weak_text_color())
        };
        write(
            1.0,
            format!("{mark}{}", stars(puzzle.difficulty)),
            FontId::proportional(12.0),
            colour,
        );
        let name = format!("Puzzle {}: {task}{}", index + 1, if solved { ", solved" } else { "" });
        response
            .on_hover_text(format!("{own_title}\n{task}").trim())
            .accessible_name(name)
    }

    fn puzzle_commands(&mut self, ui: &mut Ui, index: usize, count: usize, own: bool) {
        if ui
            .button(if own { "Edit this puzzle" } else { "Edit a copy" })
            .clicked()
        {
            self.app.act(|app| app.edit_puzzle(index));
        }
        if style::pressed(ui, own && index > 0, "Move earlier") {
            self.app.act(|app| app.swap_puzzles(index, index - 1));
        }
        if style::pressed(ui, own && index + 1 < count, "Move later") {
            self.app.act(|app| app.swap_puzzles(index, index + 1));
        }
        if style::pressed(ui, own, "Delete this puzzle") {
            self.app.act(|app| app.delete_puzzle(index));
        }
    }
}

//! How the Edit tab is laid out.

use super::{panel, tools};
use crate::board::{BoardWidget, ShownPosition, footer, headline};
use crate::screen::Screen;
use crate::widgets::layout::{self, BESIDE_BOARD};
use crate::widgets::text;
use eframe::egui::{Panel, Ui};
use tablas_app::{App, EditorAction, EditorTab};

/// The board, with the tools and what the rules and the solver say beside it.
pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    let tab: &EditorTab = app.editor();
    layout::side(ui, Panel::right("editor"), BESIDE_BOARD, |ui| {
        layout::scrolling(ui, "editor", |ui| {
            text::title(ui, tab.variant().name().get(screen.language()));
            tools::show(ui, screen, tab);
            panel::show(ui, screen, app);
        });
    });

    layout::centre(ui, |ui| {
        headline(ui, &screen.say(&tab.examination().status()), |_| {}, |_| {});
        footer(ui, screen, tab.variant(), tab.setup());
        let position = ShownPosition {
            board: tab.variant().game().board(),
            look: tab.variant().look(),
            piece_name: &|kind| tab.variant().piece_name(kind),
            setup: tab.setup(),
            marks: tab.marks(),
            animation: None,
            can_carry: &|site| tab.can_carry(site),
        };
        for input in board.show(ui, screen, position) {
            screen.act(EditorAction::Board(input));
        }
    });
}

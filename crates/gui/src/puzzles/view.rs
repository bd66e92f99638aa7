//! Which half of the Puzzles tab is on show.

use super::{attempt, browser};
use crate::board::BoardWidget;
use crate::screen::Screen;
use eframe::egui::Ui;
use tablas_app::App;

/// The puzzle being solved, or else the sets.
pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    match app.puzzles().attempt() {
        Some(attempt) => attempt::show(ui, screen, board, app.puzzles(), attempt),
        None => browser::show(ui, screen, app),
    }
}

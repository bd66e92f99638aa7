//! Which half of the Learn tab is on show.

use super::{list, open_lesson};
use crate::board::BoardWidget;
use crate::screen::Screen;
use crate::widgets::layout;
use eframe::egui::Ui;
use tablas_app::App;

/// The lesson being taken, or else the list.
pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    match app.learn().open_lesson() {
        Some(taken) => open_lesson::show(ui, screen, board, app, taken),
        None => layout::centre(ui, |ui| list::show(ui, screen, app)),
    }
}

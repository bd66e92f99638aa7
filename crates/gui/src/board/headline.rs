//! The status line above the board.

use crate::style::{self, BODY_SIZE, HEADING_SIZE, SMALL_SIZE};
use crate::widgets::{layout, text};
use eframe::egui::{FontId, Label, Ui};

/// It is the same whatever is said, so that the board stays still. Two lines of small text fit in it.
const HEIGHT: f32 = 30.0;

/// The status, with an icon before it and buttons at the end of its line.
pub fn headline(ui: &mut Ui, status: &str, icon: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    let status: String = text::one_line(status);
    layout::row_from_right(ui, HEIGHT, |ui| {
        buttons(ui);
        layout::rest_of_row(ui, |ui| {
            icon(ui);
            let size: f32 = fitting_size(ui, &status);
            ui.add(Label::new(text::strong(&status).size(size)).wrap());
        });
    });
}

/// The largest size at which `status` takes one line, or else a small one.
fn fitting_size(ui: &Ui, status: &str) -> f32 {
    let fits = |size: &f32| text::width(ui, status, FontId::new(*size, style::bold())) <= ui.available_width();
    [HEADING_SIZE, BODY_SIZE].into_iter().find(fits).unwrap_or(SMALL_SIZE)
}

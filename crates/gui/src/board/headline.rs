//! The status line above the board.

use crate::style::{self, BODY_SIZE, HEADING_SIZE, SMALL_SIZE};
use crate::widgets::{layout, text};
use eframe::egui::{FontId, Label, RichText, Ui};

/// It is the same whatever is said, so that the board stays still. Two lines of small text fit in it.
const HEIGHT: f32 = 30.0;

/// The status, with an icon before it and buttons at the end of its line.
pub fn headline(ui: &mut Ui, status: &str, icon: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    let status: String = text::one_line(status);
    layout::row_from_right(ui, HEIGHT, |ui| {
        buttons(ui);
        layout::rest_of_row(ui, |ui| {
            icon(ui);
            let fonts = [HEADING_SIZE, BODY_SIZE, SMALL_SIZE].map(|size| FontId::new(size, style::bold()));
            let font: FontId = text::fitting_font(ui, &status, fonts, ui.available_width());
            ui.add(Label::new(RichText::new(status).font(font)).wrap());
        });
    });
}

//! The items for zooming. egui has its own, but only in English.

use super::items::keyed_item;
use crate::screen::Screen;
use eframe::egui::gui_zoom::{self, kb_shortcuts};
use eframe::egui::{Button, Ui};
use tablas_text::message;

/// The bounds within which egui zooms.
const LEAST_ZOOM: f32 = 0.2;
const MOST_ZOOM: f32 = 5.0;

pub fn items(ui: &mut Ui, screen: &Screen) {
    let zoom: f32 = ui.ctx().zoom_factor();
    let zoom_in: Button<'_> = keyed_item(ui, screen, &message!("gui-zoom-in"), kb_shortcuts::ZOOM_IN);
    let zoom_out: Button<'_> = keyed_item(ui, screen, &message!("gui-zoom-out"), kb_shortcuts::ZOOM_OUT);
    let reset: Button<'_> = keyed_item(ui, screen, &message!("gui-zoom-reset"), kb_shortcuts::ZOOM_RESET);

    if ui.add_enabled(zoom < MOST_ZOOM, zoom_in).clicked() {
        gui_zoom::zoom_in(ui.ctx());
    }
    if ui.add_enabled(zoom > LEAST_ZOOM, zoom_out).clicked() {
        gui_zoom::zoom_out(ui.ctx());
    }
    if ui.add_enabled(zoom != 1.0, reset).clicked() {
        ui.ctx().set_zoom_factor(1.0);
    }
}

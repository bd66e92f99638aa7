//! The items for zooming. egui has its own, but only in English.

use crate::key_names::shortcut_name;
use crate::screen::{Screen, say};
use eframe::egui::gui_zoom::{self, kb_shortcuts};
use eframe::egui::{Button, KeyboardShortcut, Ui};

/// The bounds within which egui zooms.
const LEAST_ZOOM: f32 = 0.2;
const MOST_ZOOM: f32 = 5.0;

pub fn items(ui: &mut Ui, screen: &Screen) {
    let zoom: f32 = ui.ctx().zoom_factor();
    let item = |label: String, keys: KeyboardShortcut| Button::new(label).shortcut_text(shortcut_name(ui, screen, keys));
    let zoom_in: Button<'_> = item(say!(screen, "gui-zoom-in"), kb_shortcuts::ZOOM_IN);
    let zoom_out: Button<'_> = item(say!(screen, "gui-zoom-out"), kb_shortcuts::ZOOM_OUT);
    let reset: Button<'_> = item(say!(screen, "gui-zoom-reset"), kb_shortcuts::ZOOM_RESET);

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

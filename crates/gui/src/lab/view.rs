//! How the lab is laid out.

use super::{controls, results};
use crate::screen::{Screen, say};
use crate::widgets::{layout, text};
use eframe::egui::Ui;
use tablas_app::App;
use tablas_catalog::Variant;

/// The controls, and below them what has been found.
pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    layout::card(ui, |ui| controls::show(ui, screen, app));
    match app.lab().results() {
        Some(found) => layout::scrolling(ui, "lab", |ui| results::show(ui, screen, found, app.variant())),
        None => introduction(ui, screen, app.variant()),
    }
}

fn introduction(ui: &mut Ui, screen: &Screen, variant: &Variant) {
    let variant: String = text::one_line(variant.name().get(screen.language()));
    ui.add_space(8.0);
    ui.heading(say!(screen, "gui-lab-question", variant));
    ui.label(say!(screen, "gui-lab-purpose"));
    ui.label(say!(screen, "gui-lab-solving"));
}

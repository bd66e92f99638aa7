//! The ways out when the start position will not do.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::{layout, text};
use eframe::egui::Ui;
use tablas_app::{InventAction, MisfitStart};

pub fn show(ui: &mut Ui, screen: &mut Screen, misfit: &MisfitStart) {
    let trouble: String = if misfit.can_be_fitted() {
        say!(screen, "gui-start-misfit")
    } else {
        say!(screen, "gui-start-unplayable")
    };
    layout::card(ui, |ui| {
        ui.label(text::caution(ui, trouble));
        ui.horizontal_wrapped(|ui| {
            if misfit.can_be_fitted() && ui.add(primary(say!(screen, "gui-fit-start"))).clicked() {
                screen.act(InventAction::FitStart);
            }
            if ui.button(say!(screen, "gui-drop-start")).clicked() {
                screen.act(InventAction::DropStart);
            }
        });
    });
}

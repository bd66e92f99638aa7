//! How the lab is laid out.

use super::{controls, kept, results};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::layout;
use eframe::egui::{CollapsingHeader, Panel, Ui};
use tablas_app::{App, LabTab};

/// With this much room, the kept runs stand beside the results, and otherwise they fold out above them.
const ROOM_FOR_A_LIST: f32 = 1000.0;
const LIST_WIDTH: f32 = 250.0;

/// The controls, and below them what has been found.
pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let tab: &LabTab = app.lab();
    let has_list: bool = !tab.listed().is_empty() || tab.can_undelete();
    let is_wide: bool = ui.available_width() >= ROOM_FOR_A_LIST;
    if has_list && is_wide {
        layout::bare(Panel::right("kept runs"))
            .exact_size(LIST_WIDTH)
            .show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.add_space(8.0);
                    ui.vertical(|ui| layout::scrolling(ui, "kept runs", |ui| kept::titled(ui, screen, tab)));
                });
            });
    }

    // On a phone the controls would leave no room for the results, so they scroll with them.
    let is_phone: bool = is_phone(ui.ctx());
    if !is_phone {
        layout::card(ui, |ui| controls::show(ui, screen, app));
    }
    layout::scrolling(ui, "lab", |ui| {
        if is_phone {
            layout::card(ui, |ui| controls::show(ui, screen, app));
        }
        if has_list && !is_wide {
            let header = CollapsingHeader::new(say!(screen, "gui-lab-kept")).id_salt("kept runs");
            header.show_unindented(ui, |ui| kept::list(ui, screen, tab));
        }
        match tab.results() {
            Some(found) => results::show(ui, screen, tab, found, app.variant()),
            None => introduction(ui, screen),
        }
    });
}

fn introduction(ui: &mut Ui, screen: &Screen) {
    ui.add_space(8.0);
    ui.label(say!(screen, "gui-lab-purpose"));
    ui.label(say!(screen, "gui-lab-solving"));
}

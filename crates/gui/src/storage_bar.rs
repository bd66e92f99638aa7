//! The bar that stays for as long as a browser does not keep the user's work.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::{layout, text};
use eframe::egui::{Label, Panel, Ui};
use tablas_app::{PageRequest, StorageTrouble};

pub fn show(ui: &mut Ui, screen: &mut Screen, trouble: StorageTrouble) {
    let bar: Panel = Panel::top("storage").frame(layout::bar(ui)).resizable(false);
    bar.show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.add(Label::new(text::warning(ui, screen.say(&trouble))).wrap());
            if ui.add(primary(say!(screen, "gui-download-work"))).clicked() {
                screen.act(PageRequest::DownloadWork);
            }
        });
    });
}

//! The View menu.

use super::items::keyed_item;
use super::zoom;
use crate::board::BoardWidget;
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::shortcuts::{FLIP, TO_BOARD};
use eframe::egui::{Checkbox, Ui};
use tablas_app::{App, Appearance, Mode, Preference, Settings, ViewAction};
use tablas_text::{Language, message};

pub fn menu(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    if ui
        .add(keyed_item(ui, screen, &message!("gui-flip-board"), FLIP))
        .clicked()
    {
        screen.act(ViewAction::Flip);
    }
    if !is_phone(ui.ctx())
        && ui
            .add(keyed_item(ui, screen, &message!("gui-keyboard-to-board"), TO_BOARD))
            .clicked()
    {
        board.take_keyboard(ui);
    }
    let mut is_drawing: bool = board.is_drawing();
    let drawing = Checkbox::new(&mut is_drawing, say!(screen, "gui-draw"));
    if ui.add_enabled(app.mode() == Mode::Play, drawing).changed() {
        board.set_drawing(is_drawing);
    }
    ui.separator();
    appearance_items(ui, screen, app.settings());
    ui.separator();
    ui.menu_button(say!(screen, "gui-language"), |ui| {
        language_menu(ui, screen, app.chosen_language())
    });
    ui.separator();
    zoom::items(ui, screen);
}

fn appearance_items(ui: &mut Ui, screen: &mut Screen, settings: &Settings) {
    for (appearance, label) in [
        (Appearance::System, say!(screen, "gui-theme-system")),
        (Appearance::Light, say!(screen, "gui-theme-light")),
        (Appearance::Dark, say!(screen, "gui-theme-dark")),
    ] {
        if ui.radio(settings.appearance() == appearance, label).clicked() {
            screen.act(Preference::Appearance(appearance));
        }
    }

    let mut is_animated: bool = settings.is_animated();
    if ui.checkbox(&mut is_animated, say!(screen, "gui-animate")).changed() {
        screen.act(Preference::Animate(is_animated));
    }
}

/// Each language stands under its own name, so that it is found by somebody who cannot read the window's.
fn language_menu(ui: &mut Ui, screen: &mut Screen, chosen: Option<Language>) {
    if ui
        .radio(chosen.is_none(), say!(screen, "gui-language-system"))
        .clicked()
    {
        screen.act(Preference::Language(None));
    }
    for language in Language::all() {
        if ui.radio(chosen == Some(language), language.own_name()).clicked() {
            screen.act(Preference::Language(Some(language)));
        }
    }
}

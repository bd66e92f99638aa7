//! What keys are called in the window's language. egui knows only their English names.

use crate::screen::{Screen, say};
use eframe::egui::{Key, KeyboardShortcut, Modifiers, Ui};

/// `Ctrl+Shift+S`, or on a Mac the signs that are on its keys.
pub fn shortcut_name(ui: &Ui, screen: &Screen, shortcut: KeyboardShortcut) -> String {
    if ui.ctx().os().is_mac() {
        return ui.ctx().format_shortcut(&shortcut);
    }

    let mut names: Vec<String> = Vec::new();
    if shortcut.modifiers.command {
        names.push(say!(screen, "gui-key-ctrl"));
    }
    if shortcut.modifiers.shift {
        names.push(say!(screen, "gui-key-shift"));
    }
    names.push(match shortcut.logical_key {
        Key::Plus => say!(screen, "gui-key-plus"),
        Key::Minus => say!(screen, "gui-key-minus"),
        letter_or_digit => letter_or_digit.name().to_owned(),
    });
    names.join("+")
}

/// The key that most shortcuts begin with.
pub fn command_key_name(ui: &Ui, screen: &Screen) -> String {
    if ui.ctx().os().is_mac() {
        ui.ctx().format_modifiers(Modifiers::COMMAND)
    } else {
        say!(screen, "gui-key-ctrl")
    }
}

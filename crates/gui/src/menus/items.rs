//! The items of menus.

use crate::key_names::shortcut_name;
use crate::room::is_phone;
use crate::screen::Screen;
use crate::shortcuts::keys_of_command;
use eframe::egui::{Button, KeyboardShortcut, Ui};
use tablas_app::{App, Command};
use tablas_text::Message;

const GAP_BEFORE_KEYS: f32 = 10.0;

/// Sets the items of a long menu closer than usual, unless they are for fingers.
pub fn close_up(ui: &mut Ui, height: f32, gap: f32) {
    if !is_phone(ui.ctx()) {
        ui.spacing_mut().interact_size.y = height;
    }
    ui.spacing_mut().item_spacing.y = gap;
}

/// An item with its keys beside it. A phone has none.
pub fn keyed_item(ui: &Ui, screen: &Screen, label: &Message, keys: KeyboardShortcut) -> Button<'static> {
    let item = Button::new(screen.say(label));
    if is_phone(ui.ctx()) {
        return item;
    }
    item.shortcut_text(shortcut_name(ui, screen, keys)).gap(GAP_BEFORE_KEYS)
}

/// The item for a command, which is disabled while that makes no sense.
pub fn command_item(ui: &mut Ui, screen: &mut Screen, app: &App, command: Command, label: Message) {
    let item: Button<'_> = match keys_of_command(command) {
        Some(keys) => keyed_item(ui, screen, &label, keys),
        None => Button::new(screen.say(&label)),
    };
    if ui.add_enabled(app.allows(command), item).clicked() {
        screen.act(command);
    }
}

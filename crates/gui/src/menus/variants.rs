//! The Variant menu.

use super::items::{close_up, command_item};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::text;
use eframe::egui::{Button, Response, RichText, ScrollArea, Ui};
use tablas_app::{App, Command, MenuEntry, MenuGroup};
use tablas_text::message;

const LEAST_WIDTH: f32 = 240.0;
const ITEM_HEIGHT: f32 = 21.0;
const ITEM_GAP: f32 = 2.0;

/// The list leaves so much of the window's height to the bar above it and the items below it.
const ROOM_AROUND_LIST: f32 = 180.0;

pub fn menu(ui: &mut Ui, screen: &mut Screen, app: &App) {
    ui.set_min_width(LEAST_WIDTH);
    close_up(ui, ITEM_HEIGHT, ITEM_GAP);

    if is_phone(ui.ctx()) {
        // The whole menu scrolls there, so the long list comes last.
        commands(ui, screen, app);
        ui.separator();
        list(ui, screen, app);
        return;
    }

    let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_LIST;
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show(ui, |ui| list(ui, screen, app));
    ui.separator();
    commands(ui, screen, app);
}

fn list(ui: &mut Ui, screen: &mut Screen, app: &App) {
    for group in app.variant_menu() {
        ui.label(text::strong(screen.say(group.name())).size(12.0).weak());
        group_items(ui, screen, group, app.variant().id());
    }
}

fn commands(ui: &mut Ui, screen: &mut Screen, app: &App) {
    command_item(ui, screen, app, Command::Gallery, message!("gui-all-variants"));
    command_item(ui, screen, app, Command::NewVariant, message!("gui-new-variant"));
    command_item(ui, screen, app, Command::SpellOut, message!("gui-spell-out"));
    command_item(ui, screen, app, Command::Solve, message!("gui-solve-variant"));
}

fn group_items(ui: &mut Ui, screen: &mut Screen, group: &MenuGroup, id_on_show: &str) {
    let [listed, further] = group.split(id_on_show);
    for entry in listed {
        entry_item(ui, screen, entry, id_on_show);
    }
    if further.is_empty() {
        return;
    }
    let label: String = say!(screen, "gui-further-variants", count = further.len());
    let menu = ui.menu_button(RichText::new(label).weak(), |ui| {
        ui.set_min_width(LEAST_WIDTH);
        ScrollArea::vertical().show(ui, |ui| {
            for entry in further {
                entry_item(ui, screen, entry, id_on_show);
            }
        });
    });
    menu.response
        .accessible_name(say!(screen, "gui-further-variants-of", game = group.name()));
}

fn entry_item(ui: &mut Ui, screen: &mut Screen, entry: &MenuEntry, id_on_show: &str) {
    let name: String = text::one_line(&screen.say(&entry.name()));
    let item: Button<'_> = match entry.variant() {
        Ok(_) => Button::selectable(entry.id() == id_on_show, RichText::new(name)),
        Err(_) => Button::selectable(false, text::warning(ui, name)),
    };

    let mut item: Response = ui.add(item.truncate());
    let tip: String = text::one_line(&screen.say(&entry.summary()));
    if !tip.is_empty() {
        item = item.on_hover_text(tip);
    }
    if item.clicked() {
        screen.act(entry.clone());
    }
}

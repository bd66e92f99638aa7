//! The Variant menu.

use super::items::command_item;
use crate::screen::Screen;
use crate::widgets::text;
use eframe::egui::{Button, Response, RichText, ScrollArea, Ui};
use tablas_app::{App, Command, MenuEntry};
use tablas_text::message;

const LEAST_WIDTH: f32 = 240.0;
const ITEM_HEIGHT: f32 = 21.0;
const ITEM_GAP: f32 = 2.0;

/// The list leaves so much of the window's height to the bar above it and the items below it.
const ROOM_AROUND_LIST: f32 = 140.0;

pub fn menu(ui: &mut Ui, screen: &mut Screen, app: &App) {
    ui.set_min_width(LEAST_WIDTH);
    ui.spacing_mut().interact_size.y = ITEM_HEIGHT;
    ui.spacing_mut().item_spacing.y = ITEM_GAP;

    let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_LIST;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            for group in app.variant_menu() {
                ui.label(text::strong(screen.say(group.name())).size(12.0).weak());
                for entry in group.entries() {
                    entry_item(ui, screen, entry, app.variant().id());
                }
            }
        });

    ui.separator();
    command_item(ui, screen, app, Command::NewVariant, message!("gui-new-variant"));
    command_item(ui, screen, app, Command::Solve, message!("gui-solve-variant"));
}

fn entry_item(ui: &mut Ui, screen: &mut Screen, entry: &MenuEntry, id_on_show: &str) {
    let name: String = text::one_line(&screen.say(&entry.name()));
    let item: Button<'_> = match entry.variant() {
        Ok(_) => Button::selectable(entry.id() == id_on_show, RichText::new(name)),
        Err(_) => Button::selectable(false, text::warning(ui, name)),
    };

    let mut item: Response = ui.add(item.truncate());
    let tip: String = tooltip(screen, entry);
    if !tip.is_empty() {
        item = item.on_hover_text(tip);
    }
    if item.clicked() {
        screen.act(entry.clone());
    }
}

/// What the variant is, or the first thing that is wrong with it.
fn tooltip(screen: &Screen, entry: &MenuEntry) -> String {
    match entry.variant() {
        Ok(variant) => text::one_line(variant.description().get(screen.language())),
        Err(problems) => text::one_line(&screen.say(&problems.first().map(|problem| problem.message()))),
    }
}

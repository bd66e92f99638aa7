//! Every variant with its picture and its description, and a field to search them.

use super::parts::{FirstFocus, button_row, widen};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::cards::{PictureCard, card_grid};
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::text;
use eframe::egui::{ScrollArea, Ui, Vec2};
use std::sync::Arc;
use tablas_app::{App, DialogAction, MenuEntry};

const WIDEST: f32 = 1_040.0;

/// The list leaves so much of the window's height to the field, the button and the margins.
const ROOM_AROUND_LIST: f32 = 220.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App, search: &str, focus: &mut FirstFocus) {
    let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_LIST;
    widen(ui, WIDEST);
    ui.heading(say!(screen, "gui-gallery-title"));
    let field: FieldOutput = TextField::new("gallery", say!(screen, "gui-gallery-search"), search).show(ui, screen);
    // On a phone that would bring up the keyboard, over the pictures.
    if !is_phone(ui.ctx()) {
        focus.give_to(&field.response, search);
    }
    if let Some(search) = field.edited {
        screen.act(DialogAction::Search(search));
    }

    let groups = app.variant_menu().iter();
    let mut found: Vec<(String, Vec<&MenuEntry>)> = groups
        .map(|group| (screen.say(group.name()), group.matching(search, screen.language())))
        .collect();
    found.retain(|(_, entries)| !entries.is_empty());
    if field.is_entered
        && let Some((_, entries)) = found.first()
    {
        pick(screen, entries[0]);
    }

    // It keeps its height whatever is found, so that the field stays where it is.
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    area.show(ui, |ui| {
        if found.is_empty() {
            ui.weak(say!(screen, "gui-gallery-nothing"));
        }
        for (game, entries) in &found {
            text::section(ui, game);
            card_grid(ui, entries, |ui, entry, size| {
                card(ui, screen, entry, size, app.variant().id())
            });
        }
    });
    button_row(ui, |ui| {
        if ui.button(say!(screen, "gui-close")).clicked() {
            screen.act(DialogAction::Close);
        }
    });
}

fn pick(screen: &mut Screen, entry: &MenuEntry) {
    screen.act(DialogAction::Close);
    screen.act(entry.clone());
}

fn card(ui: &mut Ui, screen: &mut Screen, entry: &MenuEntry, size: Vec2, id_on_show: &str) {
    let card = PictureCard {
        picture: entry.variant().ok().map(Arc::as_ref).zip(entry.start()),
        name: screen.say(&entry.name()),
        summary: text::one_line(&screen.say(&entry.summary())),
        is_broken: entry.variant().is_err(),
        is_current: entry.id() == id_on_show,
    };
    if card.show(ui, screen, size) {
        pick(screen, entry);
    }
}

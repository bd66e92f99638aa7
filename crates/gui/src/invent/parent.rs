//! The choice of the variant that the draft is based on.

use crate::screen::{Screen, say};
use crate::widgets::text;
use eframe::egui::{ComboBox, Ui};
use tablas_app::{App, Draft, InventAction, MenuEntry, MenuGroup};

const LIST_HEIGHT: f32 = 420.0;

/// What the menu calls the variant with this id. One that it does not have goes by the id.
pub fn name_of(screen: &Screen, app: &App, id: &str) -> String {
    let mut entries = app.variant_menu().iter().flat_map(MenuGroup::entries);
    let listed: Option<&MenuEntry> = entries.find(|entry| entry.id() == id);
    text::one_line(&listed.map_or_else(|| id.to_owned(), |entry| screen.say(&entry.name())))
}

pub fn chooser(ui: &mut Ui, screen: &mut Screen, app: &App, draft: &Draft) {
    let parent: Option<String> = draft.parent();
    let current: String = match &parent {
        Some(id) => name_of(screen, app, id),
        None => say!(screen, "gui-parent-none"),
    };
    let chooser = ComboBox::from_id_salt("parent")
        .selected_text(current)
        .width(ui.available_width())
        .height(LIST_HEIGHT)
        .wrap();
    let shown = chooser.show_ui(ui, |ui| {
        for group in app.variant_menu() {
            list_group(ui, screen, group, draft.id(), parent.as_deref());
        }
    });
    let response = shown.response.accessible_name(say!(screen, "gui-parent"));
    response.on_hover_text(say!(screen, "gui-parent-tip"));
}

fn list_group(ui: &mut Ui, screen: &mut Screen, group: &MenuGroup, own_id: &str, parent: Option<&str>) {
    let is_offered = |entry: &&MenuEntry| entry.id() != own_id && entry.variant().is_ok();
    let mut offered = group.entries().iter().filter(is_offered).peekable();
    if offered.peek().is_some() {
        text::section(ui, screen.say(group.name()));
    }
    for entry in offered {
        let is_current: bool = parent == Some(entry.id());
        let row = ui.selectable_label(is_current, text::one_line(&screen.say(&entry.name())));
        if row.clicked()
            && !is_current
            && let Ok(variant) = entry.variant()
        {
            screen.act(InventAction::SetParent(variant.clone()));
        }
    }
}

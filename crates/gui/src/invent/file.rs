//! The variant's id, and what can be done with its file.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::fields::TextField;
use eframe::egui::{Button, Ui};
use tablas_app::{Command, Draft, InventAction, InventTab, SaveStatus};

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &InventTab, draft: &Draft) {
    ui.horizontal(|ui| {
        ui.label(say!(screen, "gui-id"))
            .on_hover_text(say!(screen, "gui-id-tip"));
        let field = TextField::new("id", say!(screen, "gui-id-field"), draft.id());
        if let Some(id) = field.show(ui, screen).edited {
            screen.act(InventAction::TypeId(id));
        }
    });

    ui.horizontal_wrapped(|ui| {
        save_button(ui, screen, draft.save_status());
        if ui
            .add_enabled(draft.variant().is_some(), Button::new(say!(screen, "gui-play-it")))
            .clicked()
        {
            screen.act(Command::NewGame);
        }
        ui.menu_button(say!(screen, "gui-more"), |ui| more_menu(ui, screen, draft));
        if tab.can_undelete() && ui.button(say!(screen, "gui-undo-deletion")).clicked() {
            screen.act(InventAction::Undelete);
        }
    });
}

fn save_button(ui: &mut Ui, screen: &mut Screen, status: SaveStatus) {
    let label: String = match status {
        SaveStatus::Saved => say!(screen, "gui-draft-saved"),
        SaveStatus::Unsaved => say!(screen, "gui-draft-save"),
        SaveStatus::Renamed => say!(screen, "gui-draft-rename"),
    };
    if status == SaveStatus::Saved {
        ui.add_enabled(false, Button::new(label));
    } else if ui.add(primary(label)).clicked() {
        screen.act(InventAction::Save);
    }
}

fn more_menu(ui: &mut Ui, screen: &mut Screen, draft: &Draft) {
    if ui.button(say!(screen, "gui-duplicate")).clicked() {
        screen.act(InventAction::Duplicate);
    }
    if ui
        .add_enabled(
            draft.variant().is_some(),
            Button::new(say!(screen, "gui-export-variant")),
        )
        .clicked()
    {
        screen.act(Command::ExportVariant);
    }
    if ui
        .add_enabled(draft.has_file(), Button::new(say!(screen, "gui-delete")))
        .clicked()
    {
        screen.act(InventAction::Delete);
    }
}

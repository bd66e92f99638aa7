//! Naming a file. It needs nothing from the desktop, whose own dialog may be missing, but offers that too.

use super::export_options;
use super::parts::{FirstFocus, button_row, cancel_button, is_enter_unclaimed};
use crate::desktop_programs::DESKTOP_DIALOG;
use crate::screen::{Screen, say};
use crate::style::ROW_HEIGHT;
use crate::widgets::buttons::primary;
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::{layout, text};
use eframe::egui::{Button, RichText, ScrollArea, Ui};
use std::path::MAIN_SEPARATOR;
use tablas_app::{App, DialogAction, FilePicker, FolderEntry, PickerAction, PickerButton};

const LIST_HEIGHT: f32 = 150.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App, picker: &FilePicker, focus: &mut FirstFocus) {
    ui.heading(screen.say(&picker.purpose()));
    if app.is_in_browser() {
        path_field(ui, screen, say!(screen, "gui-download-name"), picker.typed(), focus);
    } else {
        layout::card(ui, |ui| folder(ui, screen, picker));
        path_field(ui, screen, say!(screen, "gui-file-path"), picker.typed(), focus);
    }
    export_options::show(ui, screen, picker);

    if let Some(dialog) = DESKTOP_DIALOG.filter(|_| !app.is_in_browser()) {
        let browse = Button::new(say!(screen, "gui-file-browse"));
        if ui.add_enabled(!picker.is_browsing(), browse).clicked() {
            screen.act(DialogAction::Picker(PickerAction::Browse(dialog)));
        }
    }
    if let Some(complaint) = picker.complaint() {
        let complaint: String = screen.say_alone(&complaint);
        ui.label(text::warning(
            ui,
            text::one_line(complaint.lines().next().unwrap_or_default()),
        ));
    }

    let (label, action) = match picker.button() {
        _ if app.is_in_browser() => (say!(screen, "gui-download"), PickerAction::Replace),
        PickerButton::Open => (say!(screen, "gui-file-open"), PickerAction::Submit),
        PickerButton::Save => (say!(screen, "gui-file-save"), PickerAction::Submit),
        PickerButton::Replace => (say!(screen, "gui-file-replace"), PickerAction::Replace),
    };
    // Enter submits, and so never replaces a file, whatever this button says.
    let is_entered: bool = is_enter_unclaimed(ui);
    button_row(ui, |ui| {
        if ui.add(primary(label)).clicked() {
            screen.act(DialogAction::Picker(action));
        } else if is_entered {
            screen.act(DialogAction::Picker(PickerAction::Submit));
        }
        cancel_button(ui, screen);
    });
}

fn folder(ui: &mut Ui, screen: &mut Screen, picker: &FilePicker) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let area = ScrollArea::vertical()
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .auto_shrink(false);
    area.show_rows(ui, ROW_HEIGHT, picker.entries().len(), |ui, in_sight| {
        for index in in_sight {
            let entry: &FolderEntry = &picker.entries()[index];
            let name: RichText = if entry.is_folder {
                text::strong(format!("{}{MAIN_SEPARATOR}", entry.name))
            } else {
                RichText::new(&entry.name)
            };
            if ui
                .add(Button::selectable(picker.path().ends_with(&entry.name), name).truncate())
                .clicked()
            {
                screen.act(DialogAction::Picker(PickerAction::Click(index)));
            }
        }
    });
}

fn path_field(ui: &mut Ui, screen: &mut Screen, name: String, typed: &str, focus: &mut FirstFocus) {
    let field: FieldOutput = TextField::new("path", name, typed).show(ui, screen);
    // The suggested path comes a moment after the dialog opens, and the caret belongs at its end.
    if !typed.is_empty() {
        focus.give_to(&field.response, typed);
    }
    if let Some(typed) = field.edited {
        screen.act(DialogAction::Picker(PickerAction::TypePath(typed)));
    }
}

//! What is chosen besides a file's name: its format, and how a diagram or a report is made.

use super::parts::language_chooser;
use crate::screen::{Screen, say};
use crate::widgets::fields::TextField;
use crate::widgets::layout;
use eframe::egui::Ui;
use tablas_app::{DialogAction, ExportOptions, FilePicker, FilePurpose, PickerAction};
use tablas_diagram::Theme;
use tablas_files::has_extension;
use tablas_text::Language;

pub fn show(ui: &mut Ui, screen: &mut Screen, picker: &FilePicker) {
    let options: &ExportOptions = picker.options();
    match picker.purpose() {
        FilePurpose::Diagram => {
            layout::choices(ui, |ui| {
                formats(ui, screen, picker);
                ui.separator();
                themes(ui, screen, options.theme);
            });
            title_field(ui, screen, &options.title);
            language_row(ui, screen, options.language);
            ui.weak(say!(screen, "gui-diagram-tip"));
        }
        FilePurpose::Lab => {
            layout::choices(ui, |ui| formats(ui, screen, picker));
            if has_extension(picker.path(), "html") {
                language_row(ui, screen, options.language);
            }
            ui.weak(say!(screen, "gui-lab-formats-tip"));
        }
        FilePurpose::Open
        | FilePurpose::SaveGame
        | FilePurpose::SavePosition
        | FilePurpose::Worksheet
        | FilePurpose::Variant
        | FilePurpose::Pgn => {}
    }
}

fn formats(ui: &mut Ui, screen: &mut Screen, picker: &FilePicker) {
    for extension in picker.purpose().extensions() {
        if ui
            .radio(has_extension(picker.path(), extension), extension.to_uppercase())
            .clicked()
        {
            screen.act(DialogAction::Picker(PickerAction::SetExtension(extension)));
        }
    }
}

fn themes(ui: &mut Ui, screen: &mut Screen, chosen: Theme) {
    for (theme, label) in [
        (Theme::Light, say!(screen, "gui-theme-light")),
        (Theme::Dark, say!(screen, "gui-theme-dark")),
        (Theme::Print, say!(screen, "gui-theme-print")),
    ] {
        if ui.radio(theme == chosen, label).clicked() {
            screen.act(DialogAction::Picker(PickerAction::SetTheme(theme)));
        }
    }
}

fn title_field(ui: &mut Ui, screen: &mut Screen, title: &str) {
    let field = TextField::new("diagram-title", say!(screen, "gui-diagram-title"), title);
    if let Some(title) = field.show(ui, screen).edited {
        screen.act(DialogAction::Picker(PickerAction::SetTitle(title)));
    }
}

fn language_row(ui: &mut Ui, screen: &mut Screen, chosen: Language) {
    if let Some(language) = language_chooser(ui, screen, chosen) {
        screen.act(DialogAction::Picker(PickerAction::SetLanguage(language)));
    }
}

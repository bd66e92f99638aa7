//! Saving a puzzle, and renaming a set.

use super::parts::act_or_cancel;
use crate::screen::{Screen, say};
use crate::widgets::fields::TextField;
use crate::widgets::text;
use eframe::egui::{ComboBox, Ui};
use tablas_app::{App, DialogAction, EditorAction, PuzzleField, PuzzleForm, SetChoice};

pub fn retitle_set(ui: &mut Ui, screen: &mut Screen, title: &str) {
    ui.heading(say!(screen, "gui-retitle-title"));
    let field = TextField::new("set-title", say!(screen, "gui-retitle-field"), title);
    if let Some(title) = field.show(ui, screen).edited {
        screen.act(DialogAction::TypeTitle(title));
    }
    let label: String = say!(screen, "gui-retitle");
    act_or_cancel(ui, screen, label, DialogAction::Confirm);
}

pub fn save_puzzle(ui: &mut Ui, screen: &mut Screen, app: &App, set: &SetChoice) {
    let form: &PuzzleForm = app.editor().form();
    ui.heading(say!(screen, "gui-puzzle-dialog-title"));
    ui.label(screen.say(&app.editor().finding()));
    for field in PuzzleField::ALL {
        form_field(ui, screen, form, field);
    }

    text::section(ui, say!(screen, "gui-puzzle-set"));
    set_chooser(ui, screen, app, set);
    let mut label: String = say!(screen, "gui-puzzle-save");
    match set {
        SetChoice::New(title) => new_set_field(ui, screen, title),
        SetChoice::Existing(path) if form.replaces_in() == Some(path) => {
            replacement_warning(ui, screen);
            label = say!(screen, "gui-puzzle-replace");
        }
        SetChoice::Existing(_) => {}
    }
    act_or_cancel(ui, screen, label, DialogAction::Confirm);
}

fn form_field(ui: &mut Ui, screen: &mut Screen, form: &PuzzleForm, field: PuzzleField) {
    let text: &str = form.text(field, screen.language());
    let widget: TextField<'_> = match field {
        PuzzleField::Title => TextField::new("puzzle-title", say!(screen, "gui-puzzle-title"), text),
        PuzzleField::Hint => TextField::new("puzzle-hint", say!(screen, "gui-puzzle-hint"), text),
        PuzzleField::Note => TextField::new("puzzle-note", say!(screen, "gui-puzzle-note"), text),
    };
    if let Some(text) = widget.show(ui, screen).edited {
        screen.act(EditorAction::Describe(field, text));
    }
}

fn set_chooser(ui: &mut Ui, screen: &mut Screen, app: &App, chosen: &SetChoice) {
    let new_set: String = say!(screen, "gui-puzzle-new-set");
    let mut existing: Vec<(String, SetChoice)> = Vec::new();
    for (listed, path) in app.puzzles().library().sets_for(app.editor().variant()) {
        let name: String = text::one_line(listed.name().get(screen.language()));
        existing.push((name, SetChoice::Existing(path.to_owned())));
    }
    let current: &String = existing
        .iter()
        .find(|(_, set)| set == chosen)
        .map_or(&new_set, |(name, _)| name);

    let chooser = ComboBox::from_id_salt("set")
        .selected_text(current)
        .width(ui.available_width())
        .truncate();
    let shown = chooser.show_ui(ui, |ui| {
        for (name, set) in existing {
            if ui.selectable_label(set == *chosen, name).clicked() {
                screen.act(DialogAction::ChooseSet(set));
            }
        }
        let is_new: bool = matches!(chosen, SetChoice::New(_));
        if ui.selectable_label(is_new, new_set).clicked() && !is_new {
            screen.act(DialogAction::ChooseSet(SetChoice::New(String::new())));
        }
    });
    shown.response.accessible_name(say!(screen, "gui-puzzle-set-field"));
}

fn new_set_field(ui: &mut Ui, screen: &mut Screen, title: &str) {
    let field = TextField::new("new-set-title", say!(screen, "gui-puzzle-new-set-title"), title);
    if let Some(title) = field.show(ui, screen).edited {
        screen.act(DialogAction::ChooseSet(SetChoice::New(title)));
    }
}

fn replacement_warning(ui: &mut Ui, screen: &mut Screen) {
    ui.horizontal_wrapped(|ui| {
        ui.label(say!(screen, "gui-puzzle-replaces"));
        if ui.button(say!(screen, "gui-puzzle-keep-both")).clicked() {
            screen.act(EditorAction::KeepBothPuzzles);
        }
    });
}

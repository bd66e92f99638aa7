//! Saving a puzzle, and naming a set.

use super::parts::{FirstFocus, act_or_cancel};
use crate::screen::{Screen, say};
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::text;
use eframe::egui::{ComboBox, RichText, Ui};
use tablas_app::{App, DialogAction, EditorAction, PuzzleField, PuzzleForm, SavedPuzzle, SetChoice};

pub fn retitle_set(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, title: &str) {
    ui.heading(say!(screen, "gui-retitle-title"));
    title_field(ui, screen, focus, title);
    let label: String = say!(screen, "gui-retitle");
    act_or_cancel(ui, screen, focus, label, DialogAction::Confirm);
}

pub fn new_set(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App, title: &str) {
    let variant: String = text::one_line(app.variant().name().get(screen.language()));
    ui.heading(say!(screen, "gui-new-set-title", variant));
    title_field(ui, screen, focus, title);
    let label: String = say!(screen, "gui-new-set-make");
    act_or_cancel(ui, screen, focus, label, DialogAction::Confirm);
}

fn title_field(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, title: &str) {
    let field: FieldOutput = TextField::new("set-title", say!(screen, "gui-retitle-field"), title).show(ui, screen);
    focus.give_to_replace(&field.response, title);
    if let Some(title) = field.edited {
        screen.act(DialogAction::TypeTitle(title));
    }
}

pub fn save_puzzle(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App, set: &SetChoice) {
    ui.heading(say!(screen, "gui-puzzle-dialog-title"));
    ui.label(screen.say(&app.editor().finding()));
    for field in PuzzleField::ALL {
        form_field(ui, screen, focus, app.editor().form(), field);
    }

    text::section(ui, say!(screen, "gui-puzzle-set"));
    set_chooser(ui, screen, app, set);
    let mut label: String = say!(screen, "gui-puzzle-save");
    match (set, app.edited_puzzle()) {
        (SetChoice::New(title), _) => new_set_field(ui, screen, title),
        (SetChoice::Existing(path), Some(saved)) if saved.set.path() == Some(path) => {
            replacement_warning(ui, screen, saved);
            label = say!(screen, "gui-puzzle-replace", number = saved.number);
        }
        (SetChoice::Existing(_), _) => {}
    }
    let variant: String = text::one_line(app.editor().variant().name().get(screen.language()));
    ui.label(
        RichText::new(say!(screen, "gui-puzzle-set-one-variant", variant))
            .small()
            .weak(),
    );
    act_or_cancel(ui, screen, focus, label, DialogAction::Confirm);
}

fn form_field(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, form: &PuzzleForm, field: PuzzleField) {
    let text: &str = form.text(field, screen.language());
    let widget: TextField<'_> = match field {
        PuzzleField::Title => TextField::new("puzzle-title", say!(screen, "gui-puzzle-title"), text),
        PuzzleField::Hint => TextField::new("puzzle-hint", say!(screen, "gui-puzzle-hint"), text),
        PuzzleField::Note => TextField::new("puzzle-note", say!(screen, "gui-puzzle-note"), text),
    };
    let output: FieldOutput = widget.show(ui, screen);
    focus.give_to(&output.response, text);
    if let Some(text) = output.edited {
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

fn replacement_warning(ui: &mut Ui, screen: &mut Screen, saved: SavedPuzzle<'_>) {
    ui.horizontal_wrapped(|ui| {
        ui.label(say!(screen, "gui-puzzle-replaces", number = saved.number));
        if ui.button(say!(screen, "gui-puzzle-keep-both")).clicked() {
            screen.act(EditorAction::KeepBothPuzzles);
        }
    });
}

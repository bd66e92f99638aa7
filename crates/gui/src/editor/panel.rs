//! The position as text, what is wrong with it or what the solver finds, and the ways on from it.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::fields::{FIELD_MARGIN, field_id};
use crate::widgets::{layout, text};
use eframe::egui::{Button, TextEdit, TextStyle, Ui};
use tablas_app::{App, Command, EditorAction, EditorTab, Examination};
use tablas_text::{Message, Say};

/// Any more faults are only counted.
const MOST_FAULTS: usize = 6;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let tab: &EditorTab = app.editor();
    position_text(ui, screen, tab);
    faults(ui, screen, tab);
    if tab.examination().is_playable() {
        solver(ui, screen, tab);
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| ways_on(ui, screen, app));
}

fn position_text(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    text::section(ui, say!(screen, "gui-position"));
    let mut position: String = tab.text().to_owned();
    let field = TextEdit::multiline(&mut position)
        .id(field_id("position"))
        .font(TextStyle::Monospace)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(FIELD_MARGIN);
    if ui
        .add(field)
        .accessible_name(say!(screen, "gui-position-text"))
        .changed()
    {
        screen.act(EditorAction::Type(position));
    }
}

fn faults(ui: &mut Ui, screen: &Screen, tab: &EditorTab) {
    let mut faults: Vec<Message> = Vec::new();
    faults.extend(tab.text_fault().map(Say::message));
    faults.extend(tab.examination().faults().iter().map(Say::message));

    for fault in faults.iter().take(MOST_FAULTS) {
        ui.label(text::warning(ui, screen.say_alone(fault)));
    }
    if faults.len() > MOST_FAULTS {
        ui.weak(say!(screen, "gui-more-faults", count = faults.len() - MOST_FAULTS));
    }
}

fn solver(ui: &mut Ui, screen: &Screen, tab: &EditorTab) {
    let examination: &Examination = tab.examination();
    if examination.is_solving() {
        text::section(ui, say!(screen, "gui-solver-looking"));
    } else {
        text::section(ui, say!(screen, "gui-solver"));
    }

    let finding: String = screen.say(&tab.finding());
    layout::card(ui, |ui| {
        if examination.is_puzzle() {
            ui.label(text::strong(finding));
        } else {
            ui.label(finding);
        }
    });
}

fn ways_on(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let examination: &Examination = app.editor().examination();
    let is_playable: bool = examination.is_playable();

    if ui
        .add_enabled(is_playable, primary(say!(screen, "gui-play-from-here")))
        .clicked()
    {
        screen.act(EditorAction::Play);
    }
    if ui
        .add_enabled(examination.is_puzzle(), Button::new(say!(screen, "gui-save-as-puzzle")))
        .clicked()
    {
        screen.act(Command::SavePuzzle);
    }
    if ui
        .add_enabled(is_playable, Button::new(say!(screen, "gui-start-new-variant")))
        .clicked()
    {
        screen.act(EditorAction::StartNewVariant);
    }
    if app.is_editing_draft()
        && ui
            .add_enabled(is_playable, Button::new(say!(screen, "gui-start-this-variant")))
            .clicked()
    {
        screen.act(EditorAction::StartDraft);
    }
}

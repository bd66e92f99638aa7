//! The dialogs in which the app asks the user to decide.

use super::parts::{FirstFocus, button_row, cancel_button, main_button};
use crate::desktop_programs::DESKTOP_OPENER;
use crate::screen::{Screen, say};
use crate::style::row_height;
use crate::widgets::buttons::primary;
use crate::widgets::text;
use eframe::egui::{Button, Response, ScrollArea, Ui};
use std::path::Path;
use tablas_app::{Answer, DialogAction, Misfit, Question};
use tablas_record::{Record, Transcript};
use tablas_text::Message;

const ROW_HEIGHT: f32 = 28.0;
const LIST_HEIGHT: f32 = 250.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, question: &Question) {
    match question {
        Question::WhichGame(games) => which_game(ui, screen, focus, games),
        Question::WhichVariant(misfit) => which_variant(ui, screen, focus, misfit),
        Question::OverwriteGame(path) | Question::OverwriteVariant(path) => overwrite(ui, screen, focus, path),
    }
}

pub fn leave(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, reason: &Message) {
    ui.heading(say!(screen, "gui-leave-title"));
    ui.label(text::paragraph(&say!(screen, "gui-leave-reason", reason)));
    button_row(ui, |ui| {
        if ui.button(say!(screen, "gui-leave")).clicked() {
            screen.act(DialogAction::Confirm);
        }
        // Enter must lose nothing.
        if main_button(ui, primary(say!(screen, "gui-cancel")), focus) {
            screen.act(DialogAction::Close);
        }
    });
}

/// A file for people to read has been written.
pub fn written(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, path: &Path) {
    ui.heading(say!(screen, "gui-written-title"));
    ui.label(text::one_line(&screen.say(path)));
    button_row(ui, |ui| {
        if let Some(opener) = DESKTOP_OPENER
            && main_button(ui, primary(say!(screen, "gui-written-open")), focus)
        {
            screen.act(DialogAction::OpenFile(opener));
        }
        if ui.button(say!(screen, "gui-done")).clicked() {
            screen.act(DialogAction::Close);
        }
    });
}

fn which_game(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, games: &[Transcript]) {
    ui.heading(say!(screen, "gui-which-game"));
    ui.label(say!(screen, "gui-game-count", count = games.len()));
    choices(ui, screen, focus, games.len(), |screen, index| {
        say!(
            screen,
            "gui-game-choice",
            number = index + 1,
            title = games[index].title()
        )
    });
    button_row(ui, |ui| cancel_button(ui, screen));
}

fn which_variant(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, misfit: &Misfit) {
    let variant: String = variant_name(screen, misfit.as_it_is.record());
    if misfit.is_a_slip() {
        ui.heading(say!(screen, "gui-misfit-slip-title"));
    } else {
        ui.heading(say!(screen, "gui-misfit-title", variant));
    }
    ui.label(text::one_line(&say!(
        screen,
        "gui-misfit-reason",
        reason = misfit.reason
    )));

    if !misfit.fitting.is_empty() {
        text::section(ui, say!(screen, "gui-misfit-choices"));
        choices(ui, screen, focus, misfit.fitting.len(), |screen, index| {
            variant_name(screen, &misfit.fitting[index])
        });
    }
    if misfit.can_open_as_it_is() {
        let label: String = match misfit.as_it_is.problem() {
            None => say!(screen, "gui-misfit-anyway", variant),
            Some(_) => say!(screen, "gui-misfit-partly", variant),
        };
        ui.separator();
        if ui.add(Button::new(label).wrap()).clicked() {
            screen.act(DialogAction::Answer(Answer::AsItIs));
        }
    }
    button_row(ui, |ui| {
        if main_button(ui, Button::new(say!(screen, "gui-cancel")), focus) {
            screen.act(DialogAction::Close);
        }
    });
}

fn variant_name(screen: &Screen, record: &Record) -> String {
    text::one_line(record.variant().name().get(screen.language()))
}

fn overwrite(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, path: &Path) {
    ui.heading(say!(screen, "gui-overwrite-title"));
    ui.label(say!(screen, "gui-overwrite-reason", path));
    ui.weak(say!(screen, "gui-overwrite-trash"));
    button_row(ui, |ui| {
        if main_button(ui, primary(say!(screen, "gui-overwrite-elsewhere")), focus) {
            screen.act(DialogAction::Answer(Answer::SaveElsewhere));
        }
        if ui.button(say!(screen, "gui-overwrite")).clicked() {
            screen.act(DialogAction::Answer(Answer::Overwrite));
        }
        cancel_button(ui, screen);
    });
}

/// A list of answers. Only those in sight are asked for their names.
fn choices(
    ui: &mut Ui,
    screen: &mut Screen,
    focus: &mut FirstFocus,
    count: usize,
    name_of: impl Fn(&Screen, usize) -> String,
) {
    let row: f32 = ROW_HEIGHT.max(row_height(ui));
    let height: f32 = LIST_HEIGHT.min(count as f32 * (row + ui.spacing().item_spacing.y));
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show_rows(ui, row, count, |ui, in_sight| {
        for index in in_sight {
            let name: String = text::one_line(&name_of(screen, index));
            let button = Button::new(&name).right_text("›").truncate();
            let button: Response = ui.add_sized([ui.available_width(), row], button);
            focus.give_to_button(&button);
            if button.accessible_name(name).clicked() {
                screen.act(DialogAction::Answer(Answer::Choice(index)));
            }
        }
    });
}

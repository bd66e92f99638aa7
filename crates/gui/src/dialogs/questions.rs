//! The dialogs in which the app asks the user to decide.

use super::parts::{act_or_cancel, button_row, cancel_button};
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::text;
use eframe::egui::{Button, Response, ScrollArea, Ui};
use std::path::Path;
use tablas_app::{Answer, DialogAction, Misfit, Question};
use tablas_record::{Record, Transcript};
use tablas_text::Message;

const ROW_HEIGHT: f32 = 28.0;
const LIST_HEIGHT: f32 = 250.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, question: &Question) {
    match question {
        Question::WhichGame(games) => which_game(ui, screen, games),
        Question::WhichVariant(misfit) => which_variant(ui, screen, misfit),
        Question::OverwriteGame(path) | Question::OverwriteVariant(path) => overwrite(ui, screen, path),
    }
}

pub fn leave(ui: &mut Ui, screen: &mut Screen, reason: &Message) {
    ui.heading(say!(screen, "gui-leave-title"));
    ui.label(text::paragraph(&say!(screen, "gui-leave-reason", reason)));
    let label: String = say!(screen, "gui-leave");
    act_or_cancel(ui, screen, label, DialogAction::Confirm);
}

fn which_game(ui: &mut Ui, screen: &mut Screen, games: &[Transcript]) {
    ui.heading(say!(screen, "gui-which-game"));
    ui.label(say!(screen, "gui-game-count", count = games.len()));
    choices(ui, screen, games.len(), |screen, index| {
        say!(
            screen,
            "gui-game-choice",
            number = index + 1,
            title = games[index].title()
        )
    });
    button_row(ui, |ui| cancel_button(ui, screen));
}

fn which_variant(ui: &mut Ui, screen: &mut Screen, misfit: &Misfit) {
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
        choices(ui, screen, misfit.fitting.len(), |screen, index| {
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
    button_row(ui, |ui| cancel_button(ui, screen));
}

fn variant_name(screen: &Screen, record: &Record) -> String {
    text::one_line(record.variant().name().get(screen.language()))
}

fn overwrite(ui: &mut Ui, screen: &mut Screen, path: &Path) {
    ui.heading(say!(screen, "gui-overwrite-title"));
    ui.label(say!(screen, "gui-overwrite-reason", path));
    ui.weak(say!(screen, "gui-overwrite-trash"));
    button_row(ui, |ui| {
        if ui.add(primary(say!(screen, "gui-overwrite-elsewhere"))).clicked() {
            screen.act(DialogAction::Answer(Answer::SaveElsewhere));
        }
        if ui.button(say!(screen, "gui-overwrite")).clicked() {
            screen.act(DialogAction::Answer(Answer::Overwrite));
        }
        cancel_button(ui, screen);
    });
}

/// A list of answers. Only those in sight are asked for their names.
fn choices(ui: &mut Ui, screen: &mut Screen, count: usize, name_of: impl Fn(&Screen, usize) -> String) {
    let height: f32 = LIST_HEIGHT.min(count as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y));
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show_rows(ui, ROW_HEIGHT, count, |ui, in_sight| {
        for index in in_sight {
            let name: String = text::one_line(&name_of(screen, index));
            let button = Button::new(&name).right_text("›").truncate();
            let button: Response = ui.add_sized([ui.available_width(), ROW_HEIGHT], button);
            if button.accessible_name(name).clicked() {
                screen.act(DialogAction::Answer(Answer::Choice(index)));
            }
        }
    });
}

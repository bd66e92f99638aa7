//! Who played the game, where and when. What is typed counts at once, so that no way of closing the dialog loses it.

use super::parts::{FirstFocus, button_row, main_button};
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::{layout, text};
use eframe::egui::{Grid, Ui};
use tablas_app::{DialogAction, PlayAction};
use tablas_catalog::Variant;
use tablas_record::{GameField, Record, Score};
use tablas_text::{Message, message};

const LEAST_LABEL_WIDTH: f32 = 52.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, record: &Record, focus: &mut FirstFocus) {
    ui.heading(say!(screen, "gui-details-title"));

    Grid::new("details")
        .num_columns(2)
        .min_col_width(LEAST_LABEL_WIDTH)
        .show(ui, |ui| {
            for field in GameField::ALL {
                field_row(ui, screen, record, field, focus);
                ui.end_row();
            }
        });
    text::section(ui, say!(screen, "gui-details-score"));
    layout::choices(ui, |ui| score(ui, screen, record));

    button_row(ui, |ui| {
        if main_button(ui, primary(say!(screen, "gui-done")), focus) {
            screen.act(DialogAction::Close);
        }
    });
}

fn field_row(ui: &mut Ui, screen: &mut Screen, record: &Record, field: GameField, focus: &mut FirstFocus) {
    let text: &str = record.details().get(field);
    let hint: String = screen.say(&hint(field, record.variant()));
    ui.label(screen.say(&label(field, record.variant())));

    let output: FieldOutput = TextField::new(field.key(), hint, text).show(ui, screen);
    focus.give_to(&output.response, text);
    if let Some(text) = output.edited {
        screen.act(PlayAction::SetField(field, text));
    }
}

fn label(field: GameField, variant: &Variant) -> Message {
    match field {
        GameField::Name(player) => message!("gui-side", player = variant.side(player)),
        GameField::Event => message!("gui-details-event"),
        GameField::Date => message!("gui-details-date"),
    }
}

fn hint(field: GameField, variant: &Variant) -> Message {
    match field {
        GameField::Name(player) => message!("gui-details-name-hint", player = variant.side(player)),
        GameField::Event => message!("gui-details-event-hint"),
        GameField::Date => message!("gui-details-date-hint"),
    }
}

/// A game that has ended on the board leaves no choice.
fn score(ui: &mut Ui, screen: &mut Screen, record: &Record) {
    if let Some(outcome) = record.end().outcome() {
        ui.label(screen.say_alone(&outcome.message(record.variant())));
        return;
    }

    let written: Option<Score> = record.details().score();
    for choice in [None].into_iter().chain(Score::ALL.map(Some)) {
        let label: Message = match choice {
            Some(score) => score.message(record.variant()),
            None => message!("gui-details-unfinished"),
        };
        if ui.radio(choice == written, screen.say_alone(&label)).clicked() && choice != written {
            screen.act(PlayAction::SetScore(choice));
        }
    }
}

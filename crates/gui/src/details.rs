//! Who played the game, where and when.

use crate::dialogs::{Dialog, button_row};
use crate::{Window, style};
use eframe::egui::{Button, Grid, Key, Response, Ui};
use tablas_record::{Details, GameField, Record, Score};
use tablas_rules::Player;

/// What a field is called, and its name while it is empty.
fn names(detail: GameField) -> (String, String) {
    match detail {
        GameField::Name(player) => (player.to_string(), format!("Name of {player}")),
        GameField::Event => ("Event".to_owned(), "Name of the event".to_owned()),
        GameField::Date => ("Date".to_owned(), "Date, such as 2026-11-12".to_owned()),
    }
}

/// The details in one line, with the players in the order of their turns. It is empty if there are none.
fn summary(record: &Record) -> String {
    let details: &Details = record.details();
    let first: Player = record
        .node(Record::START)
        .turn()
        .status
        .mover()
        .unwrap_or(Player::White);
    let name = |player: Player| match style::one_line(details.get(GameField::Name(player))) {
        name if name.is_empty() => player.to_string(),
        // Readers take the first name for White's.
        name if first == Player::Black => format!("{name} ({player})"),
        name => name,
    };
    let mut parts: Vec<String> = Vec::new();
    if Player::BOTH
        .iter()
        .any(|&player| !details.get(GameField::Name(player)).is_empty())
    {
        parts.push(format!("{} – {}", name(first), name(first.other())));
    }
    parts.extend(
        details
            .score()
            .and(record.score())
            .map(|score| format!("Result: {}", score.message(record.variant()))),
    );
    parts.extend([GameField::Event, GameField::Date].map(|detail| style::one_line(details.get(detail))));
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

impl Window {
    pub(crate) fn edit_details(&mut self) {
        self.dialog = Some(Dialog::Details { just_opened: true });
    }

    /// The line under the variant's name, which opens the dialog.
    pub(crate) fn details_line(&mut self, ui: &mut Ui) {
        let summary: String = summary(self.app.play.game.record());
        let text = if summary.is_empty() {
            style::strong("Add players and date…").weak().size(12.5)
        } else {
            summary.into()
        };
        let button = ui
            .scope(|ui| {
                // Its text lines up with the name above.
                ui.spacing_mut().button_padding.x = 0.0;
                ui.add(Button::new(text).frame_when_inactive(false).truncate())
            })
            .inner;
        if button
            .on_hover_text("Change the players, the event and the date")
            .clicked()
        {
            self.edit_details();
        }
    }

    /// What is typed counts at once, so that no way of closing the dialog loses it. Says whether the dialog is done.
    pub(crate) fn details_dialog(&mut self, ui: &mut Ui, just_opened: bool) -> bool {
        let mut details: Details = self.app.play.game.record().details().clone();
        let is_entered: bool = ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.heading("Players, event and date");
        let variant = self.app.play.game.variant().clone();
        let ending = self.app.play.game.record().end().outcome();
        Grid::new("details").num_columns(2).min_col_width(52.0).show(ui, |ui| {
            for detail in GameField::ALL {
                let (label, name) = names(detail);
                let mut text: String = details.get(detail).to_owned();
                ui.label(label);
                let field: Response = style::line(ui, &mut text, &name);
                if just_opened && detail == GameField::ALL[0] {
                    field.request_focus();
                }
                if field.changed() {
                    details.set(detail, text);
                }
                ui.end_row();
            }
            ui.label("Result");
            match ending {
                Some(outcome) => {
                    ui.label(outcome.message(&variant).to_string());
                }
                None => score_choice(ui, &variant, &mut details),
            }
            ui.end_row();
        });
        if details != *self.app.play.game.record().details() {
            self.app.play.set_details(details);
        }
        button_row(ui, |ui| ui.add(style::primary("Done")).clicked()) || is_entered
    }
}

fn score_choice(ui: &mut Ui, variant: &tablas_catalog::Variant, details: &mut Details) {
    let mut score: Option<Score> = details.score();
    ui.horizontal(|ui| {
        ui.radio_value(&mut score, None, "Not finished");
        for choice in Score::ALL {
            ui.radio_value(&mut score, Some(choice), choice.message(variant).to_string());
        }
    });
    details.set_score(score);
}

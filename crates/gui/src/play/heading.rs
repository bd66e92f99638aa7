//! What game this is: its variant and its rules, and who played it, where and when.

use crate::screen::{Screen, say};
use crate::style::{DETAIL_SIZE, ROW_HEIGHT};
use crate::widgets::buttons::primary;
use crate::widgets::{layout, text};
use eframe::egui::{Button, RichText, Ui};
use tablas_app::{Command, PlayTab};
use tablas_record::{Details, GameField, Record};
use tablas_rules::Player;
use tablas_text::{Message, message};

const DETAILS_LINES: usize = 3;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    layout::row_from_right(ui, ROW_HEIGHT, |ui| {
        if ui.button(say!(screen, "gui-rules")).clicked() {
            screen.act(Command::Rules);
        }
        layout::rest_of_row(ui, |ui| {
            text::title(ui, tab.game().variant().name().get(screen.language()))
        });
    });
    layout::row_from_right(ui, ROW_HEIGHT, |ui| {
        if ui.button(say!(screen, "gui-new-game")).clicked() {
            screen.act(Command::SetUpGame);
        }
        layout::rest_of_row(ui, |ui| details_button(ui, screen, tab.record()));
    });

    if tab.newer_variant().is_some() {
        layout::card(ui, |ui| {
            ui.label(say!(screen, "gui-variant-has-changed"));
            if ui
                .add(primary(say!(screen, "gui-restart-with-new-rules")).wrap())
                .clicked()
            {
                screen.act(Command::NewGame);
            }
        });
    }
}

/// The line under the variant's name, which opens the dialog.
fn details_button(ui: &mut Ui, screen: &mut Screen, record: &Record) {
    let details: Vec<Message> = known_details(record);
    let line: RichText = if details.is_empty() {
        text::strong(say!(screen, "gui-details-add")).weak().size(DETAIL_SIZE)
    } else {
        RichText::new(screen.say(&Message::joined(" · ", details))).size(DETAIL_SIZE)
    };

    ui.scope(|ui| {
        // Its text lines up with the name above.
        ui.spacing_mut().button_padding.x = 0.0;
        let line = text::wrapped(ui, line, ui.available_width(), DETAILS_LINES);
        let button = ui.add(Button::new(line).frame_when_inactive(false));
        if button.on_hover_text(say!(screen, "gui-details-change")).clicked() {
            screen.act(Command::EditDetails);
        }
    });
}

/// The players, the result, the event and the date, as far as they are known.
fn known_details(record: &Record) -> Vec<Message> {
    let details: &Details = record.details();
    let mut known: Vec<Message> = Vec::new();

    let is_named = |player: Player| !details.get(GameField::Name(player)).is_empty();
    if Player::BOTH.into_iter().any(is_named) {
        known.push(pairing(record));
    }
    if details.score().is_some()
        && let Some(score) = record.score()
    {
        known.push(message!("gui-details-result", result = score.message(record.variant())));
    }
    for field in [GameField::Event, GameField::Date] {
        if !details.get(field).is_empty() {
            known.push(Message::verbatim(text::one_line(details.get(field))));
        }
    }
    known
}

/// The players, in the order of their turns.
fn pairing(record: &Record) -> Message {
    let opener: Player = record.opener();
    let name_of = |player: Player| {
        let name: String = text::one_line(record.details().get(GameField::Name(player)));
        let player: Message = record.variant().side(player);
        if name.is_empty() {
            message!("gui-side", player)
        } else if opener == Player::Black {
            // Readers take the first name for White's.
            message!("gui-details-name-and-side", name, player)
        } else {
            Message::verbatim(name)
        }
    };
    Message::joined(" – ", [name_of(opener), name_of(opener.other())])
}

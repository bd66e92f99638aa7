//! Below the turns: stepping through the game, the comment, and typing a turn.

use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::{buttons, text};
use eframe::egui::{Button, ScrollArea, Ui};
use tablas_app::{Navigation, PlayAction, PlayTab, ViewAction};

/// The key of the field in which turns are typed.
pub const TURN_FIELD: &str = "turn";

/// Makes a button with one sign as wide as a finger.
const FINGER_PADDING: f32 = 14.0;

/// Room for four lines.
const TALLEST_COMMENT: f32 = 80.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    ui.add_space(6.0);
    stepping(ui, screen, tab);
    fields(ui, screen, tab);
}

pub fn stepping(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = if is_phone(ui.ctx()) { FINGER_PADDING } else { 6.0 };
        navigation_buttons(ui, screen, tab);
        if ui.button(say!(screen, "gui-flip")).clicked() {
            screen.act(ViewAction::Flip);
        }
        // While the card of the ending offers a rematch, a second click on Resign must not start one.
        if tab.can_resign() || tab.fresh_ending().is_some() {
            if ui
                .add_enabled(tab.can_resign(), Button::new(say!(screen, "gui-resign")))
                .clicked()
            {
                screen.act(PlayAction::Resign);
            }
        } else if ui.button(say!(screen, "gui-rematch")).clicked() {
            screen.act(PlayAction::Rematch);
        }
    });
}

pub fn fields(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    comment_field(ui, screen, tab.record().here().comment());
    turn_field(ui, screen, tab.typed());
}

fn navigation_buttons(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab) {
    for (way, sign, name, is_open) in [
        (Navigation::Start, "|◀", say!(screen, "gui-to-start"), tab.can_go_back()),
        (Navigation::Back, "◀", say!(screen, "gui-turn-back"), tab.can_go_back()),
        (
            Navigation::Forward,
            "▶",
            say!(screen, "gui-turn-on"),
            tab.can_go_forward(),
        ),
        (Navigation::End, "▶|", say!(screen, "gui-to-end"), tab.can_go_forward()),
    ] {
        if ui.add_enabled(is_open, buttons::sign(sign, name)).clicked() {
            screen.act(PlayAction::Go(way));
        }
    }
}

fn comment_field(ui: &mut Ui, screen: &mut Screen, comment: &str) {
    if text::is_too_long(comment) {
        ui.horizontal_wrapped(|ui| {
            ui.weak(say!(screen, "gui-comment-too-long"));
            let delete = ui.button(say!(screen, "gui-delete"));
            if delete.accessible_name(say!(screen, "gui-comment-delete")).clicked() {
                screen.act(PlayAction::DeleteComment);
            }
        });
        return;
    }

    // It grows with its text, and then scrolls.
    let area = ScrollArea::vertical()
        .id_salt("comment")
        .max_height(TALLEST_COMMENT)
        .min_scrolled_height(TALLEST_COMMENT);
    area.show(ui, |ui| {
        let field = TextField::new("comment", say!(screen, "gui-comment"), comment).with_several_lines();
        if let Some(comment) = field.show(ui, screen).edited {
            screen.act(PlayAction::Comment(comment));
        }
    });
}

fn turn_field(ui: &mut Ui, screen: &mut Screen, typed: &str) {
    let field: FieldOutput = TextField::new(TURN_FIELD, say!(screen, "gui-type-turn"), typed).show(ui, screen);
    if let Some(typed) = field.edited {
        screen.act(PlayAction::Type(typed));
    }
    if field.is_entered {
        screen.act(PlayAction::Submit);
        field.response.request_focus();
    }
}

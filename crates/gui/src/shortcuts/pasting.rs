//! Pasted text that must not reach the field that has the keyboard.

use crate::invent::SOURCE_FIELD;
use crate::play::TURN_FIELD;
use crate::screen::Screen;
use crate::widgets::fields::field_id;
use crate::widgets::text::{LONGEST_PARAGRAPH, is_too_long};
use eframe::egui::{Event, Ui};
use tablas_app::{Action, App, Dialog, DialogAction};
use tablas_record::ShareLink;

pub fn intercept(ui: &Ui, screen: &mut Screen, app: &App) {
    // Somebody's first start may be for the sake of a link.
    if matches!(app.dialog(), Some(Dialog::Welcome))
        && let Some(link) = take_paste(ui, ShareLink::begins)
    {
        screen.act(DialogAction::Close);
        screen.act(Action::Paste(link));
    }

    let has_focus = |key: &str| ui.memory(|memory| memory.has_focus(field_id(key)));
    if has_focus(TURN_FIELD) {
        // The field has one line, and would run a whole record's lines together.
        let is_record = |text: &str| text.trim().contains('\n') || is_too_long(text) || ShareLink::begins(text);
        if let Some(record) = take_paste(ui, is_record) {
            screen.act(Action::Paste(record));
        }
    } else if ui.ctx().text_edit_focused() && !has_focus(SOURCE_FIELD) {
        // A field would lay out all of a pasted text, however long.
        if take_paste(ui, is_too_long).is_some() {
            screen.act(Action::RefusePaste(LONGEST_PARAGRAPH));
        }
    }
}

/// Takes such pastes out of this frame's input, and gives the last.
fn take_paste(ui: &Ui, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let is_such = |event: &mut Event| matches!(event, Event::Paste(text) if is_wanted(text));
    match ui.input_mut(|input| input.events.extract_if(.., is_such).last()) {
        Some(Event::Paste(text)) => Some(text),
        _ => None,
    }
}

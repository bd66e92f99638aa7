//! What several dialogs are made of.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::layout;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Response, ScrollArea, TextEdit, Ui};
use tablas_app::DialogAction;

const BUTTON_ROW_HEIGHT: f32 = 26.0;

/// Text that is only read leaves so much of the window's height to the heading, the button and the margins.
const ROOM_AROUND_TEXT: f32 = 190.0;

/// Gives a field the keyboard once, when its dialog has opened.
#[derive(Default)]
pub struct FirstFocus {
    is_given: bool,
}

impl FirstFocus {
    /// The caret goes to the end of the field's `text`.
    pub fn give_to(&mut self, field: &Response, text: &str) {
        if self.is_given {
            return;
        }
        self.is_given = true;
        field.request_focus();

        let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
        let end = CCursor::new(text.chars().count());
        state.cursor.set_char_range(Some(CCursorRange::one(end)));
        state.store(&field.ctx, field.id);
    }
}

/// The row at the bottom, whose buttons go from right to left.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    layout::row_from_right(ui, BUTTON_ROW_HEIGHT, buttons);
}

pub fn cancel_button(ui: &mut Ui, screen: &mut Screen) {
    if ui.button(say!(screen, "gui-cancel")).clicked() {
        screen.act(DialogAction::Close);
    }
}

/// A row with the button for `action`, and the way out.
pub fn act_or_cancel(ui: &mut Ui, screen: &mut Screen, label: String, action: DialogAction) {
    button_row(ui, |ui| {
        if ui.add(primary(label)).clicked() {
            screen.act(action);
        }
        cancel_button(ui, screen);
    });
}

/// A dialog that is only read, and scrolls if it must.
pub fn reading(ui: &mut Ui, screen: &mut Screen, title: String, contents: impl FnOnce(&mut Ui, &mut Screen)) {
    ui.heading(title);
    let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_TEXT;
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    area.show(ui, |ui| contents(ui, screen));

    button_row(ui, |ui| {
        if ui.button(say!(screen, "gui-close")).clicked() {
            screen.act(DialogAction::Close);
        }
    });
}

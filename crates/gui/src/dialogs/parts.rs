//! What several dialogs are made of.

use crate::room::{is_phone, is_upright};
use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::layout;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Button, ComboBox, Key, Popup, Response, ScrollArea, TextEdit, Ui};
use tablas_app::DialogAction;
use tablas_text::Language;

const BUTTON_ROW_HEIGHT: f32 = 26.0;

/// Text that is only read leaves so much of the window's height to the heading, the button and the margins.
const ROOM_AROUND_TEXT: f32 = 190.0;

/// What a dialog leaves of a phone's width or height, its own margins included.
pub const ROOM_AROUND_ON_A_PHONE: f32 = 40.0;

/// The height of a row of buttons there, with the gaps around it.
const BUTTONS_ON_A_PHONE: f32 = 66.0;

/// Gives a dialog's first field the keyboard once, when it has opened; or its main button, if it has no field.
#[derive(Default)]
pub struct FirstFocus {
    is_given: bool,
}

impl FirstFocus {
    /// The caret goes to the end of the field's `text`.
    pub fn give_to(&mut self, field: &Response, text: &str) {
        self.give_with(field, CCursorRange::one(end_of(text)));
    }

    /// The field's `text` is selected, so that typing replaces it.
    pub fn give_to_replace(&mut self, field: &Response, text: &str) {
        self.give_with(field, CCursorRange::two(CCursor::new(0), end_of(text)));
    }

    fn give_with(&mut self, field: &Response, selection: CCursorRange) {
        if self.is_given {
            return;
        }
        self.is_given = true;
        field.request_focus();

        let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
        state.cursor.set_char_range(Some(selection));
        state.store(&field.ctx, field.id);
    }

    pub fn give_to_button(&mut self, button: &Response) {
        if !self.is_given && button.enabled() {
            self.is_given = true;
            button.request_focus();
        }
    }
}

fn end_of(text: &str) -> CCursor {
    CCursor::new(text.chars().count())
}

/// Makes a dialog this wide, as far as the window allows.
pub fn widen(ui: &mut Ui, width: f32) {
    const ROOM_AT_THE_SIDES: f32 = 70.0;

    let around: f32 = if is_phone(ui.ctx()) {
        ROOM_AROUND_ON_A_PHONE
    } else {
        ROOM_AT_THE_SIDES
    };
    ui.set_width(width.min(ui.ctx().content_rect().width() - around));
}

/// Scrolls what stands between a dialog's heading and its buttons, so that those stay in sight on a phone.
pub fn above_buttons(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height: f32 =
        ui.ctx().content_rect().height() - ROOM_AROUND_ON_A_PHONE - ui.min_rect().height() - BUTTONS_ON_A_PHONE;
    let area = ScrollArea::vertical().id_salt("above buttons");
    area.max_height(height).min_scrolled_height(height).show(ui, contents);
}

/// The row at the bottom, whose buttons go from right to left.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(8.0);
    layout::row_from_right(ui, BUTTON_ROW_HEIGHT, |ui| {
        let wrapping = ui.layout().with_main_wrap(is_upright(ui.ctx()));
        ui.with_layout(wrapping, buttons);
    });
}

pub fn cancel_button(ui: &mut Ui, screen: &mut Screen) {
    if ui.button(say!(screen, "gui-cancel")).clicked() {
        screen.act(DialogAction::Close);
    }
}

/// Whether Enter is pressed, and no widget has a use for it. A field of one line gives up the keyboard at that key.
pub fn is_enter_unclaimed(ui: &Ui) -> bool {
    let is_keyboard_free: bool = ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx());
    is_keyboard_free && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Adds the button that Enter stands for, and says whether the user has chosen it.
pub fn main_button(ui: &mut Ui, button: Button<'_>, focus: &mut FirstFocus) -> bool {
    let response: Response = ui.add(button);
    let is_entered: bool = response.enabled() && is_enter_unclaimed(ui);
    focus.give_to_button(&response);
    response.clicked() || is_entered
}

/// A row with the main button, for `action`, and the way out.
pub fn act_or_cancel(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, label: String, action: DialogAction) {
    button_row(ui, |ui| {
        if main_button(ui, primary(label), focus) {
            screen.act(action);
        }
        cancel_button(ui, screen);
    });
}

/// A dialog that is only read, and scrolls if it must.
pub fn reading(
    ui: &mut Ui,
    screen: &mut Screen,
    focus: &mut FirstFocus,
    title: String,
    contents: impl FnOnce(&mut Ui, &mut Screen),
) {
    ui.heading(title);
    let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_TEXT;
    let mut area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    if !focus.is_given {
        // It has just opened, and would otherwise be where it was left, perhaps on another text.
        area = area.vertical_scroll_offset(0.0);
    }
    area.show(ui, |ui| contents(ui, screen));

    button_row(ui, |ui| {
        if main_button(ui, Button::new(say!(screen, "gui-close")), focus) {
            screen.act(DialogAction::Close);
        }
    });
}

/// The language of something that is written for others. Gives a new one, if the user has chosen that.
pub fn language_chooser(ui: &mut Ui, screen: &Screen, present: Language) -> Option<Language> {
    let mut chosen: Language = present;
    ui.horizontal(|ui| {
        let label: Response = ui.label(say!(screen, "gui-sheet-language"));
        let chooser = ComboBox::from_id_salt("sheet-language").selected_text(present.own_name());
        let shown = chooser.show_ui(ui, |ui| {
            for language in Language::all() {
                ui.selectable_value(&mut chosen, language, language.own_name());
            }
        });
        shown.response.labelled_by(label.id);
    });
    (chosen != present).then_some(chosen)
}

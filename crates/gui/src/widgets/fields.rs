//! Fields for text and numbers. They show what the app holds, and report what the user makes of it.

use super::text::{fitting_font, is_too_long, one_line};
use crate::screen::{Screen, say};
use crate::style::{BODY_SIZE, DETAIL_SIZE, SMALL_SIZE};
use eframe::egui::{Align2, DragValue, FontId, Id, Key, Response, RichText, TextEdit, Ui, Vec2, vec2};
use std::fmt::Display;

pub const FIELD_MARGIN: Vec2 = vec2(7.0, 5.0);

/// A text field needs an id of its own, or it loses the keyboard when typing makes something appear before it.
/// `key` is the same in every language.
pub fn field_id(key: &str) -> Id {
    Id::unique(("field", key))
}

/// Whether Enter was pressed in a field of one line, which gives up the keyboard at that key.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A field as wide as there is room for, which shows its name while it is empty.
pub struct TextField<'a> {
    id: Id,
    name: String,
    text: &'a str,
    has_several_lines: bool,
}

/// What happened to a [`TextField`] in this frame.
pub struct FieldOutput {
    pub response: Response,
    /// The new text, if it was changed.
    pub edited: Option<String>,
    /// Whether Enter was pressed in it.
    pub is_entered: bool,
}

impl<'a> TextField<'a> {
    pub fn new(key: &str, name: String, text: &'a str) -> TextField<'a> {
        TextField {
            id: field_id(key),
            name,
            text,
            has_several_lines: false,
        }
    }

    /// Enter then begins a new line.
    pub fn with_several_lines(self) -> TextField<'a> {
        TextField {
            has_several_lines: true,
            ..self
        }
    }

    pub fn show(self, ui: &mut Ui, screen: &Screen) -> FieldOutput {
        if is_too_long(self.text) {
            let mut start: String = one_line(self.text);
            let response: Response = ui
                .add_enabled(false, self.editor(ui, &mut start))
                .accessible_name(self.name);
            return FieldOutput {
                response: response.on_disabled_hover_text(say!(screen, "gui-text-too-long")),
                edited: None,
                is_entered: false,
            };
        }

        let mut text: String = self.text.to_owned();
        let response: Response = ui.add(self.editor(ui, &mut text)).accessible_name(self.name);
        FieldOutput {
            edited: response.changed().then_some(text),
            is_entered: is_entered(ui, &response),
            response,
        }
    }

    fn editor<'text>(&self, ui: &Ui, text: &'text mut String) -> TextEdit<'text> {
        let fonts = [BODY_SIZE, DETAIL_SIZE, SMALL_SIZE].map(FontId::proportional);
        let font: FontId = fitting_font(ui, &self.name, fonts, ui.available_width() - 2.0 * FIELD_MARGIN.x);
        let editor: TextEdit<'text> = if self.has_several_lines {
            TextEdit::multiline(text).desired_rows(1)
        } else {
            TextEdit::singleline(text).align(Align2::LEFT_CENTER)
        };
        editor
            .id(self.id)
            .hint_text(RichText::new(&self.name).font(font))
            .margin(FIELD_MARGIN)
            .desired_width(f32::INFINITY)
    }
}

/// A field for a number that stands in a phrase, such as `200 games`, wherever the language puts it.
pub fn number_in_phrase<'a, Number>(number: &'a mut Number, phrase: &str) -> DragValue<'a>
where
    Number: eframe::emath::Numeric + Display,
{
    let (before, after) = phrase.split_once(&number.to_string()).unwrap_or_default();
    let mut field = DragValue::new(number);
    if !before.is_empty() {
        field = field.prefix(before.to_owned());
    }
    if !after.is_empty() {
        field = field.suffix(after.to_owned());
    }
    field
}

//! The position as a line of text.

use crate::screen::{Screen, say};
use crate::widgets::fields::{FIELD_MARGIN, field_id, is_entered};
use eframe::egui::{Response, TextEdit, TextStyle, Ui};
use tablas_app::{EditorAction, EditorTab};

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    ui.weak(say!(screen, "gui-position"));
    let mut position: String = tab.text().to_owned();
    let field = TextEdit::singleline(&mut position)
        .id(field_id("position"))
        .font(TextStyle::Monospace)
        .desired_width(f32::INFINITY)
        .margin(FIELD_MARGIN);
    let field: Response = ui.add(field).accessible_name(say!(screen, "gui-position-text"));
    if field.changed() {
        screen.act(EditorAction::Type(position));
    }
    if is_entered(ui, &field) {
        screen.act(EditorAction::ConfirmText);
    }
}

//! Kinds of button.

use super::text::strong;
use crate::style::ACCENT;
use eframe::egui::{Button, Color32, Response, Ui};

/// The button for what the user most likely wants.
pub fn primary(text: impl AsRef<str>) -> Button<'static> {
    Button::new(strong(text).color(Color32::WHITE)).fill(ACCENT)
}

/// A button that shows a sign, and has a name for tooltips and screen readers.
pub fn sign(sign: &'static str, name: String) -> impl FnOnce(&mut Ui) -> Response {
    move |ui| ui.button(sign).accessible_name(&name).on_hover_text(name)
}

//! Kinds of button.

use super::text::{one_line, strong};
use crate::style::{ACCENT, row_height};
use eframe::egui::{Button, Color32, Response, RichText, StrokeKind, Ui, Vec2};

/// The button for what the user most likely wants.
pub fn primary(text: impl AsRef<str>) -> Button<'static> {
    Button::new(strong(text).color(Color32::WHITE)).fill(ACCENT)
}

/// A button that shows a sign, and has a name for tooltips and screen readers.
pub fn sign(sign: &'static str, name: String) -> impl FnOnce(&mut Ui) -> Response {
    move |ui| ui.button(sign).accessible_name(&name).on_hover_text(name)
}

/// One of several tools. The one in hand is told by more than its colour.
pub fn tool(ui: &mut Ui, label: impl Into<RichText>, size: Vec2, is_taken: bool) -> Response {
    let button: Response = ui.add(Button::new(label.into()).min_size(size).selected(is_taken));
    if is_taken {
        let outline = (2.0, ui.visuals().hyperlink_color);
        ui.painter().rect_stroke(button.rect, 6, outline, StrokeKind::Inside);
    }
    button
}

/// Adds a button that is disabled if there is an `obstacle`, which its tooltip then gives. Says whether it was clicked.
pub fn clicked_unless(ui: &mut Ui, button: Button<'_>, obstacle: Option<String>) -> bool {
    match obstacle {
        None => ui.add(button).clicked(),
        Some(reason) => {
            ui.add_enabled(false, button).on_disabled_hover_text(reason);
            false
        }
    }
}

/// A row of labels, of which the one for `present` is selected. Gives the choice that was clicked.
pub fn row_of_choices<Choice: PartialEq>(
    ui: &mut Ui,
    present: Choice,
    choices: impl IntoIterator<Item = (Choice, String)>,
) -> Option<Choice> {
    let mut clicked: Option<Choice> = None;
    ui.horizontal_wrapped(|ui| {
        for (choice, name) in choices {
            let button = Button::selectable(choice == present, one_line(&name));
            if ui.add(button.min_size(Vec2::splat(row_height(ui)))).clicked() {
                clicked = Some(choice);
            }
        }
    });
    clicked
}

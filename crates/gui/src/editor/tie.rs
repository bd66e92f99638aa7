//! The strip above the board that says whether a saved puzzle is being edited.

use crate::screen::{Screen, say};
use crate::style::ROW_HEIGHT;
use crate::widgets::{layout, text};
use eframe::egui::{Color32, Frame, Label, Margin, RichText, Ui};
use tablas_app::{EditorAction, SavedPuzzle};

/// It takes the same room either way, so that the board stays still.
pub fn show(ui: &mut Ui, screen: &mut Screen, edited: Option<SavedPuzzle<'_>>) {
    let fill: Color32 = match edited {
        Some(_) => ui.visuals().selection.bg_fill,
        None => ui.visuals().panel_fill,
    };
    let frame = Frame::new()
        .fill(fill)
        .corner_radius(6)
        .inner_margin(Margin::symmetric(8, 3));
    frame.show(ui, |ui| {
        layout::row_from_right(ui, ROW_HEIGHT, |ui| {
            let words: RichText = match edited {
                Some(saved) => {
                    if ui.button(say!(screen, "gui-stop-editing")).clicked() {
                        screen.act(EditorAction::StopEditingPuzzle);
                    }
                    let set: String = text::one_line(saved.set.name().get(screen.language()));
                    let words: String = say!(screen, "gui-editing-saved", number = saved.number, set);
                    text::strong(words).color(ui.visuals().selection.stroke.color)
                }
                None => RichText::new(say!(screen, "gui-editing-new")).weak(),
            };
            layout::rest_of_row(ui, |ui| {
                ui.add(Label::new(words).truncate());
            });
        });
    });
}

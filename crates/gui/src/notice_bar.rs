//! The bottom line: the latest news, or else what the variant is. A refusal is shown on the board instead.

use crate::screen::{Screen, say};
use crate::widgets::{layout, text};
use eframe::egui::{Label, RichText, TextStyle, Ui};
use tablas_app::{App, DialogAction, Notice};

/// It is the same whatever is said, so that the board stays still.
const HEIGHT: f32 = 26.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    layout::row_from_right(ui, HEIGHT, |ui| {
        let line: RichText = match app.notice().filter(|notice| !notice.is_refusal()) {
            Some(notice) => notice_line(ui, screen, notice),
            None => RichText::new(text::one_line(app.variant().description().get(screen.language()))).weak(),
        };
        layout::rest_of_row(ui, |ui| {
            ui.add(Label::new(line).truncate());
        });
    });
}

/// Gives the first line of a notice, and adds a button for the rest if there is more than that can show.
fn notice_line(ui: &mut Ui, screen: &mut Screen, notice: &Notice) -> RichText {
    let headline: String = screen.say_alone(notice.headline());
    let first_line: String = text::one_line(headline.lines().next().unwrap_or_default());
    let has_more: bool = notice.has_report() || first_line != headline;
    let line: RichText = if notice.is_trouble() {
        text::warning(ui, first_line)
    } else {
        RichText::new(first_line)
    };

    let fits: bool = text::width(ui, line.text(), TextStyle::Body.resolve(ui.style())) <= ui.available_width();
    if (has_more || !fits) && ui.button(say!(screen, "gui-notice-details")).clicked() {
        screen.act(DialogAction::ShowNotice);
    }
    line
}

//! The bottom line: the latest news, or else what the variant is. A refusal is shown on the board instead.

use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::{layout, text};
use eframe::egui::{Label, Panel, RichText, TextStyle, Ui};
use tablas_app::{App, DialogAction, Notice};

/// It is the same whatever is said, so that the board stays still.
const HEIGHT: f32 = 26.0;
const LINES_ON_A_PHONE: usize = 2;

/// A phone has room for it only when there is news.
pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let news: Option<&Notice> = app.notice().filter(|notice| !notice.is_refusal());
    if news.is_none() && is_phone(ui.ctx()) {
        return;
    }
    let bar: Panel = Panel::bottom("notice").frame(layout::bar(ui)).resizable(false);
    bar.show(ui, |ui| {
        layout::row_from_right(ui, HEIGHT, |ui| {
            let line: RichText = match news {
                Some(notice) => notice_line(ui, screen, notice),
                None => RichText::new(text::one_line(app.variant().description().get(screen.language()))).weak(),
            };
            layout::rest_of_row(ui, |ui| {
                if is_phone(ui.ctx()) {
                    ui.label(text::wrapped(ui, line, ui.available_width(), LINES_ON_A_PHONE));
                } else {
                    ui.add(Label::new(line).truncate());
                }
            });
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

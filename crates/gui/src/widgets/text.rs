//! Kinds of text, and the limits on how much of a user's is shown.

use crate::style::{self, BODY_SIZE, DETAIL_SIZE, HEADING_SIZE};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, FontId, FontSelection, Galley, Label, RichText, Ui};
use std::sync::Arc;
use tablas_files::excerpt;

/// Laying text out takes about 400 bytes a character, so no more than this many are shown of one paragraph.
pub const LONGEST_PARAGRAPH: usize = 10_000;

/// The same for text that has one line to itself.
const LONGEST_LINE: usize = 400;

/// Whether there is more of `text` than a paragraph can show.
pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(LONGEST_PARAGRAPH).is_some()
}

/// As much of a user's text as can be shown in a paragraph.
pub fn paragraph(text: &str) -> String {
    excerpt(text, LONGEST_PARAGRAPH).into_owned()
}

/// As much of a user's text as can be shown on one line.
pub fn one_line(text: &str) -> String {
    excerpt(text, LONGEST_LINE).replace('\n', " ")
}

pub fn strong(text: impl AsRef<str>) -> RichText {
    RichText::new(paragraph(text.as_ref())).family(style::bold())
}

pub fn warning(ui: &Ui, text: impl AsRef<str>) -> RichText {
    RichText::new(format!("⚠ {}", paragraph(text.as_ref()))).color(ui.visuals().error_fg_color)
}

/// A warning of something that works all the same.
pub fn caution(ui: &Ui, text: impl AsRef<str>) -> RichText {
    warning(ui, text).color(ui.visuals().warn_fg_color)
}

/// A small heading over a part of a panel.
pub fn section(ui: &mut Ui, title: impl AsRef<str>) {
    ui.add_space(6.0);
    ui.label(strong(title).size(DETAIL_SIZE).weak());
}

/// A heading that a user wrote. It is smaller if it must be; if it is cut short even so, its tooltip has the rest.
pub fn title(ui: &mut Ui, title: &str) {
    let title: String = one_line(title);
    let fonts = [HEADING_SIZE, BODY_SIZE].map(|size| FontId::new(size, style::bold()));
    let font: FontId = fitting_font(ui, &title, fonts, ui.available_width());
    ui.add(Label::new(RichText::new(title).font(font)).truncate());
}

/// Text that wraps at `width`, and is cut short where it would take more than so many lines.
pub fn wrapped(ui: &Ui, text: impl Into<RichText>, width: f32, most_lines: usize) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    text.into()
        .append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    job.wrap.max_width = width;
    job.wrap.max_rows = most_lines;
    ui.painter().layout_job(job)
}

/// A description that always takes the room of four small lines, so that what is under it stays where it is.
pub fn description_block(ui: &mut Ui, description: &str, width: f32) {
    const LINES: usize = 4;
    const HEIGHT: f32 = 62.0;

    let words = wrapped(
        ui,
        RichText::new(one_line(description)).size(DETAIL_SIZE).weak(),
        width,
        LINES,
    );
    let room_left: f32 = HEIGHT - words.size().y;
    ui.label(words);
    ui.add_space(room_left.max(0.0));
}

/// The first of these fonts in which `text` takes one line of `room`, or else the last.
pub fn fitting_font<const N: usize>(ui: &Ui, text: &str, fonts: [FontId; N], room: f32) -> FontId {
    let fitting: Option<&FontId> = fonts.iter().find(|&font| width(ui, text, font.clone()) <= room);
    fitting.unwrap_or(&fonts[N - 1]).clone()
}

/// The room that `text` takes on one line.
pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    let galley = ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    galley.size().x
}

//! A report of problems in files, laid out as a compiler's.

use super::text::{self, LONGEST_PARAGRAPH};
use crate::screen::{Screen, say};
use eframe::egui::{Label, RichText, Ui};
use tablas_files::excerpt;

const LONGEST_REPORT: usize = 5 * LONGEST_PARAGRAPH;

/// Shows a report that is already in the window's language. A sign stands in for the word that opens each problem.
pub fn report(ui: &mut Ui, screen: &Screen, report: &str) {
    let openings: [String; 2] = [say!(screen, "problem-error"), say!(screen, "problem-warning")];
    ui.spacing_mut().item_spacing.y = 1.0;

    for line in excerpt(report, LONGEST_REPORT).lines() {
        let label: Label = match line.split_once(": ") {
            Some((opening, title)) if openings.iter().any(|known| known == opening) => {
                Label::new(text::warning(ui, title)).wrap()
            }
            // Carets point at the right place only if the quoted line is unbroken.
            _ if is_quotation(line) => Label::new(RichText::new(line).monospace()).truncate(),
            _ => Label::new(RichText::new(line).monospace()).wrap(),
        };
        ui.add(label);
    }
}

/// Whether a line has the gutter that a file's lines and their carets have.
fn is_quotation(line: &str) -> bool {
    let after_number: &str = line.trim_start_matches(|sign: char| sign == ' ' || sign.is_ascii_digit());
    after_number.starts_with('|')
}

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

    let report = excerpt(report, LONGEST_REPORT);
    let mut lines: Vec<ReportLine<'_>> = report.lines().map(|line| ReportLine::of(line, &openings)).collect();

    // Advice goes straight under the complaint, where a small window still shows it.
    for problem in lines.chunk_by_mut(|_, next| !next.opens_a_problem()) {
        problem.sort_by_key(|line| matches!(line, ReportLine::Quotation(_) | ReportLine::Other(_)));
    }
    for line in lines {
        ui.add(match line {
            ReportLine::Complaint(words) => Label::new(text::warning(ui, words)).wrap(),
            ReportLine::Caution(words) => Label::new(text::caution(ui, words)).wrap(),
            ReportLine::Advice(words) => Label::new(words).wrap(),
            // Carets point at the right place only if the quoted line is unbroken.
            ReportLine::Quotation(line) => Label::new(RichText::new(line).monospace()).truncate(),
            ReportLine::Other(line) => Label::new(RichText::new(line).monospace()).wrap(),
        });
    }
}

enum ReportLine<'a> {
    Complaint(&'a str),
    Caution(&'a str),
    Advice(&'a str),
    Quotation(&'a str),
    Other(&'a str),
}

impl<'a> ReportLine<'a> {
    fn of(line: &'a str, [error, warning]: &[String; 2]) -> ReportLine<'a> {
        match line.split_once(": ") {
            Some((opening, words)) if opening == error => ReportLine::Complaint(words),
            Some((opening, words)) if opening == warning => ReportLine::Caution(words),
            Some((opening, words)) if opening.trim_start().starts_with("= ") => ReportLine::Advice(words),
            _ if is_quotation(line) => ReportLine::Quotation(line),
            _ => ReportLine::Other(line),
        }
    }

    fn opens_a_problem(&self) -> bool {
        matches!(self, ReportLine::Complaint(_) | ReportLine::Caution(_))
    }
}

/// Whether a line has the gutter that a file's lines and their carets have.
fn is_quotation(line: &str) -> bool {
    let after_number: &str = line.trim_start_matches(|sign: char| sign == ' ' || sign.is_ascii_digit());
    after_number.starts_with('|')
}

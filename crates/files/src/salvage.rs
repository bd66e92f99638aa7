//! Making the most of a file that is not quite TOML.

use crate::problem::Problem;
use crate::source::{MEGABYTE, Source};
use crate::tree::{TomlEntry, TomlValue};
use std::ops::Range;

/// Each line that is left out costs another parse, so salvage stops once it has parsed this much.
const MOST_BYTES_PARSED: usize = 64 * MEGABYTE;
const MOST_LINES_LEFT_OUT: usize = 50;

const MULTI_LINE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

impl Source {
    /// As [`Source::parse`], but a line that is not TOML costs that line alone.
    ///
    /// A line that was meant to set one of `keys` gives an error, and any other a warning.
    pub fn salvage(&self, keys: &[&str]) -> (Vec<TomlEntry>, Vec<Problem>) {
        let as_it_is: (Vec<TomlEntry>, Vec<Problem>) = self.parse();
        let mut mended: Source = self.clone();
        let mut told: Vec<Problem> = Vec::new();
        let mut next: Option<Problem> = as_it_is.1.first().cloned();
        let rounds: usize = MOST_LINES_LEFT_OUT.min(MOST_BYTES_PARSED / self.text.len().max(1));
        while let Some(problem) = next.filter(|_| told.len() < rounds) {
            let Some(span) = problem.offset().map(|offset| mended.line_around(offset)) else {
                break;
            };
            let line: &str = mended.text[span.clone()].trim();
            // Without its opening or its end, the rest of a long string would be taken for stray lines.
            if line.is_empty() || MULTI_LINE_QUOTES.iter().any(|quotes| line.contains(quotes)) {
                break;
            }
            let stray = || Problem::at(self, span.clone(), "this line is not TOML, and was passed over").into_warning();
            told.push(if sets_one_of(line, keys) { problem } else { stray() });
            // Spaces keep every other byte in its place.
            let mut text: String = mended.text.to_string();
            text.replace_range(span.clone(), &" ".repeat(span.len()));
            mended.text = text.into();
            let (entries, problems) = mended.parse();
            if problems.is_empty() {
                return (entries, told);
            }
            next = problems.into_iter().next();
        }
        as_it_is
    }

    /// For each line, whether it begins inside a string, where it can be no header and no comment.
    pub fn lines_inside_strings(&self) -> Vec<bool> {
        let mut strings: Vec<Range<usize>> = Vec::new();
        if MULTI_LINE_QUOTES.iter().any(|quotes| self.text.contains(quotes)) {
            let (entries, problems) = self.parse();
            collect_strings(&entries, &mut strings);
            // A string that lacks its end runs on into what follows, and then its last line is at fault.
            let faults: Vec<usize> = problems.iter().filter_map(Problem::offset).collect();
            strings.retain(|string| {
                let last_line: Range<usize> = self.line_around(string.end);
                let next_fault = faults.get(faults.partition_point(|&fault| fault < last_line.start));
                next_fault.is_none_or(|&fault| fault > last_line.end)
            });
            strings.sort_by_key(|string| string.start);
        }
        let mut start: usize = 0;
        let is_inside = |line: &str| {
            let before: usize = strings.partition_point(|string| string.start < start);
            let inside: bool = strings[..before].last().is_some_and(|string| start < string.end);
            start += line.len();
            inside
        };
        self.text.split_inclusive('\n').map(is_inside).collect()
    }

    /// The bytes of the line that holds `offset`, without its end.
    fn line_around(&self, offset: usize) -> Range<usize> {
        let start: usize = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let end: usize = self.text[offset..]
            .find('\n')
            .map_or(self.text.len(), |newline| offset + newline);
        start..end
    }
}

/// Whether a line is a key and a value, even without its `=`, and not prose that begins with the same word.
fn sets_one_of(line: &str, keys: &[&str]) -> bool {
    let first_word: &str = line
        .split(|symbol: char| !(symbol.is_alphanumeric() || symbol == '_'))
        .find(|word| !word.is_empty())
        .unwrap_or("");
    let has_value: bool = line.contains(['=', ':', '"']) || line.split_whitespace().count() <= 2;
    has_value && keys.iter().any(|key| key.eq_ignore_ascii_case(first_word))
}

/// The places of the strings that take several lines.
fn collect_strings(entries: &[TomlEntry], strings: &mut Vec<Range<usize>>) {
    for entry in entries {
        match &entry.value {
            TomlValue::Text(_) if entry.as_written().contains('\n') => strings.push(entry.span()),
            TomlValue::Text(_) | TomlValue::Word(_) => {}
            TomlValue::Table(inner) | TomlValue::List(inner) => collect_strings(inner, strings),
        }
    }
}

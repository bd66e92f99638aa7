//! Making the most of a file that is not quite TOML.

use super::entry::{TomlEntry, TomlValue};
use super::parse::{ParsedToml, parse_toml};
use crate::problem::Problem;
use crate::source::{MEGABYTE, Source};
use std::ops::Range;
use tablas_text::message;

/// Each line that is left out costs another parse, so salvage stops once it has parsed this much.
const MOST_BYTES_PARSED: usize = 64 * MEGABYTE;
const MOST_LINES_LEFT_OUT: usize = 50;

const MULTI_LINE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

/// As [`parse_toml`], but a line that is not TOML costs that line alone.
///
/// A line that was meant to set one of `keys` gives an error, and any other a warning.
pub fn salvage_toml(source: &Source, keys: &[&str]) -> ParsedToml {
    let as_it_is: ParsedToml = parse_toml(source);
    let Some(first) = as_it_is.problems.first() else {
        return as_it_is;
    };
    without_faulty_lines(source, first.clone(), keys).unwrap_or(as_it_is)
}

/// Leaves out the line of each problem in turn, beginning with this one. Gives nothing if that does not help.
fn without_faulty_lines(source: &Source, mut problem: Problem, keys: &[&str]) -> Option<ParsedToml> {
    let rounds: usize = MOST_LINES_LEFT_OUT.min(MOST_BYTES_PARSED / source.text.len().max(1));
    let mut mended: Source = source.clone();
    let mut problems: Vec<Problem> = Vec::new();

    for _ in 0..rounds {
        let span: Range<usize> = mended.line_around(problem.offset()?);
        let line: &str = mended.text[span.clone()].trim();
        // Without its opening or its end, the rest of a long string would be taken for stray lines.
        if line.is_empty() || has_multi_line_quotes(line) {
            return None;
        }
        if sets_one_of(line, keys) {
            problems.push(problem);
        } else {
            problems.push(Problem::at(source, span.clone(), message!("toml-stray-line")).into_warning());
        }

        blank_out(&mut mended, span);
        let parsed: ParsedToml = parse_toml(&mended);
        match parsed.problems.into_iter().next() {
            Some(next) => problem = next,
            None => {
                return Some(ParsedToml {
                    entries: parsed.entries,
                    problems,
                });
            }
        }
    }
    None
}

/// Spaces keep every other byte in its place.
fn blank_out(source: &mut Source, span: Range<usize>) {
    let spaces: String = " ".repeat(span.len());
    let mut text: String = source.text.to_string();
    text.replace_range(span, &spaces);
    source.text = text.into();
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

fn has_multi_line_quotes(text: &str) -> bool {
    MULTI_LINE_QUOTES.iter().any(|quotes| text.contains(quotes))
}

/// For each line, whether it begins inside a string, where it can be no header and no comment.
pub fn lines_inside_strings(source: &Source) -> Vec<bool> {
    let strings: Vec<Range<usize>> = multi_line_strings(source);

    let mut are_inside: Vec<bool> = Vec::new();
    let mut line_start: usize = 0;
    for line in source.text.split_inclusive('\n') {
        let begun: usize = strings.partition_point(|string| string.start < line_start);
        are_inside.push(strings[..begun].last().is_some_and(|string| line_start < string.end));
        line_start += line.len();
    }
    are_inside
}

/// The places of the sound strings that take several lines, in order.
fn multi_line_strings(source: &Source) -> Vec<Range<usize>> {
    let mut strings: Vec<Range<usize>> = Vec::new();
    if !has_multi_line_quotes(&source.text) {
        return strings;
    }
    let parsed: ParsedToml = parse_toml(source);
    collect_strings(&parsed.entries, &mut strings);

    // A string that lacks its end runs on into what follows, and then its last line is at fault.
    let faults: Vec<usize> = parsed.problems.iter().filter_map(Problem::offset).collect();
    strings.retain(|string| {
        let last_line: Range<usize> = source.line_around(string.end);
        let earlier: usize = faults.partition_point(|&fault| fault < last_line.start);
        faults.get(earlier).is_none_or(|&fault| fault > last_line.end)
    });
    strings.sort_by_key(|string| string.start);
    strings
}

fn collect_strings(entries: &[TomlEntry], strings: &mut Vec<Range<usize>>) {
    for entry in entries {
        match &entry.value {
            TomlValue::Text(_) if entry.as_written().contains('\n') => strings.push(entry.value_span.clone()),
            TomlValue::Text(_) | TomlValue::Word(_) => {}
            TomlValue::Table(inner) | TomlValue::List(inner) => collect_strings(inner, strings),
        }
    }
}

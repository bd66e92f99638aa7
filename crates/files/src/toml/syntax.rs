//! Explaining faults of syntax by the slips that people usually make.

use crate::problem::Problem;
use crate::source::Source;
use std::ops::Range;
use tablas_text::{Message, message};
use toml::de::Error;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
const ODD_SPACES: [char; 5] = ['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}', '\u{3000}'];
const MARKDOWN_FENCE: &str = "```";

/// What the parser says of a key or a table that it has met before.
const DUPLICATE_KEY: &str = "duplicate key";

/// A slip that explains why a line is not TOML.
struct Slip {
    /// Its bytes in the line.
    span: Range<usize>,
    complaint: Message,
    help: Message,
}

/// A problem for the first error of each line, since one slip upsets the rest of its line.
pub(super) fn syntax_problems(source: &Source, mut errors: Vec<Error>) -> Vec<Problem> {
    errors.sort_by_key(|error| span_of(error).start);

    let mut problems: Vec<Problem> = Vec::new();
    let mut next_line_start: usize = 0;
    for error in &errors {
        let at: usize = span_of(error).start;
        if at >= next_line_start {
            let line: Range<usize> = source.line_around(source.text.floor_char_boundary(at));
            next_line_start = line.end + 1;
            problems.push(explain(source, line, error));
        }
    }
    problems
}

fn span_of(error: &Error) -> Range<usize> {
    error.span().unwrap_or(0..0)
}

fn explain(source: &Source, line: Range<usize>, error: &Error) -> Problem {
    const DETECTORS: [fn(&str) -> Option<Slip>; 4] = [curly_quote, odd_space, markdown_fence, missing_quotes];

    let text: &str = &source.text[line.clone()];
    let slip: Option<Slip> = DETECTORS.iter().find_map(|detect| detect(text));
    match slip.or_else(|| repeated_table(text, error)) {
        Some(slip) => {
            let span: Range<usize> = line.start + slip.span.start..line.start + slip.span.end;
            Problem::at(source, span, slip.complaint).help(slip.help)
        }
        None => Problem::at(source, span_of(error), error.message().trim()),
    }
}

fn curly_quote(line: &str) -> Option<Slip> {
    let at: usize = line.find(CURLY_QUOTES)?;
    Some(Slip {
        span: at..at + 1,
        complaint: message!("toml-curly-quotes"),
        help: message!("toml-curly-quotes-help"),
    })
}

fn odd_space(line: &str) -> Option<Slip> {
    let at: usize = line.find(ODD_SPACES)?;
    Some(Slip {
        span: at..at + 1,
        complaint: message!("toml-odd-space"),
        help: message!("toml-odd-space-help"),
    })
}

fn markdown_fence(line: &str) -> Option<Slip> {
    if !line.trim_start().starts_with(MARKDOWN_FENCE) {
        return None;
    }
    Some(Slip {
        span: 0..MARKDOWN_FENCE.len(),
        complaint: message!("toml-markdown-fence"),
        help: message!("toml-markdown-fence-help"),
    })
}

fn repeated_table(line: &str, error: &Error) -> Option<Slip> {
    let (name, _) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    if name.starts_with('[') || error.message() != DUPLICATE_KEY {
        return None;
    }

    let at: usize = line.find(name)?;
    Some(Slip {
        span: at..at + name.len(),
        complaint: message!("toml-repeated-table", name),
        help: message!("toml-repeated-table-help", name),
    })
}

fn missing_quotes(line: &str) -> Option<Slip> {
    let (key, rest) = line.split_once('=')?;
    let value: &str = rest.split('#').next()?.trim();
    if !value.starts_with(char::is_alphanumeric) || value.parse::<toml::Value>().is_ok() {
        return None;
    }

    let at: usize = line.rfind(value)?;
    Some(Slip {
        span: at..at + value.len(),
        complaint: message!("toml-missing-quotes"),
        help: message!("toml-missing-quotes-help", key = key.trim(), value),
    })
}

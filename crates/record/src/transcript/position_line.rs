//! Finding a position in a line of prose, without knowing the game: rows between strokes, and the side to move.

use crate::list::Closing;
use crate::list::words::{has_digit, may_be_turn};

/// A position has at least three rows, and a date has as many parts.
const FEWEST_STROKES: usize = 2;

/// The first of these lines that has a position, and that position.
pub(super) fn first_among<'a>(lines: &[&'a str]) -> Option<(&'a str, String)> {
    lines.iter().find_map(|&line| Some((line, position_in(line)?)))
}

/// The position in a line, without a label or remark around it.
///
/// Where it cannot be told from what follows, the whole line is given, to be refused rather than passed over.
pub(super) fn position_in(line: &str) -> Option<String> {
    let line: &str = line.split('{').next()?;
    let is_address: bool = line.contains("://");
    if strokes(line) < FEWEST_STROKES || is_address {
        return None;
    }

    let words: Vec<String> = bare_words(line);
    let Some(at) = words.iter().position(|word| has_rows(word)) else {
        // The rows may have spaces in them.
        let ends_in_side: bool = words.last().is_some_and(|word| is_letter(word));
        return if ends_in_side { Some(line.to_owned()) } else { None };
    };
    let rows: &str = without_label(&words[at]);
    let following: &[String] = &words[at + 1..];

    let side: String = side_to_move(following);
    if side.is_empty() && (is_date(rows) || !has_digit(rows)) {
        return None;
    }
    if following.iter().any(|word| may_be_turn(word)) {
        return Some(line.to_owned());
    }
    Some(format!("{rows} {side}"))
}

/// The words of a line without the signs around them. A space beside a stroke does not end a word.
fn bare_words(line: &str) -> Vec<String> {
    let between_strokes: Vec<&str> = line.split('/').map(str::trim).collect();
    between_strokes
        .join("/")
        .split_whitespace()
        .map(|word| word.trim_matches(|symbol: char| !symbol.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn strokes(text: &str) -> usize {
    text.matches('/').count()
}

/// The draw `1/2-1/2` has two strokes as well.
fn has_rows(word: &str) -> bool {
    strokes(word) >= FEWEST_STROKES && Closing::of(word).is_none()
}

/// As in `FEN:rows`.
fn without_label(word: &str) -> &str {
    word.rsplit([':', '"']).next().unwrap_or(word)
}

fn is_date(rows: &str) -> bool {
    strokes(rows) == FEWEST_STROKES && !rows.contains(char::is_alphabetic)
}

fn is_letter(word: &str) -> bool {
    word.len() == 1 && word.starts_with(char::is_alphabetic)
}

/// The single letters that follow the rows, or else the letter of a colour that is written out. It may be empty.
fn side_to_move(following: &[String]) -> String {
    let words = following.iter().map(String::as_str);
    let letters: Vec<&str> = words.take_while(|word| is_letter(word)).collect();
    match following.first() {
        Some(word) if word.eq_ignore_ascii_case("white") => "w".to_owned(),
        Some(word) if word.eq_ignore_ascii_case("black") => "b".to_owned(),
        _ => letters.join(" "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_stands_around_a_position_is_taken_off() {
        for line in [
            "bbb/3/www w",
            "Start: \"bbb/3/www w\".",
            "FEN:bbb/3/www w {Easy.}",
            "bbb / 3 / www, White to move",
        ] {
            assert_eq!(position_in(line).as_deref(), Some("bbb/3/www w"), "{line}");
        }
    }

    #[test]
    fn other_things_with_strokes_are_no_position() {
        for line in [
            "Played 12/11/2026",
            "1/2-1/2",
            "https://example.org/a/1 w",
            "win/lose/draw",
        ] {
            assert_eq!(position_in(line), None, "{line}");
        }
    }

    #[test]
    fn a_position_that_runs_into_turns_is_given_whole() {
        let line: &str = "bbb/3/www w a1 b2";
        assert_eq!(position_in(line).as_deref(), Some(line));
    }
}

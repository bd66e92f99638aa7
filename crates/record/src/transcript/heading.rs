//! Where the heading of a typed text ends, and its list of turns begins.

use super::position_line::position_in;
use super::words::{PlacedWord, words};
use super::written::PlayerNames;
use crate::list::Closing;
use crate::list::words::{TurnNumber, may_be_turn};

/// A heading may have numbers of its own, so this many first numbers are tried.
const MOST_FIRST_NUMBERS: usize = 5;

/// Whether `text` holds a list that is numbered from the first turn of a game.
pub(crate) fn has_numbered_list(text: &str) -> bool {
    first_numbers(text).next().is_some()
}

/// Where the number 1 stands as the first turn's: `1.` anywhere, or a bare `1` at the beginning of a line.
fn first_numbers(text: &str) -> impl Iterator<Item = usize> {
    let is_first_number = |word: &PlacedWord<'_>| {
        let number: Option<TurnNumber> = TurnNumber::leading(&text[word.at..]);
        let is_dotted: bool = number.is_some_and(|number| number.value == 1 && !number.is_second);
        let is_bare: bool = word.begins_line && matches!(word.text, "1" | "1:");
        !word.in_side_line && (is_dotted || is_bare)
    };
    words(text).filter(is_first_number).map(|word| word.at)
}

/// The bytes at which the list may begin, the likeliest first. What comes before is then a heading.
pub(super) fn beginnings(text: &str) -> Vec<usize> {
    let first_word: usize = words(text).next().map_or(0, |word| word.at);
    let mut places: Vec<usize> = Vec::new();
    for number in first_numbers(text).take(MOST_FIRST_NUMBERS) {
        // Comments before the first word belong to the list, as do turns without numbers.
        let has_heading: bool = number != first_word && !is_only_turns(&text[..number]);
        places.push(if has_heading { number } else { 0 });
    }
    places.dedup();

    if places.is_empty() {
        places.push(0);
        places.extend(end_of_heading(text));
    }
    places
}

/// Without a first number, only lines that cannot be mistyped turns count as a heading.
fn end_of_heading(text: &str) -> Option<usize> {
    let is_heading = |line: &&str| has_position(line) || !line.split_whitespace().any(may_be_turn);
    let end: usize = text.split_inclusive('\n').take_while(is_heading).map(str::len).sum();

    let is_before_turns: bool = end > 0 && end < text.len();
    (is_before_turns || text[..end].lines().any(has_position)).then_some(end)
}

fn has_position(line: &str) -> bool {
    position_in(line).is_some()
}

/// Whether a text has what may be turns, and nothing that a heading would have.
pub(super) fn is_only_turns(text: &str) -> bool {
    let is_prose = |word: &str| word.contains(char::is_alphabetic) && !may_be_turn(word);
    let has_heading: bool = text.lines().any(|line| has_position(line) || names_in(line).is_some());
    !has_heading && words(text).any(|word| may_be_turn(word.text)) && !words(text).any(|word| is_prose(word.text))
}

/// Whether the first line of a text is prose, with a list below it.
pub(super) fn is_above_list(text: &str) -> bool {
    let Some((line, below)) = text.split_once('\n') else {
        return false;
    };
    !is_only_turns(line) && has_numbered_list(below)
}

/// Whether a text has anything of a game's turns or result, outside its comments.
pub(super) fn has_play(text: &str) -> bool {
    words(text).any(|word| may_be_turn(word.text) || Closing::of(word.text).is_some())
}

/// The two names in the first row of a table.
pub(super) fn names_in(line: &str) -> Option<PlayerNames> {
    let cells: Vec<&str> = line
        .split('\t')
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .collect();
    let [first, second] = cells[..] else { return None };
    Some(PlayerNames {
        first: first.to_owned(),
        second: second.to_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is tried as the list, in order.
    fn lists(text: &str) -> Vec<&str> {
        beginnings(text).into_iter().map(|at| &text[at..]).collect()
    }

    #[test]
    fn a_list_begins_at_its_first_number() {
        assert_eq!(lists("Club night\n1. c4 d5"), ["1. c4 d5"]);
        assert_eq!(lists("Ann\tBob\n1\tc4"), ["1\tc4"]);
    }

    #[test]
    fn a_heading_may_have_a_first_number_of_its_own() {
        assert_eq!(lists("Round 1. Final\n1. c4"), ["1. Final\n1. c4", "1. c4"]);
    }

    #[test]
    fn comments_and_unnumbered_turns_are_no_heading() {
        for text in ["{Club night} 1. c4", "c4 d5 1. e4"] {
            assert_eq!(lists(text), [text]);
        }
    }

    #[test]
    fn without_numbers_the_whole_text_is_tried_first() {
        assert_eq!(lists("Club night\nc4 d5"), ["Club night\nc4 d5", "c4 d5"]);
        assert_eq!(lists("c9 oops\nc4 d5"), ["c9 oops\nc4 d5"]);
    }

    #[test]
    fn only_the_first_turn_of_the_main_line_numbers_a_list() {
        for text in ["1... c4", "c4 (1. d4)", "{1. c4}", "2. c4", "game 1 c4"] {
            assert!(!has_numbered_list(text), "{text}");
        }
    }
}

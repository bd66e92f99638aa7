//! Where the heading of a typed text ends, and what it holds.

use super::words::{Word, words};
use crate::list_words::{Closing, dotted_number, may_be_turn};

/// A heading may have numbers of its own, so this many first numbers are tried.
const MOST_FIRST_NUMBERS: usize = 5;

/// Where the number 1 stands as the first turn's: `1.` anywhere, or a bare `1` at the beginning of a line.
fn first_numbers(text: &str) -> impl Iterator<Item = usize> {
    let is_first = |word: &Word<'_>| {
        let is_dotted: bool =
            dotted_number(&text[word.at..]).is_some_and(|number| number.value == 1 && !number.is_second);
        !word.in_side_line && (is_dotted || (word.begins_line && ["1", "1:"].contains(&word.text)))
    };
    words(text).filter(is_first).map(|word| word.at)
}

/// Whether `text` holds a list that is numbered from the first turn of a game.
pub(crate) fn has_numbered_list(text: &str) -> bool {
    first_numbers(text).next().is_some()
}

/// The places at which the list may begin, the likeliest first. What comes before is then a heading.
pub(super) fn beginnings(text: &str) -> Vec<usize> {
    let first: usize = words(text).next().map_or(0, |word| word.at);
    // Comments before the first word belong to the list.
    let numbered = first_numbers(text).take(MOST_FIRST_NUMBERS);
    let mut places: Vec<usize> = numbered
        .map(|at| {
            if at == first || is_only_turns(&text[..at]) {
                0
            } else {
                at
            }
        })
        .collect();
    places.dedup();
    if places.is_empty() {
        places.push(0);
        places.extend(after_heading(text));
    }
    places
}

/// Whether a text has what may be turns, and nothing that a heading would have.
pub(super) fn is_only_turns(text: &str) -> bool {
    let is_prose = |word: &str| word.contains(char::is_alphabetic) && !may_be_turn(word);
    let has_heading: bool = text
        .lines()
        .any(|line| position_in(line).is_some() || names_in(line).is_some());
    !has_heading && words(text).any(|word| may_be_turn(word.text)) && !words(text).any(|word| is_prose(word.text))
}

/// Whether a text has anything of a game's turns or result, outside its comments.
pub(super) fn has_play(text: &str) -> bool {
    words(text).any(|word| may_be_turn(word.text) || Closing::of(word.text).is_some())
}

/// Without a first number, only lines that cannot be mistyped turns count as a heading.
fn after_heading(text: &str) -> Option<usize> {
    let is_heading = |line: &&str| position_in(line).is_some() || !line.split_whitespace().any(may_be_turn);
    let length: usize = text.split_inclusive('\n').take_while(is_heading).map(str::len).sum();
    let has_position: bool = text[..length].lines().any(|line| position_in(line).is_some());
    Some(length).filter(|&length| has_position || (length > 0 && length < text.len()))
}

/// The position in a line, without a label or remark around it: rows between strokes, and the side to move.
///
/// Where it cannot be told from what follows, the whole line is given, to be refused rather than passed over.
pub(super) fn position_in(line: &str) -> Option<String> {
    let line: &str = line
        .split('{')
        .next()
        .filter(|line| line.matches('/').count() > 1 && !line.contains("://"))?;
    let joined: String = line.split('/').map(str::trim).collect::<Vec<&str>>().join("/");
    let bare = |word: &'_ str| word.trim_matches(|symbol: char| !symbol.is_alphanumeric()).to_owned();
    let words: Vec<String> = joined
        .split_whitespace()
        .map(bare)
        .filter(|word| !word.is_empty())
        .collect();
    let is_letter = |word: &&String| word.len() == 1 && word.starts_with(char::is_alphabetic);
    let has_rows = |word: &String| word.matches('/').count() > 1 && Closing::of(word).is_none();
    let Some(at) = words.iter().position(has_rows) else {
        return words.last().filter(is_letter).map(|_| line.to_owned());
    };
    let rows: &str = words[at].rsplit([':', '"']).next().unwrap_or("");
    let mut side: Vec<&str> = words[at + 1..]
        .iter()
        .take_while(is_letter)
        .map(String::as_str)
        .collect();
    if side.is_empty() {
        let next: Option<String> = words.get(at + 1).map(|word| word.to_lowercase());
        side.extend(
            next.and_then(|word| ["white", "black"].into_iter().find(|colour| *colour == word))
                .map(|colour| &colour[..1]),
        );
    }
    let is_date: bool = rows.matches('/').count() == 2 && !rows.contains(char::is_alphabetic);
    if side.is_empty() && (is_date || !rows.contains(|symbol: char| symbol.is_ascii_digit())) {
        return None;
    }
    let turns_follow: bool = words[at + 1..].iter().any(|word| may_be_turn(word));
    Some(if turns_follow {
        line.to_owned()
    } else {
        format!("{rows} {}", side.join(" "))
    })
}

/// The two names in the first row of a table.
pub(super) fn names_in(line: &str) -> Option<[String; 2]> {
    let cells: Vec<String> = line
        .split('\t')
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .map(str::to_owned)
        .collect();
    cells.try_into().ok()
}

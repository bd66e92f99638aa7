//! Cutting PGN into its games, and reading their tags.

use super::tag::{PgnTag, with_separator};
use crate::list::words::{escape_comment, has_digit};
use crate::transcript::heading;
use crate::transcript::written::{GameHeader, StatedStart, WrittenGame};
use std::collections::HashSet;
use tablas_files::Source;

/// The games of a text, or none if it has no tags.
pub(in crate::transcript) fn read_pgn(source: &Source) -> Vec<WrittenGame> {
    let mut reader = PgnReader::default();
    for (number, line) in (source.first_line..).zip(source.text.lines()) {
        reader.take_line(number, line);
    }

    let mut games: Vec<WrittenGame> = Vec::new();
    // Before the first tag there may be a heading, which is left out, or a game without tags.
    if !reader.games.is_empty() && heading::is_only_turns(&reader.preamble) {
        let turns = Source {
            text: reader.preamble.into(),
            ..source.clone()
        };
        games.push(WrittenGame { header: None, turns });
    }
    games.extend(reader.games.into_iter().map(|game| game.into_written(source)));
    games
}

#[derive(Default)]
struct PgnReader {
    /// What comes before the first tag, in the notation of our own lists.
    preamble: String,
    games: Vec<TaggedGame>,
    /// Whether the last line ended between braces.
    in_comment: bool,
}

impl PgnReader {
    /// A line may have any number of tags, and then turns.
    fn take_line(&mut self, number: usize, mut line: &str) {
        while !self.in_comment
            && let Some((tag, rest)) = PgnTag::leading(line)
        {
            self.game_for(&tag).take_tag(tag, number);
            line = rest;
        }

        let converted: String = self.convert(line);
        let turns: &mut String = match self.games.last_mut() {
            Some(game) => &mut game.turns,
            None => &mut self.preamble,
        };
        turns.push_str(&converted);
        turns.push('\n');
    }

    /// The last game, or a new one if the tag cannot belong to that.
    fn game_for(&mut self, tag: &PgnTag) -> &mut TaggedGame {
        if self.games.last().is_none_or(|game| game.is_ended_by(tag)) {
            self.games.push(TaggedGame::default());
        }
        let last: usize = self.games.len() - 1;
        &mut self.games[last]
    }

    /// A line in the notation of our own lists. PGN has comments from `;` to the end of the line, lines to skip
    /// after `%`, and no escapes in braces.
    fn convert(&mut self, line: &str) -> String {
        let mut text = String::new();
        if !self.in_comment && line.starts_with('%') {
            return text;
        }
        for (at, symbol) in line.char_indices() {
            match symbol {
                ';' if !self.in_comment => {
                    let comment: String = escape_comment(line[at + 1..].trim());
                    return format!("{text}{{{comment}}}");
                }
                '{' => self.in_comment = true,
                '}' => self.in_comment = false,
                '\\' if self.in_comment => text.push('\\'),
                _ => {}
            }
            text.push(symbol);
        }
        text
    }
}

/// A game, as far as it has been read.
#[derive(Default)]
struct TaggedGame {
    header: GameHeader,
    tag_names: HashSet<String>,
    /// What follows its last tag.
    turns: String,
    /// The line of its last tag.
    first_line: usize,
}

impl TaggedGame {
    /// A tag after turns begins the next game, and so does one that this game has already.
    fn is_ended_by(&self, tag: &PgnTag) -> bool {
        heading::has_play(&self.turns) || self.tag_names.contains(&tag.name)
    }

    fn take_tag(&mut self, tag: PgnTag, line: usize) {
        note_tag(&mut self.header, &tag.name, known_value(tag.value));
        self.tag_names.insert(tag.name);
        self.turns.clear();
        self.first_line = line;
    }

    fn into_written(self, source: &Source) -> WrittenGame {
        let turns = Source {
            name: source.name.clone(),
            text: self.turns.into(),
            first_line: self.first_line,
        };
        WrittenGame {
            header: Some(self.header),
            turns,
        }
    }
}

/// Empty for what stands for an unknown value, such as `?` and `????.??.??`.
fn known_value(value: String) -> String {
    let is_unknown: bool = value.chars().all(|symbol| "?.- ".contains(symbol));
    if is_unknown { String::new() } else { value }
}

fn note_tag(header: &mut GameHeader, name: &str, value: String) {
    match name {
        "white" => header.names.first = value,
        "black" => header.names.second = value,
        "event" => header.event = value,
        "date" => header.date = with_separator(&value, '.', "-"),
        "result" => header.result = value,
        "variant" => header.variants = vec![value],
        // Other programs number their games with this tag.
        "game" if !has_digit(&value) => header.game = value,
        "options" => header.options = read_options(&value),
        "termination" | "adjudicated" if !value.eq_ignore_ascii_case("normal") => header.termination = value,
        "fen" => header.start = read_start(value),
        _ => {}
    }
}

fn read_start(fen: String) -> StatedStart {
    if fen.is_empty() || fen.trim().eq_ignore_ascii_case("startpos") {
        StatedStart::OfVariant
    } else {
        StatedStart::Position(fen)
    }
}

/// `size=7, swap=true`.
fn read_options(text: &str) -> Vec<(String, String)> {
    text.split(',')
        .filter_map(|setting| setting.split_once('='))
        .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The turns of each game.
    fn games(text: &str) -> Vec<String> {
        let games: Vec<WrittenGame> = read_pgn(&Source::new("match.pgn", text));
        games.iter().map(|game| game.turns.text.trim().to_owned()).collect()
    }

    #[test]
    fn a_game_ends_at_a_tag_after_its_turns_or_at_one_that_it_has() {
        assert_eq!(games("[White \"A\"]\n1. c4\n[Event \"B\"]\n1. d4"), ["1. c4", "1. d4"]);
        assert_eq!(games("[White \"A\"]\n[white \"B\"] 1. d4"), ["", "1. d4"]);
    }

    #[test]
    fn a_tag_in_a_comment_begins_no_game() {
        assert_eq!(games("[White \"A\"]\n1. c4 {\n[White \"B\"]\n}").len(), 1);
    }

    #[test]
    fn before_the_first_tag_turns_are_a_game_and_prose_is_not() {
        assert_eq!(games("1. c4\n[White \"A\"]\n1. d4"), ["1. c4", "1. d4"]);
        assert_eq!(games("Our match\n[White \"A\"]\n1. d4"), ["1. d4"]);
        assert!(games("1. c4").is_empty());
    }

    #[test]
    fn comments_become_those_of_our_lists() {
        let text: &str = "[White \"A\"]\n% skipped\n1. c4 {a\\} ; b}";
        assert_eq!(games(text), [r"1. c4 {a\\} {b\}}"]);
    }
}

//! PGN, as match runners such as cutegames write it.
//!
//! There, `White` and `1-0` mean the player who moves first in the variant, whatever the colour of the pieces.

use super::{Header, Start, Transcript, heading};
use crate::details::{GameField, Score};
use crate::record::{Node, NodeId, Record};
use crate::turn_list::{Style, Token, escape_comment};
use std::collections::HashSet;
use tablas_files::Source;
use tablas_loader::Failure;
use tablas_rules::Player;

/// The value of `Termination` for a game that the loser gave up.
pub(super) const RESIGNATION: &str = "resignation";

/// The games of a text, or none if it has no tags.
pub(super) fn read(source: &Source) -> Vec<Transcript> {
    let mut games: Vec<Game> = Vec::new();
    let mut in_comment: bool = false;
    let mut preamble = String::new();
    for (index, mut line) in source.text.lines().enumerate() {
        while let Some((name, value, rest)) = read_tag(line).filter(|_| !in_comment) {
            if games.last().is_none_or(|game| game.is_ended_by(&name)) {
                games.push(Game::default());
            }
            if let Some(game) = games.last_mut() {
                game.take_tag(name, value, source.first_line + index);
            }
            line = rest;
        }
        let turns: String = in_our_notation(line, &mut in_comment);
        let text: &mut String = games.last_mut().map_or(&mut preamble, |game| &mut game.turns);
        text.push_str(&turns);
        text.push('\n');
    }
    // Before the first tag there may be a heading, which is left out, or a game without tags.
    let is_game: bool = !games.is_empty() && heading::is_only_turns(&preamble);
    let untagged = is_game.then(|| Transcript {
        header: None,
        turns: Source {
            text: preamble.into(),
            ..source.clone()
        },
    });
    untagged
        .into_iter()
        .chain(games.into_iter().map(|game| game.into_transcript(source)))
        .collect()
}

#[derive(Default)]
struct Game {
    header: Header,
    tags: HashSet<String>,
    turns: String,
    first_line: usize,
}

impl Game {
    fn is_ended_by(&self, tag: &str) -> bool {
        heading::has_play(&self.turns) || self.tags.contains(tag)
    }

    fn take_tag(&mut self, name: String, value: String, line: usize) {
        let is_unknown: bool = value.chars().all(|symbol| "?.- ".contains(symbol));
        let value: String = if is_unknown { String::new() } else { value };
        let header: &mut Header = &mut self.header;
        match &*name {
            "white" => header.names[0] = value,
            "black" => header.names[1] = value,
            "event" => header.event = value,
            "date" => header.date = with_separator(&value, '.', "-"),
            "result" => header.result = value,
            "variant" => header.variants = vec![value],
            // Other programs number their games with this tag.
            "game" if !value.contains(|symbol: char| symbol.is_ascii_digit()) => header.game = value,
            "options" => header.options = read_options(&value),
            "termination" | "adjudicated" if !value.eq_ignore_ascii_case("normal") => header.termination = value,
            "fen" if is_unknown || value.trim().eq_ignore_ascii_case("startpos") => header.start = Start::OfVariant,
            "fen" => header.start = Start::Position(value),
            _ => {}
        }
        self.tags.insert(name);
        self.turns.clear();
        self.first_line = line;
    }

    fn into_transcript(self, source: &Source) -> Transcript {
        let turns = Source {
            name: source.name.clone(),
            text: self.turns.into(),
            first_line: self.first_line,
        };
        Transcript {
            header: Some(self.header),
            turns,
        }
    }
}

/// The name in lower case and the value of the tag that `line` begins with, and what follows it.
fn read_tag(line: &str) -> Option<(String, String, &str)> {
    let (name, quoted) = line.trim_start().strip_prefix('[')?.split_once(['"', '“'])?;
    let name: &str = name.trim();
    if name.is_empty()
        || !name
            .chars()
            .all(|symbol| symbol.is_ascii_alphanumeric() || "_-".contains(symbol))
    {
        return None;
    }
    let mut value = String::new();
    let mut symbols = quoted.chars();
    loop {
        // A tag that lacks its end still counts, or a start position would be passed over.
        let Some(symbol) = symbols.next() else {
            return Some((
                name.to_lowercase(),
                value.trim_end_matches(['"', ']', ' ']).to_owned(),
                "",
            ));
        };
        match symbol {
            '\\' if symbols.as_str().starts_with(['"', '\\']) => value.extend(symbols.next()),
            // Not every program escapes a quote, so only one before the bracket ends the value.
            '"' | '”' if symbols.as_str().trim_start().starts_with(']') => {
                return Some((name.to_lowercase(), value, &symbols.as_str().trim_start()[1..]));
            }
            symbol => value.push(symbol),
        }
    }
}

/// `size=7, swap=true`.
fn read_options(text: &str) -> Vec<(String, String)> {
    let settings = text.split(',').filter_map(|setting| setting.split_once('='));
    settings
        .map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()))
        .collect()
}

/// PGN has comments from `;` to the end of the line, lines to skip after `%`, and no escapes in braces.
fn in_our_notation(line: &str, in_comment: &mut bool) -> String {
    let mut text = String::new();
    if !*in_comment && line.starts_with('%') {
        return text;
    }
    for (at, symbol) in line.char_indices() {
        match symbol {
            ';' if !*in_comment => return format!("{text}{{{}}}", escape_comment(line[at + 1..].trim())),
            '{' => *in_comment = true,
            '}' => *in_comment = false,
            '\\' if *in_comment => text.push('\\'),
            _ => {}
        }
        text.push(symbol);
    }
    text
}

/// A date of the form year, month, day with other signs between its parts. Any other text stays as it is.
fn with_separator(date: &str, old: char, new: &str) -> String {
    let parts: Vec<&str> = date.split(old).collect();
    let is_numeric: bool = parts.concat().bytes().all(|byte| byte.is_ascii_digit());
    let is_full: bool = is_numeric && parts.iter().map(|part| part.len()).eq([4, 2, 2]);
    if is_full { parts.join(new) } else { date.to_owned() }
}

fn write_tag(name: &str, value: &str) -> String {
    let one_line: String = value.replace(char::is_control, " ");
    let escaped: String = one_line.trim().replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{}\"]\n", if escaped.is_empty() { "?" } else { &escaped })
}

/// PGN cannot escape a brace, and many programs take a line that begins with `[` for a new game.
fn as_comment(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('{', "｛")
        .replace('}', "｝")
}

impl Record {
    /// The game as PGN, with its marks, comments and side lines.
    pub fn write_pgn(&self) -> Result<String, Failure> {
        let variant = self.variant();
        let first: Player = variant.first_player()?;
        let start: &[u64] = &self.node(Record::START).turn.after;
        let position: String = variant.game().write_state(start)?;
        let result: &str = match self.score() {
            Some(Score::Won(winner)) if winner == first => "1-0",
            Some(Score::Won(_)) => "0-1",
            Some(Score::Drawn) => "1/2-1/2",
            None => "*",
        };
        let date: String = match self.details().get(GameField::Date).trim() {
            "" => "????.??.??".to_owned(),
            date => with_separator(date, '-', "."),
        };
        let options: Vec<String> = variant
            .game()
            .options()
            .0
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        let options: String = options.join(", ");
        let resignation: Option<NodeId> = self.closing_resignation();
        let mut tags: Vec<(&str, &str)> = vec![
            ("Event", self.details().get(GameField::Event)),
            ("Site", ""),
            ("Date", &date),
            ("Round", ""),
            ("White", self.details().get(GameField::Name(first))),
            ("Black", self.details().get(GameField::Name(first.other()))),
            ("Result", result),
            ("Variant", variant.id()),
            // The reader may not have this variant, or have another under its id.
            ("Game", &variant.game().plugin().manifest.name),
            ("Options", &options),
            ("FEN", &position),
        ];
        tags.extend(resignation.map(|_| ("Termination", RESIGNATION)));
        let skipped_turns: u32 = (variant.game().setup(start)?.mover != first).into();
        let turns: String = self.write_in(&Style {
            skipped_turns,
            escape: as_comment,
            unwritten: resignation,
        });
        let tags: String = tags.into_iter().map(|(name, value)| write_tag(name, value)).collect();
        Ok(format!("{tags}\n{}\n\n", format!("{turns} {result}").trim_start()))
    }

    /// The resignation that ends the main line, which is a tag in PGN; unless side lines need it to branch from.
    fn closing_resignation(&self) -> Option<NodeId> {
        let Some(Token::Turn(last)) = self.tokens().pop() else {
            return None;
        };
        let node: &Node = self.node(last);
        node.resigned().map(|_| last)
    }
}

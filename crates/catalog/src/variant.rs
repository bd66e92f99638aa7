//! A variant with everything resolved.

use crate::look::Look;
use std::cmp::Reverse;
use tablas_loader::{Failure, Game, State};
use tablas_rules::{Kind, OptionValue, Player};
use tablas_text::{Message, Translated, message};
use toml_edit::{DocumentMut, Item, Table, value};

/// The longest game.
pub const MOST_TURNS: u32 = 100_000;

/// A name goes into menus, captions and sentences, so one with more characters than this is shortened.
const LONGEST_NAME: usize = 1_000;

pub(crate) fn as_name(text: &str) -> String {
    tablas_files::excerpt(text.trim(), LONGEST_NAME).into_owned()
}

/// The host's rules for ending games that go round in circles. 0 switches either off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draws {
    /// The occurrence of a position that draws.
    pub repetitions: u32,
    /// Both players' turns together.
    pub turn_limit: u32,
}

impl Default for Draws {
    fn default() -> Draws {
        Draws {
            repetitions: 3,
            turn_limit: 0,
        }
    }
}

/// A game with its options, start, draw rules and look.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub(crate) id: String,
    pub(crate) name: Translated<String>,
    pub(crate) description: Translated<String>,
    pub(crate) game: Game,
    pub(crate) start: State,
    pub(crate) start_position: String,
    pub(crate) draws: Draws,
    pub(crate) look: Look,
}

pub(crate) fn toml_value(option: &OptionValue) -> toml_edit::Value {
    match option {
        OptionValue::Integer(number) => (*number).into(),
        OptionValue::Flag(flag) => (*flag).into(),
        other => other.to_string().into(),
    }
}

impl Variant {
    /// The stem of its file.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name in menus.
    pub fn name(&self) -> &Translated<String> {
        &self.name
    }

    /// A sentence or two; it may be empty.
    pub fn description(&self) -> &Translated<String> {
        &self.description
    }

    /// The rules.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where games begin. The game is not over there.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// The start, as text.
    pub fn start_position(&self) -> &str {
        &self.start_position
    }

    /// The draw rules.
    pub fn draws(&self) -> Draws {
        self.draws
    }

    /// How it is shown.
    pub fn look(&self) -> &Look {
        &self.look
    }

    /// What it calls a player.
    pub fn side(&self, player: Player) -> Message {
        match player {
            Player::White => message!("side-white"),
            Player::Black => message!("side-black"),
        }
    }

    /// What it calls a kind of piece.
    pub fn piece_name(&self, kind: u8) -> Message {
        let kind: Option<&Kind> = self.look.kinds.get(usize::from(kind));
        Message::verbatim(kind.map_or("", |kind| &kind.name))
    }

    /// The same with other draw rules.
    #[must_use]
    pub fn with_draws(&self, draws: Draws) -> Variant {
        Variant { draws, ..self.clone() }
    }

    /// The same under another id and name.
    #[must_use]
    pub fn renamed(&self, id: String, name: Translated<String>) -> Variant {
        Variant {
            id,
            name,
            ..self.clone()
        }
    }

    /// Whether games of the two go the same way, however they look.
    pub fn plays_like(&self, other: &Variant) -> bool {
        self.game == other.game && self.start == other.start && self.draws == other.draws
    }

    /// Who moves first from its start.
    pub fn first_player(&self) -> Result<Player, Failure> {
        Ok(self.game.setup(&self.start)?.mover)
    }

    /// Whether a puzzle that is a win in `turns` in one of the two is the same in the other.
    pub fn shares_wins_in(&self, turns: u16, other: &Variant) -> bool {
        let plies: u32 = 2 * u32::from(turns);
        let room = |variant: &Variant| {
            if variant.draws.turn_limit == 0 {
                plies
            } else {
                variant.draws.turn_limit
            }
        };
        self.game == other.game && room(self).min(plies) == room(other).min(plies)
    }

    /// The same without the host's draws, as counts take it.
    #[must_use]
    pub fn without_draws(&self) -> Variant {
        Variant {
            draws: Draws {
                repetitions: 0,
                turn_limit: 0,
            },
            ..self.clone()
        }
    }

    /// The rules in words, a paragraph each, with the draws and with the pieces' names of this variant.
    pub fn rules_in_words(&self) -> Vec<Message> {
        let mut rules: Vec<String> = self
            .game
            .board()
            .rules
            .iter()
            .map(|rule| self.in_own_words(rule))
            .collect();
        let Draws {
            repetitions,
            turn_limit,
        } = self.draws;
        let repeated = (repetitions > 0).then(|| format!("when a position occurs {repetitions} times"));
        let limited = (turn_limit > 0).then(|| format!("after {turn_limit} turns in all"));
        let draws: Vec<String> = repeated.into_iter().chain(limited).collect();
        rules.extend((!draws.is_empty()).then(|| format!("The game is drawn {}.", draws.join(", or "))));
        rules.into_iter().map(Message::verbatim).collect()
    }

    /// A plugin's text, with the names that this variant gives the pieces.
    pub fn in_own_words(&self, text: &str) -> String {
        let mut kinds: Vec<(&Kind, &Kind)> = self.game.board().kinds.iter().zip(&self.look.kinds).collect();
        kinds.retain(|(plain, _)| !plain.name.is_empty());
        // One name may begin with another. Each is replaced once, since a new name may be another piece's old one.
        kinds.sort_by_key(|(plain, _)| Reverse(plain.name.len()));
        let mut reworded = String::new();
        let mut rest: &str = text;
        let mut in_word: bool = false;
        while let Some(symbol) = rest.chars().next() {
            if let Some((plain, own)) = kinds
                .iter()
                .find(|(plain, _)| !in_word && rest.starts_with(&plain.name))
            {
                reworded.push_str(&own.name);
                rest = &rest[plain.name.len()..];
                in_word = true;
            } else {
                reworded.push(symbol);
                rest = &rest[symbol.len_utf8()..];
                in_word = symbol.is_alphanumeric();
            }
        }
        reworded
    }

    /// Everything about it, with nothing left to a parent or a default.
    fn to_table(&self) -> Table {
        let mut table = Table::new();
        table["name"] = value(self.name.original());
        if !self.description.original().is_empty() {
            table["description"] = value(self.description.original());
        }
        let manifest = self.game.plugin().manifest();
        table["plugin"] = value(&manifest.id);
        let option = |name: &str| Some((name.to_owned(), toml_value(self.game.options().0.get(name)?)));
        table["rules"] = Item::Table(manifest.options.iter().filter_map(|spec| option(&spec.name)).collect());
        table["start"] = Item::Table([("position", &self.start_position)].into_iter().collect());
        let draws = [
            ("repetitions", self.draws.repetitions),
            ("turn_limit", self.draws.turn_limit),
        ];
        table["draws"] = Item::Table(draws.into_iter().map(|(key, count)| (key, i64::from(count))).collect());
        let look = self.look.to_table(self.game.board());
        if !look.is_empty() {
            table["look"] = Item::Table(look);
        }
        table
    }

    /// One self-contained variant file.
    pub fn export(&self) -> String {
        DocumentMut::from(self.to_table()).to_string()
    }

    /// The `[variant]` table of a game or puzzle file.
    pub fn embedded(&self) -> String {
        let (mut table, mut document) = (self.to_table(), DocumentMut::new());
        table["id"] = value(&self.id);
        table["revision"] = value(i64::from(self.game.plugin().manifest().revision));
        document["variant"] = Item::Table(table);
        document.to_string()
    }
}

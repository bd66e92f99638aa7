//! Who played a game, where and when, and the result that was written down.

use crate::score::Score;
use tablas_rules::Player;

/// One of the things that are noted about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameField {
    /// The name of a player.
    Name(Player),
    /// The occasion.
    Event,
    /// When it was played, in any words.
    Date,
}

impl GameField {
    /// In the order of a form.
    pub const ALL: [GameField; 4] = [
        GameField::Name(Player::White),
        GameField::Name(Player::Black),
        GameField::Event,
        GameField::Date,
    ];

    /// Its key in a game's file.
    pub fn key(self) -> &'static str {
        match self {
            GameField::Name(player) => player.id(),
            GameField::Event => "event",
            GameField::Date => "date",
        }
    }
}

/// All that is noted about a game. A text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// By the player's index.
    names: [String; 2],
    event: String,
    date: String,
    score: Option<Score>,
}

impl Details {
    /// One text.
    pub fn get(&self, field: GameField) -> &str {
        match field {
            GameField::Name(player) => &self.names[player.index()],
            GameField::Event => &self.event,
            GameField::Date => &self.date,
        }
    }

    /// Replaces one text.
    pub fn set(&mut self, field: GameField, text: impl Into<String>) {
        match field {
            GameField::Name(player) => self.names[player.index()] = text.into(),
            GameField::Event => self.event = text.into(),
            GameField::Date => self.date = text.into(),
        }
    }

    /// The result that was written down, as after a loss on time. It ends no game, and no verdict rests on it.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// Replaces that result.
    pub fn set_score(&mut self, score: Option<Score>) {
        self.score = score;
    }
}

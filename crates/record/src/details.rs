//! Who played a game, where and when, and the result that was written down.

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

    fn index(self) -> usize {
        match self {
            GameField::Name(player) => player.index(),
            GameField::Event => 2,
            GameField::Date => 3,
        }
    }
}

/// A result as people write it down, without its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// This player won.
    Won(Player),
    /// Nobody did.
    Drawn,
}

impl Score {
    /// Every result.
    pub const ALL: [Score; 3] = [Score::Won(Player::White), Score::Won(Player::Black), Score::Drawn];

    /// Its word in a game's file.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Score::Won(player) => player.id(),
            Score::Drawn => "draw",
        }
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Score::Won(player) => write!(f, "{player} won"),
            Score::Drawn => f.write_str("Drawn"),
        }
    }
}

/// All that is noted about a game. A text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    texts: [String; 4],
    score: Option<Score>,
}

impl Details {
    /// One text.
    pub fn get(&self, detail: GameField) -> &str {
        &self.texts[detail.index()]
    }

    /// Replaces one text.
    pub fn set(&mut self, detail: GameField, text: impl Into<String>) {
        self.texts[detail.index()] = text.into();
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

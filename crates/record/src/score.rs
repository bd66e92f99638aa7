//! A result as people write it down.

use tablas_catalog::Variant;
use tablas_rules::Player;
use tablas_text::{Message, message};

/// The result of a game, without its reason.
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

    /// In words, with the variant's name for the winning side.
    pub fn message(self, variant: &Variant) -> Message {
        match self {
            Score::Won(winner) => message!("score-won", winner = variant.side(winner)),
            Score::Drawn => message!("score-drawn"),
        }
    }
}

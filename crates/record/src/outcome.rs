//! How a game ended.

use crate::score::Score;
use serde::{Deserialize, Serialize};
use tablas_catalog::Variant;
use tablas_rules::{Player, Status};
use tablas_text::{Message, message};

/// Why a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EndReason {
    /// By one of the game's own endings.
    Rules {
        /// Its place among the game's endings.
        ending: u8,
        /// The plugin's id for it.
        id: String,
    },
    /// A player gave up.
    Resignation {
        /// Who did.
        loser: Player,
    },
    /// A position occurred as often as the variant allows.
    Repetition {
        /// How often.
        times: u32,
    },
    /// The game reached the variant's turn limit.
    TurnLimit {
        /// Both players' turns together.
        turns: u32,
    },
    /// The lab stopped a game of a variant that has no turn limit.
    LabLimit {
        /// Both players' turns together.
        turns: u32,
    },
}

/// Who won a game, and why it ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    winner: Option<Player>,
    reason: EndReason,
}

impl Outcome {
    /// The game's own ending, if it has come.
    pub fn of(variant: &Variant, status: Status) -> Option<Outcome> {
        let Status::Over { winner, ending } = status else {
            return None;
        };
        let id: String = variant.game().board().endings[usize::from(ending)].id.clone();
        Some(Outcome {
            winner,
            reason: EndReason::Rules { ending, id },
        })
    }

    /// The draw of a game that the lab stops after so many turns.
    pub fn lab_limit(turns: u32) -> Outcome {
        Outcome::draw(EndReason::LabLimit { turns })
    }

    pub(crate) fn resignation(loser: Player) -> Outcome {
        Outcome {
            winner: Some(loser.other()),
            reason: EndReason::Resignation { loser },
        }
    }

    pub(crate) fn draw(reason: EndReason) -> Outcome {
        Outcome { winner: None, reason }
    }

    /// Nobody, in a draw.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// The result without its reason.
    pub fn score(&self) -> Score {
        self.winner.map_or(Score::Drawn, Score::Won)
    }

    /// Why the game ended.
    pub fn reason(&self) -> &EndReason {
        &self.reason
    }

    /// The reason as JSON and CSV name it.
    pub fn reason_id(&self) -> &str {
        match &self.reason {
            EndReason::Rules { id, .. } => id,
            EndReason::Resignation { .. } => "resignation",
            EndReason::Repetition { .. } => "repetition",
            EndReason::TurnLimit { .. } => "turn-limit",
            EndReason::LabLimit { .. } => "lab-limit",
        }
    }

    /// The reason as a clause. `variant` is the one that the game was played under.
    pub fn reason_message(&self, variant: &Variant) -> Message {
        match self.reason {
            EndReason::Rules { ending, .. } => variant.game().ending(ending),
            EndReason::Resignation { loser } => message!("outcome-resignation", loser = variant.side(loser)),
            EndReason::Repetition { times } => message!("outcome-repetition", times),
            EndReason::TurnLimit { turns } => message!("outcome-turn-limit", turns),
            EndReason::LabLimit { turns } => message!("outcome-lab-limit", turns),
        }
    }

    /// Who won and why, as a sentence without its full stop.
    pub fn message(&self, variant: &Variant) -> Message {
        let reason: Message = self.reason_message(variant);
        match self.winner {
            Some(winner) => message!("outcome-win", winner = variant.side(winner), reason),
            None => message!("outcome-draw", reason),
        }
    }
}

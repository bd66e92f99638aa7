//! What the solver of a puzzle is told.

use tablas_text::{Message, Say};

/// What came of a try. Turns are in notation.
#[derive(Clone, Debug, Say)]
#[allow(
    missing_docs,
    reason = "each variant's message says what it is, and its fields are the arguments"
)]
pub enum Remark {
    #[say("app-puzzle-unsound")]
    Unsound,
    #[say("app-puzzle-good")]
    Good { player: Message, answer: String },
    #[say("app-puzzle-solved")]
    Solved { outcome: Message },
    #[say("app-puzzle-ends-badly")]
    EndsBadly { tried: String, outcome: Message },
    #[say("app-puzzle-answer-ends-it")]
    AnswerEndsIt {
        tried: String,
        answer: String,
        outcome: Message,
    },
    #[say("app-puzzle-too-slow")]
    TooSlow { tried: String, answer: String, turns: u16 },
    #[say("app-puzzle-not-at-once")]
    NotAtOnce { tried: String },
    #[say("app-puzzle-holds")]
    Holds { tried: String, turns: u16 },
    #[say("app-puzzle-does-not-hold")]
    DoesNotHold {
        tried: String,
        player: Message,
        line: String,
    },
}

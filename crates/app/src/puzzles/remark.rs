//! What the solver of a puzzle is told.

use tablas_text::{Message, Say};

/// The task, a hint, or what came of a try. Turns and sites are in notation.
#[derive(Clone, Debug, Say)]
#[allow(
    missing_docs,
    reason = "each variant's message says what it is, and its fields are the arguments"
)]
pub enum Remark {
    #[say("app-puzzle-task")]
    Task { player: Message, turns: u16 },
    #[say("app-puzzle-try-again")]
    TryAgain { player: Message, turns: u16 },

    #[say("app-puzzle-unsound")]
    Unsound { turns: u16 },
    #[say("app-puzzle-hint-piece")]
    LookAt { site: String },
    #[say("app-puzzle-hint-new-piece")]
    NewPiece,
    #[say("app-puzzle-hint-step")]
    BeginWith { step: String },
    #[say("app-puzzle-hint-line")]
    WholeLine { line: String },

    #[say("app-puzzle-good")]
    Good {
        player: Message,
        answer: String,
        turns: u16,
    },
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
    TooSlow { tried: String, answer: String },
}

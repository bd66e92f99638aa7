//! The ways in which a plugin's answers can be wrong.

use crate::domain::AllowedValues;
use serde::{Deserialize, Serialize};
use tablas_text::{Message, Say};

/// What a plugin did that the host cannot go on from. A `reason` is the plugin's own, or the JSON parser's.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Misconduct {
    // Any call.
    #[say("misconduct-call-failed")]
    CallFailed { reason: String },
    #[say("misconduct-no-reason")]
    CallFailedWithoutReason,
    #[say("misconduct-unreadable-answer")]
    UnreadableAnswer { reason: String },
    #[say("misconduct-state-length")]
    StateLength,
    #[say("misconduct-unknown-site")]
    UnknownSite { site: u16, count: usize },
    #[say("misconduct-unknown-kind")]
    UnknownKind { kind: u8, count: usize },

    // The manifest and the options.
    #[say("misconduct-unreadable-manifest")]
    UnreadableManifest { reason: String },
    #[say("misconduct-bad-id")]
    BadId { id: String },
    #[say("misconduct-bad-default")]
    BadDefault {
        option: String,
        default: String,
        allowed: AllowedValues,
    },
    #[say("misconduct-unreadable-options")]
    UnreadableOptions { reason: String },

    // The description.
    #[say("misconduct-count")]
    CountOutOfRange {
        counted: Counted,
        count: usize,
        most: usize,
    },
    #[say("misconduct-no-ground")]
    NoSiteOnLevelZero,
    #[say("misconduct-support-not-lower")]
    SupportNotLower { site: String },
    #[say("misconduct-far-coordinate")]
    FarCoordinate { limit: u16 },
    #[say("misconduct-bad-symmetry")]
    BadSymmetry,
    #[say("misconduct-wording-counts")]
    WordingChangesCounts,

    // The hot calls.
    #[say("misconduct-unknown-status")]
    UnknownStatus { code: u64 },
    #[say("misconduct-no-step")]
    NoStep,
    #[say("misconduct-list-too-long")]
    ListTooLong { length: usize },
    #[say("misconduct-too-many-turns")]
    TooManyTurns,
    #[say("misconduct-ragged-list")]
    RaggedList { length: usize, stride: usize },
    #[say("misconduct-turn-too-long")]
    TurnTooLong { limit: usize },
    #[say("misconduct-unknown-glance")]
    UnknownGlance,
    #[say("misconduct-playout-too-long")]
    PlayoutTooLong { turns: u32, limit: u32 },

    // The queries.
    #[say("misconduct-setup-does-not-fit")]
    SetupDoesNotFit,
    #[say("misconduct-no-fault")]
    RefusalWithoutFault,
    #[say("misconduct-read-unlisted-step")]
    ReadUnlistedStep { text: String },
    #[say("misconduct-read-partial-turn")]
    ReadPartialTurn { text: String },
    #[say("misconduct-other-gestures")]
    GesturesOfOtherSteps,

    // Perfect-play tables.
    #[say("misconduct-unreadable-plan")]
    UnreadablePlan { reason: String },
    #[say("misconduct-negative-time")]
    NegativeTime,
    #[say("misconduct-unreadable-totals")]
    UnreadableTotals { reason: String },
    #[say("misconduct-totals-overflow")]
    TotalsOverflow,
    #[say("misconduct-unknown-value")]
    UnknownValue { code: u32 },
}

/// What a description has a limited number of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counted {
    /// The words of a state.
    Words,
    /// Sites.
    Sites,
    /// Kinds of piece.
    Kinds,
    /// Phases of a turn.
    Phases,
    /// Endings.
    Endings,
}

/// As the key by which a message picks its sentence.
impl Say for Counted {
    fn message(&self) -> Message {
        Message::verbatim(match self {
            Counted::Words => "words",
            Counted::Sites => "sites",
            Counted::Kinds => "kinds",
            Counted::Phases => "phases",
            Counted::Endings => "endings",
        })
    }
}

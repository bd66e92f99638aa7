//! Why a list of turns was not read to its end.

use crate::record::RecordError;
use std::fmt;
use std::ops::Range;
use tablas_loader::Refusal;
use tablas_text::{Message, Say};

/// A fault of a list, and where it lies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ListError {
    span: Range<usize>,
    fault: ListFault,
}

impl ListError {
    pub(super) fn new(span: Range<usize>, fault: ListFault) -> ListError {
        ListError { span, fault }
    }

    /// The bytes at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong with them.
    pub fn fault(&self) -> &ListFault {
        &self.fault
    }
}

impl Say for ListError {
    fn message(&self) -> Message {
        self.fault.message()
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

/// What can be wrong with a list.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum ListFault {
    /// A `}` stands outside any comment.
    #[say("list-stray-brace")]
    StrayBrace,
    /// A `)` stands outside any side line.
    #[say("list-stray-bracket")]
    StrayBracket,
    /// A comment has no end.
    #[say("list-unclosed-comment")]
    UnclosedComment,
    /// A side line has no end.
    #[say("list-unclosed-side-line")]
    UnclosedSideLine,
    /// A side line has no turn to stand in place of.
    #[say("list-side-line-before-turn")]
    SideLineBeforeTurn,
    /// A number without a dot does not follow on from the last.
    #[say("list-number-out-of-order")]
    NumberOutOfOrder {
        /// The number before.
        last: u32,
        /// The number at fault.
        number: u32,
    },
    /// A mark has no turn to judge.
    #[say("list-mark-before-turn")]
    MarkBeforeTurn {
        /// As it was written.
        mark: String,
    },
    /// A turn has too many marks.
    #[say("list-too-many-marks")]
    TooManyMarks {
        /// The most that it may have.
        limit: usize,
    },
    /// More turns follow the result.
    #[say("list-goes-on")]
    GoesOn {
        /// As it was written.
        result: String,
    },
    /// A turn cannot be played.
    #[say("list-unplayable-turn")]
    UnplayableTurn {
        /// As the list numbers it.
        number: u32,
        /// The beginning of its text.
        turn: String,
        /// Why not.
        reason: TurnFault,
    },
    /// The text is one turn, which cannot be played. A number would be taken for its place in the game.
    #[say("list-unplayable-alone")]
    UnplayableAlone {
        /// The beginning of its text.
        turn: String,
        /// Why not.
        reason: TurnFault,
    },
    /// The record cannot take what is no turn, such as a side line.
    Record(RecordError),
}

/// Why one turn of a list cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum TurnFault {
    /// The rules do not allow it.
    Refused(#[from] Refusal),
    /// The record cannot take it.
    Record(#[from] RecordError),
}

//! Why a line of UGI could not be used.

use std::fmt;
use std::ops::RangeInclusive;
use tablas_engine::EngineError;
use tablas_loader::{Failure, Refusal};
use tablas_record::RecordError;

/// It is told in an `info string`. That is part of the protocol, so its words are in no catalogue.
#[derive(Debug, thiserror::Error)]
pub(crate) enum UgiError {
    Plugin(#[from] Failure),
    Refused(#[from] Refusal),
    Record(#[from] RecordError),
    Engine(#[from] EngineError),
    LineTooLong {
        megabytes: u64,
    },
    NotUnderstood {
        line: String,
    },
    OutOfRange {
        option: String,
        value: String,
        range: RangeInclusive<usize>,
    },
    BadSeed {
        value: String,
    },
    HashRefused {
        reason: EngineError,
        megabytes: usize,
    },
    NoStart,
    BadTurn {
        number: usize,
        turn: String,
        reason: Box<UgiError>,
    },
    UnknownQuery {
        question: String,
    },
    NeedsNumber {
        word: String,
    },
    UnknownLimit {
        word: String,
    },
    NoPosition,
    NoThread(std::io::Error),
}

impl fmt::Display for UgiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            UgiError::Plugin(failure) => failure.fmt(f),
            UgiError::Refused(refusal) => refusal.fmt(f),
            UgiError::Record(error) => error.fmt(f),
            UgiError::Engine(error) => error.fmt(f),
            UgiError::LineTooLong { megabytes } => write!(f, "the line is too long; the limit is {megabytes} MB"),
            UgiError::NotUnderstood { line } => write!(f, "`{line}` is not understood"),
            UgiError::OutOfRange { option, value, range } => {
                write!(
                    f,
                    "{option} is {value}; it must be {} to {}",
                    range.start(),
                    range.end()
                )
            }
            UgiError::BadSeed { value } => write!(f, "seed is {value}; it must be a whole number from 0"),
            UgiError::HashRefused { reason, megabytes } => write!(f, "{reason}; hash stays at {megabytes}"),
            UgiError::NoStart => write!(f, "`position` needs `startpos` or `fen`"),
            UgiError::BadTurn { number, turn, reason } => {
                write!(f, "turn {number}, `{turn}`, cannot be played: {reason}")
            }
            UgiError::UnknownQuery { question } => {
                write!(
                    f,
                    "there is no query `{question}`; there are p1turn, gameover and result"
                )
            }
            UgiError::NeedsNumber { word } => write!(f, "`{word}` needs a number"),
            UgiError::UnknownLimit { word } => write!(f, "`go` does not take `{word}`"),
            UgiError::NoPosition => write!(f, "the last `position` was refused, so there is none to search"),
            UgiError::NoThread(error) => write!(f, "no thread could be started: {error}"),
        }
    }
}

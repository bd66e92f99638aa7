//! A broken promise, and how to meet it again.

use crate::failure::{Failure, OpenError};
use crate::text::Refusal;
use std::fmt;
use tablas_rules::Options;

/// What a plugin did wrong.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Breach {
    /// A promise of the interface does not hold.
    #[error("this does not hold: {0}")]
    Promise(String),
    /// It refused something that it must accept.
    #[error("it refuses what it made itself: {0}")]
    Refused(Refusal),
    /// It has no game for its own defaults, or failed to open one.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// One of its calls failed.
    #[error(transparent)]
    Failed(#[from] Failure),
}

impl From<Refusal> for Breach {
    fn from(refusal: Refusal) -> Breach {
        match refusal {
            Refusal::Plugin(failure) => Breach::Failed(failure),
            faults => Breach::Refused(faults),
        }
    }
}

pub(super) fn require(holds: bool, promise: impl fmt::Display) -> Result<(), Breach> {
    if holds {
        Ok(())
    } else {
        Err(Breach::Promise(promise.to_string()))
    }
}

/// A breach, with the options, the position and the seed that show it.
#[derive(Clone, Debug)]
pub struct Nonconformity {
    breach: Breach,
    options: Options,
    position: Option<String>,
    seed: u64,
}

impl Nonconformity {
    pub(super) fn new(breach: Breach, position: Option<String>, seed: u64) -> Nonconformity {
        let named_already: bool = matches!(&breach, Breach::Failed(failure) if failure.has_position());
        Nonconformity {
            breach,
            options: Options::default(),
            position: position.filter(|_| !named_already),
            seed,
        }
    }

    pub(super) fn with_options(self, options: &Options) -> Nonconformity {
        Nonconformity {
            options: options.clone(),
            ..self
        }
    }
}

impl fmt::Display for Nonconformity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.breach)?;
        if let Some(position) = &self.position {
            write!(f, "\n  position: {position}")?;
        }
        if !self.options.0.is_empty() {
            write!(f, "\n  options: {}", in_words(&self.options))?;
        }
        write!(f, "\n  seed: {}", self.seed)
    }
}

impl std::error::Error for Nonconformity {}

pub(super) fn in_words(options: &Options) -> String {
    let settings: Vec<String> = options
        .0
        .iter()
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    settings.join(", ")
}

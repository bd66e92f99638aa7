//! A broken promise, and how to meet it again.

use super::promise::Promise;
use crate::failure::{DETAIL_SEPARATOR, Failure};
use crate::refusal::{OpenError, Refusal};
use std::fmt;
use tablas_rules::Options;
use tablas_text::{Language, Message, Say, message};

/// What a plugin did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum Breach {
    /// A promise of the interface does not hold.
    #[say("conformance-broken")]
    Broken {
        /// Which one.
        promise: Promise,
    },
    /// It refused something that it must accept.
    #[say("conformance-refuses-its-own")]
    Refused {
        /// What it said.
        refusal: Refusal,
    },
    /// It has no game for its own defaults, or failed to open one.
    Open(#[from] OpenError),
    /// One of its calls failed.
    Failed(#[from] Failure),
}

impl From<Promise> for Breach {
    fn from(promise: Promise) -> Breach {
        Breach::Broken { promise }
    }
}

impl From<Refusal> for Breach {
    fn from(refusal: Refusal) -> Breach {
        match refusal {
            Refusal::Plugin(failure) => Breach::Failed(failure),
            refusal => Breach::Refused { refusal },
        }
    }
}

pub(super) fn require(holds: bool, promise: Promise) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(promise.into()) }
}

/// A breach, with the options, the position, the language and the seed that show it.
#[derive(Clone, Debug)]
pub struct Nonconformity {
    breach: Box<Breach>,
    seed: u64,
    options: Options,
    position: Option<Message>,
    language: Option<Language>,
}

impl Nonconformity {
    pub(super) fn new(breach: Breach, seed: u64) -> Nonconformity {
        Nonconformity {
            breach: Box::new(breach),
            seed,
            options: Options::default(),
            position: None,
            language: None,
        }
    }

    /// What the plugin did wrong.
    pub fn breach(&self) -> &Breach {
        &self.breach
    }

    pub(super) fn with_options(mut self, options: &Options) -> Nonconformity {
        self.options = options.clone();
        self
    }

    pub(super) fn in_position(mut self, position: Message) -> Nonconformity {
        let is_named_already: bool = matches!(self.breach(), Breach::Failed(failure) if failure.has_position());
        if !is_named_already {
            self.position = Some(position);
        }
        self
    }

    pub(super) fn in_language(mut self, language: Language) -> Nonconformity {
        self.language = Some(language);
        self
    }
}

impl Say for Nonconformity {
    fn message(&self) -> Message {
        let mut lines: Vec<Message> = vec![self.breach.message()];
        if let Some(position) = &self.position {
            lines.push(message!("plugin-detail-position", position));
        }
        if !self.options.0.is_empty() {
            lines.push(message!(
                "conformance-detail-options",
                options = assignments(&self.options)
            ));
        }
        if let Some(language) = self.language {
            lines.push(message!("conformance-detail-language", language = language.tag()));
        }
        lines.push(message!("conformance-detail-seed", seed = self.seed));
        Message::joined(DETAIL_SEPARATOR, lines)
    }
}

impl fmt::Display for Nonconformity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Nonconformity {}

/// Each option as in a variant file.
pub(super) fn assignments(options: &Options) -> Vec<String> {
    options
        .0
        .iter()
        .map(|(name, value)| format!("{name} = {value}"))
        .collect()
}

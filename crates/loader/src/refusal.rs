//! What the rules say no to, as is their right.

use crate::failure::Failure;
use std::fmt;
use tablas_rules::Site;
use tablas_text::{Message, Say, message};

/// No position or turn is longer than this many bytes.
pub const LONGEST_TEXT: usize = 65_536;

/// Why a game could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum OpenError {
    /// The plugin has no game for these options.
    #[say("plugin-refuses-options")]
    Refused {
        /// Its id.
        plugin: String,
        /// Its reason, in its own words.
        why: Message,
    },
    /// The plugin failed.
    Plugin(#[from] Failure),
}

/// One reason why a setup cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFault {
    /// What was found and what would do.
    pub message: Message,
    /// The sites for the editor to mark.
    pub sites: Vec<Site>,
}

impl Say for SetupFault {
    fn message(&self) -> Message {
        self.message.clone()
    }
}

/// Why text or a setup was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The text is longer than [`LONGEST_TEXT`].
    TooLong {
        /// Its bytes.
        length: usize,
    },
    /// No turn can follow the end of the game.
    GameOver,
    /// The text is no position, or no legal turn, for the reason that the plugin gives.
    Text(Message),
    /// The rules found these faults in the setup. There is at least one.
    Faults(Vec<SetupFault>),
    /// The plugin itself failed.
    Plugin(Failure),
}

impl Refusal {
    /// Each thing that is wrong.
    pub fn faults(self) -> Vec<SetupFault> {
        match self {
            Refusal::Faults(faults) => faults,
            whole => vec![SetupFault {
                message: whole.message(),
                sites: Vec::new(),
            }],
        }
    }
}

impl Say for Refusal {
    fn message(&self) -> Message {
        match self {
            Refusal::TooLong { length } => message!("refusal-too-long", length, limit = LONGEST_TEXT),
            Refusal::GameOver => message!("refusal-game-over"),
            Refusal::Text(why) => why.clone(),
            Refusal::Faults(faults) => one_after_another(faults),
            Refusal::Plugin(failure) => failure.message(),
        }
    }
}

/// Halving the list keeps the message shallow, however many faults there are.
fn one_after_another(faults: &[SetupFault]) -> Message {
    match faults {
        [] => Message::verbatim(""),
        [only] => only.message(),
        _ => {
            let (earlier, later) = faults.split_at(faults.len() / 2);
            message!(
                "refusal-also",
                earlier = one_after_another(earlier),
                later = one_after_another(later)
            )
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        Refusal::Plugin(failure)
    }
}

/// `text` without the space around it, unless it is too long to be a position or a turn.
pub(crate) fn bounded(text: &str) -> Result<&str, Refusal> {
    match text.len() {
        ..=LONGEST_TEXT => Ok(text.trim()),
        length => Err(Refusal::TooLong { length }),
    }
}

//! Why the engine could not do its work.

use tablas_loader::Failure;
use tablas_text::{Message, Say, message};

/// Why a search, a proof or a count gave no answer.
#[derive(Clone, Debug, thiserror::Error)]
pub enum EngineError {
    /// The plugin failed.
    Plugin(#[from] Failure),
    /// A turn was asked for in a game that has ended.
    GameOver {
        /// How it ended.
        outcome: Message,
    },
    /// The system would not give the memory.
    Memory {
        /// What was asked for.
        megabytes: usize,
    },
    /// The system would not give the threads.
    Threads {
        /// How many there were, the calling one included.
        started: usize,
        /// What was asked for.
        wanted: usize,
        /// The system's reason, in its own words.
        reason: String,
    },
}

impl Say for EngineError {
    fn message(&self) -> Message {
        match self {
            EngineError::Plugin(failure) => Message::verbatim(failure.to_string()),
            EngineError::GameOver { outcome } => message!("engine-game-over", outcome),
            EngineError::Memory { megabytes } => message!("engine-no-memory", megabytes),
            EngineError::Threads {
                started,
                wanted,
                reason,
            } => message!("engine-no-threads", started, wanted, reason),
        }
    }
}

impl std::fmt::Display for EngineError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

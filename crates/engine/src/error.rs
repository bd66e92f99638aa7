//! Why the engine could not do its work.

use tablas_loader::Failure;
use tablas_text::{Message, Say};

/// Why a search, a proof or a count gave no answer.
#[derive(Clone, Debug, Say, thiserror::Error)]
pub enum EngineError {
    /// The plugin failed.
    Plugin(#[from] Failure),
    /// A turn was asked for in a game that has ended.
    #[say("engine-game-over")]
    GameOver {
        /// How it ended.
        outcome: Message,
    },
    /// The system would not give the memory.
    #[say("engine-no-memory")]
    Memory {
        /// What was asked for.
        megabytes: usize,
    },
    /// The system would not give the threads.
    #[say("engine-no-threads")]
    Threads {
        /// How many there were, the calling one included.
        started: usize,
        /// What was asked for.
        wanted: usize,
        /// The system's reason, in its own words.
        reason: String,
    },
}

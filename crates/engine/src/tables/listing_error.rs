//! Why the positions that can be reached were not listed.

use crate::error::EngineError;
use tablas_loader::Failure;
use tablas_text::Say;

/// Why the positions that can be reached were not listed.
#[derive(Clone, Debug, Say, thiserror::Error)]
pub enum ListingError {
    /// There are more than the memory holds.
    #[say("engine-listing-too-many-positions")]
    TooManyPositions {
        /// How many there may be.
        limit: u64,
    },
    /// The game is over at its start.
    #[say("engine-listing-game-over")]
    GameOver,
    /// The user stopped it.
    #[say("engine-listing-cancelled")]
    Cancelled,
    /// The plugin failed, or the memory ran out.
    Engine(#[from] EngineError),
}

impl From<Failure> for ListingError {
    fn from(failure: Failure) -> ListingError {
        ListingError::Engine(failure.into())
    }
}

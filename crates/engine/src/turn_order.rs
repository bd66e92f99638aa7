//! The order in which a position's turns are tried, for alpha-beta and the prover alike.

use tablas_loader::{Failure, Game, Successors};

/// The turns of a position that are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TriedTurns {
    All,
    /// Those that the plugin preselects.
    Likely,
}

impl TriedTurns {
    /// Replaces `out` with those of `state`. Of likely ones there are at `most` so many.
    #[inline]
    pub fn fill(self, game: &Game, state: &[u64], most: u32, out: &mut Successors) -> Result<(), Failure> {
        match self {
            TriedTurns::All => game.successors(state, out),
            TriedTurns::Likely => game.likely_successors(state, most, out),
        }
    }
}

/// A position's turns, and those of them that wait to be tried. A search keeps these to use again.
pub(crate) struct TurnBuffer<Waiting> {
    pub turns: Successors,
    pub waiting: Vec<Waiting>,
}

impl<Waiting> Default for TurnBuffer<Waiting> {
    fn default() -> TurnBuffer<Waiting> {
        TurnBuffer {
            turns: Successors::default(),
            waiting: Vec::new(),
        }
    }
}

/// The indices of `count` turns: the favourite's, if there is one, and then the others in order.
#[inline]
pub(crate) fn favourite_first(favourite: Option<usize>, count: usize) -> impl Iterator<Item = usize> {
    let others = (0..count).filter(move |&index| Some(index) != favourite);
    favourite.into_iter().chain(others)
}

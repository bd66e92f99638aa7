//! How large a game may be.

/// Files, and ranks.
pub(crate) const LONGEST_SIDE: u32 = 19;

/// A piece needs a letter, and `x` is taken.
pub(crate) const MOST_PIECES: usize = 25;

/// Ways to move, for one piece; and leaps, for one way.
pub(crate) const MOST_WAYS: usize = 16;

pub(crate) const MOST_STEPS: usize = 8;
pub(crate) const MOST_AREAS: usize = 32;
pub(crate) const MOST_ENDINGS: usize = 32;

/// Turns from one position. Every search lists them, so a game with more could not be played.
pub(crate) const MOST_TURNS: usize = 200_000;

/// Characters in the name of a piece, an area or an ending.
pub(crate) const LONGEST_NAME: usize = 40;

/// Cells on the largest board.
pub(crate) const MOST_CELLS: u32 = LONGEST_SIDE * LONGEST_SIDE;

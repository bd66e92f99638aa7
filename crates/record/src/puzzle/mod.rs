//! Puzzles, and the files that hold sets of them.
//!
//! Each `[[puzzle]]` is parsed by itself and keeps its text, so damage to one spoils no other, and
//! saving loses nothing that a person wrote.

mod block;
mod claim;
mod inline;
mod set;
mod slot;
mod split;

pub use claim::{Goal, MOST_PUZZLE_TURNS, Puzzle};
pub use set::{PuzzleSet, PuzzleSetError};
pub use slot::Slot;

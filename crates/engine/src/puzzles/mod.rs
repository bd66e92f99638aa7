//! Puzzles: finding them, grading them, and proving what they claim.

mod check;
mod compose;
mod find;

pub use check::{Checked, Refutation, SolutionFlaw, check};
pub use compose::compose;
pub use find::{Found, Quest};

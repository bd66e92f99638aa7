//! Puzzles: finding them, grading them, proving what they claim, showing their answers, and mending them.

mod check;
mod compose;
mod edits;
mod find;
mod lines;
mod repair;

pub use check::{Checked, Refutation, SolutionFlaw, check};
pub use compose::{compose, compose_defence};
pub use edits::PieceEdit;
pub use find::{Found, Quest};
pub use lines::{natural_line, tempting_failure, winning_line};
pub use repair::{Repair, repairs};

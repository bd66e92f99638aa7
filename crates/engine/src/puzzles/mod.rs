//! Puzzles: finding them, grading them, and proving what they claim.

mod check;
mod compose;
mod describe;
mod find;

pub use check::{Checked, Refutation, SolutionFlaw, check};
pub use compose::compose;
pub use describe::{PRINT_PROOF_TIME, describe, describe_refutation, prove_for_print};
pub use find::{Found, Quest};

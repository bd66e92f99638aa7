//! Going over a game, to find where it was decided.

mod findings;
mod judge;
mod passes;

pub use findings::{Mistake, Reviewed};
pub use judge::hint;
pub use passes::review;

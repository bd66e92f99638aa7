//! Going over a game, to find where it was decided.

mod evidence;
mod hint;
mod judge;
mod passes;

pub use evidence::{Mistake, Reviewed};
pub use hint::hint;
pub use passes::review;

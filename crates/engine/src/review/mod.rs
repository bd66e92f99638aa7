//! Going over a game, to find where it was decided.

mod evidence;
mod judge;
mod passes;

pub use evidence::{Mistake, Reviewed};
pub use judge::hint;
pub use passes::review;

//! Putting work aside instead of discarding it.

mod listing;
mod shelf;
mod work;

pub use listing::{KeptEntry, KeptGame, KeptPlace};
pub(crate) use shelf::KeptShelf;
pub(crate) use work::{KeptWork, id_of_kept_draft};

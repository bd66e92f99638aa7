//! Games as people and other programs write them down: turns, perhaps a position and names, but no rules.
//!
//! Each format is read into a `WrittenGame`, whose turns are in the notation of our own lists. `replay` plays one
//! under a variant, and `fit` finds the variants that it could be a game of. [`Transcript`] is the face of all this.

mod abstract_play;
mod agreement;
mod fit;
mod game;
mod heading;
mod pgn;
mod position_line;
mod quoting;
mod replay;
mod replayer;
mod words;
mod written;

pub(crate) use abstract_play::is_json;
pub use agreement::Disagreement;
pub use fit::Fit;
pub use game::Transcript;
pub(crate) use heading::has_numbered_list;
pub(crate) use pgn::write_pgn;
pub use replay::{Contradiction, Replay};

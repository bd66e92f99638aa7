//! PGN, as match runners such as cutegames write it.
//!
//! There, `White` and `1-0` mean the player who moves first in the variant, whatever the colour of the pieces.

mod reader;
mod tag;
mod writer;

pub(super) use reader::read_pgn;
pub(crate) use writer::write_pgn;

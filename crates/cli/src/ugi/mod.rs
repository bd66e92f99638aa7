//! `engine`: the Universal Game Interface, as match runners speak it. It is always in English.
//!
//! A move is one whole turn, and `p1` is the player who moves first in the variant. A line that
//! cannot be used gets an `info string` and changes nothing, except that after a refused `position`
//! there is no position to search.

mod conversation;
mod error;
mod go;
mod options;
mod position;
pub(crate) mod serve;
mod speaker;
mod thinking;

pub use conversation::Ugi;
pub use speaker::Speaker;

//! Perfect-play tables: making their blocks, and looking positions up in them.
//!
//! A plugin that offers a table makes its blocks; for any other game, the positions that can be
//! reached from the start are solved here. Where the blocks are kept is the caller's affair.

mod block_format;
mod block_source;
mod builder;
mod perfect_play;
mod reachable;

pub use block_source::{BlockDamage, BlockSource};
pub use builder::TableBuilder;
pub use perfect_play::PerfectPlay;
pub use reachable::ListingError;

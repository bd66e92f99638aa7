//! Perfect-play tables: making their blocks, and looking positions up in them.
//!
//! A plugin that offers a table makes its blocks; otherwise the positions that can be
//! reached from the start are listed and solved here. Where the blocks are kept is the caller's affair.

mod block_format;
mod block_source;
mod builder;
mod listing_error;
mod perfect_play;
mod position_list;
mod reachable;
mod sampling;
mod walk;

pub use block_source::{BlockDamage, BlockSource};
pub use builder::TableBuilder;
pub use listing_error::ListingError;
pub use perfect_play::PerfectPlay;

//! The plugin's side of the C table, over any [`Plugin`](tablas_rules::Plugin).
//!
//! Every function here relies on the contract in [`crate::abi`]: handles came from `open`, states
//! have the described number of words, and buffers have the stated length.

mod authoring;
mod extensions;
mod guard;
mod handle;
mod opening;
mod perfect_play;
mod queries;
mod reply;
mod table;

pub use table::table_of;

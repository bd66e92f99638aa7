//! `[rules]`: a plugin's options, which may have parts.
//!
//! `merge` puts together what a variant and its ancestors say, `shape` reads that by the plugin's manifest, and `review`
//! shows what the plugin remarks at its place in the files. `write` and `rewrite` go the other way.

mod merge;
mod reading;
mod review;
mod rewrite;
mod rewrite_list;
mod schema;
mod shape;
mod stated;
mod write;

pub(crate) use merge::loose_setting;
pub(crate) use reading::{OptionsReading, read_options};
pub(crate) use schema::rules_schema;
pub use stated::StatedRules;
pub(crate) use write::{rules_table, toml_value};

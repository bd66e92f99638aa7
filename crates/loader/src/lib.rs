//! The host's side of the plugin table: loading libraries, and a safe [`Game`] over their calls.
//!
//! Every index, length and tag that a plugin returns is checked here, so no other crate needs to.
#![allow(unsafe_code)]

mod checks;
pub mod conformance;
mod failure;
mod game;
mod library;
mod loose;
mod plugin;
mod registry;
mod table;
mod text;
mod turns;

pub use failure::{Failure, OpenError};
pub use game::{Game, State};
pub use library::{PROBE_COMMAND, probe};
pub use loose::QUOTES;
pub use plugin::LoadedPlugin;
pub use registry::{BundledPlugin, PluginRegistry};
pub use table::TableProvider;
pub use text::{LONGEST_TEXT, Refusal};
pub use turns::{Successors, Turn};

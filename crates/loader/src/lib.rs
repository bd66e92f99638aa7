//! The host's side of the plugin table: loading libraries, and a safe [`Game`] over their calls.
//!
//! A [`PluginRegistry`] holds each [`LoadedPlugin`], and [`Game::open`] opens one with a set of options. Every index,
//! length and tag that a plugin returns is checked here, so no other crate needs to; one that is wrong is a
//! [`Failure`]. A plugin's words come as messages, which ask the plugin again once the reader's language is known.
#![allow(unsafe_code)]

mod authoring;
mod checks;
pub mod conformance;
#[cfg(not(target_family = "wasm"))]
mod discovery;
mod domain;
mod failure;
mod game;
mod handle;
mod keys;
#[cfg(not(target_family = "wasm"))]
mod library;
mod load_error;
mod loose;
mod misconduct;
mod plugin;
#[cfg(not(target_family = "wasm"))]
mod probe;
mod refusal;
mod registry;
mod reply;
mod state;
mod successors;
mod table;
#[cfg(test)]
mod tests;
mod turn;
mod words;

pub use authoring::{AuthoringHelp, WordedRemark};
pub use domain::AllowedValues;
pub use failure::Failure;
pub use game::{Game, GameSetting, MOST_TURNS_LISTED, PlayoutEnd};
pub use keys::{KeyWords, ManifestKey, alternative_id, alternatives, inner_keys};
pub use load_error::{LibraryFault, LoadError};
pub use loose::QUOTES;
pub use misconduct::{Counted, Misconduct};
pub use plugin::LoadedPlugin;
#[cfg(not(target_family = "wasm"))]
pub use probe::{PROBE_COMMAND, probe};
pub use refusal::{LONGEST_TEXT, OpenError, Refusal, SetupFault};
pub use registry::{BundledPlugin, PluginRegistry};
pub use state::State;
pub use successors::Successors;
pub use table::TableProvider;
pub use turn::Turn;
pub use words::VariantNames;

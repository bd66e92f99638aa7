//! How the games that come with Tablas put their messages into words.
//!
//! A plugin hands the host finished text, so for a game the plugin table is the edge at which words are chosen. Each
//! game has a [`catalogue`] of its own, and speaks through a [`Voice`]: that catalogue in one language, with the names
//! that a variant gives to pieces and sides.

mod grid;
mod manifest;
mod options;
mod voice;
mod worded_option;

pub use grid::grid_refusal;
pub use manifest::WordedManifest;
pub use options::{MissingOption, OptionReader};
pub use voice::{Voice, catalogue};
pub use worded_option::{WordedDomain, WordedOption};

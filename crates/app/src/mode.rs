//! The tabs.

use serde::{Deserialize, Serialize};

/// Which tab is on show. The others keep their state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Playing and studying a game.
    #[default]
    Play,
    /// Setting up a position.
    Edit,
    /// Writing a variant.
    #[serde(rename = "author")]
    Invent,
    /// Solving and managing puzzles.
    Puzzles,
    /// Measuring a variant.
    Lab,
    /// Taking a lesson.
    Learn,
}

impl Mode {
    /// In the order of the tabs.
    pub const ALL: [Mode; 6] = [
        Mode::Play,
        Mode::Edit,
        Mode::Invent,
        Mode::Puzzles,
        Mode::Lab,
        Mode::Learn,
    ];
}

/// Whether a tab is on show. One that is not does no searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visibility {
    Shown,
    Hidden,
}

//! What the user is asked before anything is replaced.

use std::path::PathBuf;
use tablas_record::{Record, Replay, Transcript};
use tablas_text::Message;

/// A choice that is the user's. Until it is answered nothing has changed, so it can be dropped.
pub enum Question {
    /// A record holds several games.
    WhichGame(Vec<Transcript>),
    /// A record does not fit the variant in the player.
    WhichVariant(Box<Misfit>),
    /// The game's file has changed since it was read.
    OverwriteGame(PathBuf),
    /// The same, for the variant being written.
    OverwriteVariant(PathBuf),
}

/// A record that does not fit, and the ways to open it all the same.
pub struct Misfit {
    /// What does not fit.
    pub reason: Message,
    /// The whole game under each variant that it does fit.
    pub fitting: Vec<Record>,
    /// The game under the variant in the player, as far as it goes.
    pub as_it_is: Replay,
}

impl Misfit {
    /// Whether it fits no variant, so that it more likely has a slip in it than other rules.
    pub fn is_a_slip(&self) -> bool {
        self.fitting.is_empty() && self.as_it_is.problem().is_some()
    }

    /// Whether anything of it can be opened under the variant in the player.
    pub fn can_open_as_it_is(&self) -> bool {
        self.as_it_is.problem().is_none() || self.as_it_is.played() > 0
    }
}

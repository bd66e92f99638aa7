//! What a search comes to.

use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use tablas_loader::Turn;

/// A turn, and what the search made of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    /// The turn, and the play expected after it. It is never empty.
    pub line: Vec<Turn>,
    /// For the mover.
    pub verdict: Verdict,
    /// How many turns ahead every line was looked at.
    pub depth: u32,
    /// How many positions were looked at.
    pub nodes: u64,
    /// Whether it was taken without a search, since it wins at once or every other turn loses so.
    pub is_obvious: bool,
}

impl Choice {
    /// The turn to play.
    pub fn turn(&self) -> &Turn {
        &self.line[0]
    }
}

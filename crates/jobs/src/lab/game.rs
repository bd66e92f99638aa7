//! One game of the lab.

use serde::{Deserialize, Serialize};
use tablas_rules::{Player, Site};

/// One game of the lab.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabGame {
    /// Its number, from 0.
    pub number: usize,
    /// In a game between unequal players, the stronger one.
    pub stronger: Option<Player>,
    /// The turns, as text.
    pub turns: Vec<String>,
    /// Nobody, in a draw.
    pub winner: Option<Player>,
    /// The id of its ending.
    pub ending: String,
    /// The legal turns of all its positions together.
    pub(crate) choices: u64,
    /// Every site on which a piece came to stand, with the piece's kind where that is known.
    pub(crate) arrivals: Vec<(Site, Option<u8>)>,
}

impl LabGame {
    /// 1 for a win, a half for a draw, and 0 for a loss.
    pub(crate) fn points_of(&self, player: Player) -> f64 {
        match self.winner {
            Some(winner) if winner == player => 1.0,
            Some(_) => 0.0,
            None => 0.5,
        }
    }
}

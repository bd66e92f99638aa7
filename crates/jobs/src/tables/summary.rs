//! What a table says of a whole variant.

use crate::words::units::{ByteSize, grouped};
use crate::words::verdict::value_message;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_rules::{Player, Totals, Value};
use tablas_text::{Message, message};

/// What a table says of a whole variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableSummary {
    /// The rules.
    #[serde(with = "crate::news::shared")]
    pub variant: Arc<Variant>,
    /// Who moves first from the variant's start.
    pub first_player: Player,
    /// The value of that start under the variant's turn limit, if the table has it.
    pub start: Option<Value>,
    /// The player to move and the value, where the table was asked for from a position other than the start.
    pub other_position: Option<(Player, Value)>,
    /// Its positions by their result for the player to move.
    pub totals: Totals,
    /// Its file.
    pub path: PathBuf,
    /// The size of that.
    pub size: ByteSize,
}

impl TableSummary {
    /// `White wins in 6`, if the table has the start.
    pub fn start_value(&self) -> Option<Message> {
        Some(value_message(&self.variant, self.start?, self.first_player))
    }

    /// A sentence on the start.
    pub fn verdict(&self) -> Message {
        match self.start_value() {
            Some(value) => message!("table-start", value),
            None => message!("table-start-missing"),
        }
    }

    /// A sentence on the position that it was asked for from, unless that is the start.
    pub fn position_verdict(&self) -> Option<Message> {
        let (mover, value) = self.other_position?;
        Some(message!(
            "table-position",
            value = value_message(&self.variant, value, mover)
        ))
    }

    /// A sentence with the totals as counts.
    pub fn counts(&self) -> Message {
        let Totals { wins, losses, draws } = self.totals;
        message!(
            "table-counts",
            wins = grouped(wins),
            losses = grouped(losses),
            draws = grouped(draws)
        )
    }

    /// A sentence with the totals as shares.
    pub fn shares(&self) -> Message {
        let Totals { wins, losses, draws } = self.totals;
        let positions: f64 = (wins as f64 + losses as f64 + draws as f64).max(1.0);
        let percent = |count: u64| Message::decimal(100.0 * count as f64 / positions, 1);
        message!(
            "table-shares",
            wins = percent(wins),
            losses = percent(losses),
            draws = percent(draws)
        )
    }

    /// A sentence to go with the totals, where the variant's draws would change them.
    ///
    /// The repetition rule never does, since no position counted has a past.
    pub fn caveat(&self) -> Option<Message> {
        match self.variant.draws().turn_limit {
            0 => None,
            turns => Some(message!("table-caveat", turns)),
        }
    }
}

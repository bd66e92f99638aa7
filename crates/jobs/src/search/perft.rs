//! Counting the sequences of turns from a position.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use tablas_engine::PerftBranch;
use tablas_loader::Game;
use tablas_record::Record;
use web_time::Instant;

/// Asks how many sequences of turns there are. The host's draws play no part in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PerftRequest {
    /// The game.
    pub game: Portable<Record>,
    /// The most turns in a sequence.
    pub depth: u8,
    /// Only its threads count.
    pub effort: Effort,
}

/// How many sequences of turns there are.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PerftReport {
    /// Those of one turn, of two, and so on.
    pub counts: Vec<u64>,
    /// The longest ones, by their first turn.
    pub by_first_turn: BTreeMap<String, u64>,
    /// How long the counting took.
    pub time: Duration,
}

impl PerftRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<PerftReport, JobError> {
        let record: Arc<Record> = scope.open(&self.game)?;
        let game: &Game = record.variant().game();
        let depth = usize::from(self.depth);

        let began = Instant::now();
        let branches = tablas_engine::perft(game, record.state(), depth, scope.limits(self.effort).threads)?;
        let mut report = PerftReport {
            counts: vec![0; depth],
            by_first_turn: BTreeMap::new(),
            time: began.elapsed(),
        };

        for PerftBranch { turn, counts } in &branches {
            for (total, count) in report.counts.iter_mut().zip(counts) {
                *total += count;
            }
            let name: String = game.write_turn(record.state(), &turn.steps)?;
            report.by_first_turn.insert(name, counts.last().copied().unwrap_or(0));
        }
        Ok(report)
    }
}

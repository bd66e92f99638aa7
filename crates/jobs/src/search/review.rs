//! Verdicts on the positions of a game, and its mistakes.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::{Event, Progress};
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tablas_engine::{Reviewed, review};
use tablas_record::{NodeId, Record};

/// A whole game is done within ten seconds, the reading of it included.
const GAME_TIME: Duration = Duration::from_secs(9);
const LAST_TURNS_TIME: Duration = Duration::from_millis(1_500);

/// Which positions of a game are reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReviewExtent {
    /// All, side lines included.
    WholeGame,
    /// Those around so many turns that lead to the cursor.
    LastTurns(usize),
}

/// Asks for a verdict on positions of a game, and for the mistakes between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewRequest {
    /// The game.
    pub game: Portable<Record>,
    /// Which of its positions.
    pub extent: ReviewExtent,
    /// The time is for all of them, and the nodes are the most for each. With no limit, a game takes nine seconds.
    pub effort: Effort,
}

impl ReviewRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<Vec<Reviewed>, JobError> {
        let record: Arc<Record> = scope.open(&self.game)?;
        let table = scope.table_for(&record.situation())?;
        let (nodes, effort): (Vec<NodeId>, Effort) = match self.extent {
            ReviewExtent::WholeGame => (record.nodes(), self.effort.or_for(GAME_TIME)),
            ReviewExtent::LastTurns(turns) => (
                record
                    .way_back()
                    .filter(|&node| record.node(node).resigned().is_none())
                    .take(turns + 1)
                    .collect(),
                self.effort.or_for(LAST_TURNS_TIME),
            ),
        };

        let began = Instant::now();
        let mut latest: Vec<Reviewed> = Vec::new();
        review(&record, &nodes, table, &scope.limits(effort), &mut |positions| {
            if let Some(time) = effort.time {
                let share: f32 = began.elapsed().div_duration_f32(time).min(1.0);
                let percent: u8 = (100.0 * share) as u8;
                scope.progress(Progress::Reviewing { percent });
            }
            latest = positions.clone();
            scope.send(Event::Reviewed(positions));
        })?;
        Ok(latest)
    }
}

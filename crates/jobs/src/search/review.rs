//! Verdicts on the positions of a game, and its mistakes.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::{Event, Progress};
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;
use tablas_engine::{Reviewed, review};
use tablas_record::{NodeId, Record};
use web_time::Instant;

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
    game: Portable<Record>,
    /// What the asker calls the game's nodes, in the order of writing. A game that has travelled as text numbers them anew.
    askers_nodes: Vec<NodeId>,
    extent: ReviewExtent,
    effort: Effort,
}

impl ReviewRequest {
    /// The time of `effort` is for all the positions, and its nodes are the most for each. With no limit, a game takes
    /// nine seconds.
    pub fn new(game: Arc<Record>, extent: ReviewExtent, effort: Effort) -> ReviewRequest {
        ReviewRequest {
            askers_nodes: game.nodes(),
            game: game.into(),
            extent,
            effort,
        }
    }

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

        let askers_nodes: HashMap<NodeId, NodeId> = record.nodes().into_iter().zip(self.askers_nodes).collect();
        let began = Instant::now();
        let mut latest: Vec<Reviewed> = Vec::new();
        review(&record, &nodes, table, &scope.limits(effort), &mut |mut positions| {
            for position in &mut positions {
                position.node = askers_nodes.get(&position.node).copied().unwrap_or(position.node);
            }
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

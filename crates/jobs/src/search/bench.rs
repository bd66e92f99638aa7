//! Timing random games.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tablas_engine::{PlayoutCount, count_playouts};
use tablas_record::Record;
use web_time::Instant;

const USUAL_TIME: Duration = Duration::from_secs(2);

/// Asks how many games can be played in which every legal step is as likely as any other. The host's draws play no part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BenchRequest {
    /// The game, from whose position they begin.
    pub game: Portable<Record>,
    /// Its nodes are turns, for each thread. With no limit, it takes two seconds.
    pub effort: Effort,
}

/// What was played, and in what time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BenchReport {
    /// The games and their turns.
    pub count: PlayoutCount,
    /// How long they took.
    pub time: Duration,
}

impl BenchRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<BenchReport, JobError> {
        let record: Arc<Record> = scope.open(&self.game)?;
        let began = Instant::now();
        let limits = scope.limits(self.effort.or_for(USUAL_TIME));
        Ok(BenchReport {
            count: count_playouts(record.variant().game(), record.state(), &limits)?,
            time: began.elapsed(),
        })
    }
}

//! Verdicts on every turn of a position.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::Event;
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tablas_engine::{Analysis, Limits, analyse};
use tablas_record::{Record, Situation};

/// Analysis of one position stops after this long, so that a window left open comes to rest.
const ANALYSIS_TIME: Duration = Duration::from_secs(60);

/// Asks for a verdict on every legal turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnalyseRequest {
    /// The game.
    pub game: Portable<Record>,
    /// With no limit, it goes on for a minute or until every turn is proven.
    pub effort: Effort,
}

impl AnalyseRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<Analysis, JobError> {
        let situation: Situation = scope.open(&self.game)?.situation();
        let limits: Limits = scope.limits(self.effort.or_for(ANALYSIS_TIME));

        let mut latest = Analysis::default();
        analyse(&situation, scope.table_for(&situation)?, &limits, &mut |analysis| {
            latest = analysis.clone();
            scope.send(Event::Analysis(analysis));
        })?;
        Ok(latest)
    }
}

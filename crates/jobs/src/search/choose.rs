//! The computer's turn.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tablas_engine::{Choice, Engine, Level, hint};
use tablas_record::{Record, Situation};

/// How long the top level thinks, unless its effort has a limit. The other levels count positions.
const THINKING_TIME: Duration = Duration::from_secs(2);

/// Asks for the computer's turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChooseRequest {
    /// The game, which must not be over.
    pub game: Portable<Record>,
    /// How well to play.
    pub level: Level,
    /// With no limit, the top level thinks for two seconds.
    pub effort: Effort,
}

/// The computer's turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChoiceReport {
    /// The turn, and what the search made of it.
    pub choice: Choice,
    /// The turn and the play expected after it, as text.
    pub line: Vec<String>,
}

impl ChoiceReport {
    fn of(situation: &Situation, choice: Choice) -> Result<ChoiceReport, JobError> {
        let line: Vec<String> = situation.game().write_line(situation.state(), &choice.line)?;
        Ok(ChoiceReport { choice, line })
    }
}

impl ChooseRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<ChoiceReport, JobError> {
        let situation: Situation = scope.open(&self.game)?.situation();
        let effort: Effort = if self.level == Level::TOP {
            self.effort.or_for(THINKING_TIME)
        } else {
            self.effort
        };

        let mut engine = Engine::with_table(scope.table_for(&situation)?);
        let choice: Choice = engine.choose(&situation, self.level, &scope.limits(effort), &mut |_| {})?;
        ChoiceReport::of(&situation, choice)
    }
}

/// Asks for the best turn, and for a proof if the end is in sight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintRequest {
    /// The game, which must not be over.
    pub game: Portable<Record>,
    /// With no limit, it takes two seconds at most.
    pub effort: Effort,
}

impl HintRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<ChoiceReport, JobError> {
        let situation: Situation = scope.open(&self.game)?.situation();
        let limits = scope.limits(self.effort.or_for(THINKING_TIME));
        let choice: Choice = hint(&situation, scope.table_for(&situation)?, &limits)?;
        ChoiceReport::of(&situation, choice)
    }
}

//! The line that reaches a goal from where a game stands, for a hint or to judge a defence.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::scope::Scope;
use crate::search::solve::PROMPT_MEGABYTES;
use serde::{Deserialize, Serialize};
use tablas_engine::puzzles::winning_line;
use tablas_engine::{Limits, Solver};
use tablas_loader::Turn;
use tablas_record::{Goal, Record, Situation};

/// Asks how the player to move reaches a goal. The replies in a win are those that a
/// [`DefendRequest`](crate::DefendRequest) gives.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LineRequest {
    /// The game.
    pub game: Portable<Record>,
    /// To win, or not to lose.
    pub goal: Goal,
    /// Within how many of the winner's turns.
    pub within: u16,
    /// With no limit, it goes on until it has the answer.
    pub effort: Effort,
}

impl LineRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<Vec<Turn>, JobError> {
        let situation: Situation = scope.open(&self.game)?.situation();
        let solver = Solver::new(scope.table_for(&situation)?, PROMPT_MEGABYTES)?;
        let limits: Limits = scope.limits(self.effort);

        match self.goal {
            Goal::Win => Ok(winning_line(&solver, &situation, self.within, &limits)?),
            Goal::Defend => {
                let holding: Option<Vec<Turn>> = solver.holding_turns(&situation, self.within, &limits)?;
                Ok(holding.into_iter().flatten().take(1).collect())
            }
        }
    }
}

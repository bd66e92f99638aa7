//! Proving a position, and defending one.

use crate::effort::Effort;
use crate::error::JobError;
use crate::portable::Portable;
use crate::scope::Scope;
use crate::search::solution::SolutionReport;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tablas_engine::{Defence, Limits, Solution, Solver};
use tablas_record::{Record, Situation};

/// How long a proof is looked for, where nothing else limits it.
const SOLVING_TIME: Duration = Duration::from_secs(10);

/// Clearing memory takes time too, so a search that is shorter than this gets little.
const BRIEF_TIME: Duration = Duration::from_secs(2);
const BRIEF_MEGABYTES: usize = 8;

/// The memory for a search that somebody waits for at the board, and for any other.
pub(crate) const PROMPT_MEGABYTES: usize = 16;
const FULL_MEGABYTES: usize = 64;

/// Asks for the result of perfect play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolveRequest {
    /// The game.
    pub game: Portable<Record>,
    /// How far to look.
    pub reach: Reach,
    /// The limits of the whole search.
    pub effort: Effort,
}

/// How far the solver looks, in turns of the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// As far as the effort allows, which is ten seconds if it has no limit. A win may be proven without its distance.
    Unbounded,
    /// No further than this.
    Within(u16),
}

impl SolveRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<SolutionReport, JobError> {
        let situation: Situation = scope.open(&self.game)?.situation();
        let effort: Effort = match self.reach {
            Reach::Unbounded => self.effort.or_for(SOLVING_TIME),
            Reach::Within(_) => self.effort,
        };
        let is_brief: bool = effort.time.is_some_and(|time| time < BRIEF_TIME);
        let megabytes: usize = if is_brief { BRIEF_MEGABYTES } else { FULL_MEGABYTES };
        let limits: Limits = scope.limits(effort);
        let solver = Solver::new(scope.table_for(&situation)?, megabytes)?;
        let solution: Solution = match self.reach {
            Reach::Unbounded => solver.solve_far(&situation, &limits)?,
            Reach::Within(most) => solver.solve(&situation, most, &limits)?,
        };
        SolutionReport::new(&situation, solution)
    }
}

/// Asks for the best answer to somebody who is trying to win in time, as in a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DefendRequest {
    /// The game, with the defender to move.
    pub game: Portable<Record>,
    /// How many turns the attacker has left.
    pub within: u16,
    /// With no limit, it goes on until it has the answer.
    pub effort: Effort,
}

impl DefendRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<Option<Defence>, JobError> {
        let situation: Situation = scope.open(&self.game)?.situation();
        let solver = Solver::new(scope.table_for(&situation)?, PROMPT_MEGABYTES)?;
        Ok(solver.defend(&situation, self.within, &scope.limits(self.effort))?)
    }
}

//! Proving what the puzzles of a set claim.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::Progress;
use crate::portable::Portable;
use crate::scope::Scope;
use crate::words::refutation::refutation_message;
use crate::words::units::seconds;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::puzzles::{Checked, check};
use tablas_engine::{Limits, Solver};
use tablas_files::Problem;
use tablas_record::{Puzzle, PuzzleSet, Situation};
use tablas_text::{Message, message};

const PROOF_MEGABYTES: usize = 64;

/// Asks whether each sound puzzle of a set is true.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProveRequest {
    /// The set.
    pub set: Portable<PuzzleSet>,
    /// For the proof of each puzzle.
    pub effort: Effort,
}

impl ProveRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<Vec<Problem>, JobError> {
        let set: Arc<PuzzleSet> = scope.open(&self.set)?;
        let prover = SetProver::new(scope, &set, self.effort)?;

        let mut problems: Vec<Problem> = Vec::new();
        for (index, puzzle) in set.puzzles() {
            match prover.check(index, puzzle) {
                Ok(Checked::Proven(_)) => {}
                Ok(Checked::NotProven) => problems.push(not_proven(&set, index, self.effort)),
                Ok(Checked::Refuted(refutation)) => {
                    let reason: Message = refutation_message(set.variant(), puzzle, &refutation)?;
                    problems.push(set.slots()[index].problem(index, reason));
                }
                Err(JobError::Cancelled) => return Err(JobError::Cancelled),
                // A plugin that fails in one position may do well in the rest.
                Err(error) => problems.push(set.slots()[index].problem(index, error)),
            }
        }
        Ok(problems)
    }
}

/// Proves the puzzles of one set, each with the whole of the effort.
pub(crate) struct SetProver<'a> {
    scope: &'a Scope<'a>,
    set: &'a PuzzleSet,
    effort: Effort,
    solver: Solver,
}

impl<'a> SetProver<'a> {
    pub fn new(scope: &'a Scope<'a>, set: &'a PuzzleSet, effort: Effort) -> Result<SetProver<'a>, JobError> {
        let table = match set.puzzles().next() {
            Some((_, first)) => scope.table_for(&Situation::new(set.variant().clone(), first.state.clone())?)?,
            None => None,
        };
        Ok(SetProver {
            scope,
            set,
            effort,
            solver: Solver::new(table, PROOF_MEGABYTES)?,
        })
    }

    pub fn variant(&self) -> &Arc<Variant> {
        self.set.variant()
    }

    /// It remembers what it has proven.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// The limits of a proof that begins now.
    pub fn limits(&self) -> Limits {
        self.scope.limits(self.effort)
    }

    pub fn check(&self, index: usize, puzzle: &Puzzle) -> Result<Checked, JobError> {
        self.scope.progress(Progress::Proving {
            number: index + 1,
            count: self.set.slots().len(),
        });
        let checked: Checked = check(&self.solver, self.set.variant(), puzzle, &self.limits())?;
        if self.scope.is_cancelled() {
            return Err(JobError::Cancelled);
        }
        Ok(checked)
    }
}

/// The problem of a puzzle whose proof the effort was not enough for.
pub(crate) fn not_proven(set: &PuzzleSet, index: usize, effort: Effort) -> Problem {
    let complaint: Message = match effort.time {
        Some(time) => message!("prove-out-of-time", seconds = seconds(time)),
        None => message!("prove-out-of-nodes"),
    };
    set.slots()[index]
        .problem(index, complaint)
        .help(message!("prove-out-of-time-help"))
}

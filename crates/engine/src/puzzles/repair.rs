//! Looking for the smallest edits after which a puzzle that has too many solutions has one.
//!
//! Every edit of one piece is tried first. If none will do, those that left the fewest solutions are edited further.

use super::edits::PieceEdit;
use crate::budget::{Budget, Halt, unless_stopped};
use crate::error::EngineError;
use crate::limits::Limits;
use crate::proof::solver::Solver;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Game, Refusal};
use tablas_record::{Goal, Situation};
use tablas_rules::Setup;

/// The most repairs that are given, and the most edits in one.
const MOST_REPAIRS: usize = 3;
const MOST_EDITS: usize = 3;

/// So many of the positions of one round are edited further in the next.
const KEPT_FOR_NEXT_ROUND: usize = 6;

/// A position that is proven to have the same goal in as many turns, with one solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Repair {
    /// What leads to it.
    pub edits: Vec<PieceEdit>,
    /// The position.
    pub setup: Setup,
}

/// Repairs of the puzzle in `start`, the smallest first. If it is stopped, it gives those that it has.
pub fn repairs(
    solver: &Solver,
    start: &Situation,
    goal: Goal,
    turns: u16,
    limits: &Limits,
) -> Result<Vec<Repair>, EngineError> {
    // Most proofs here take less time than starting a thread.
    let on_one_thread = Limits {
        threads: 1,
        ..limits.clone()
    };
    let mut search = RepairSearch {
        solver,
        variant: start.variant(),
        goal,
        turns,
        budget: Budget::new(&on_one_thread),
        seen: HashSet::new(),
        found: Vec::new(),
    };
    unless_stopped(search.run(start.game().setup(start.state())?))?;
    Ok(search.found)
}

struct RepairSearch<'a> {
    solver: &'a Solver,
    variant: &'a Arc<Variant>,
    goal: Goal,
    turns: u16,
    budget: Budget<'a>,
    /// The positions that had several solutions, which edits in another order lead to again.
    seen: HashSet<Setup>,
    found: Vec<Repair>,
}

/// A position on the way to a repair.
struct PartialRepair {
    so_far: Repair,
    solutions: usize,
}

impl RepairSearch<'_> {
    fn run(&mut self, setup: Setup) -> Result<(), Halt> {
        self.seen.insert(setup.clone());
        let mut round: Vec<Repair> = vec![Repair {
            edits: Vec::new(),
            setup,
        }];
        for _ in 0..MOST_EDITS {
            let mut next: Vec<PartialRepair> = Vec::new();
            for so_far in &round {
                next.extend(self.edit_further(so_far)?);
            }
            if !self.found.is_empty() {
                break;
            }
            next.sort_by_key(|partial| partial.solutions);
            next.truncate(KEPT_FOR_NEXT_ROUND);
            round = next.into_iter().map(|partial| partial.so_far).collect();
        }
        Ok(())
    }

    /// Notes the repairs that are one edit away, and gives the positions there that still have several solutions.
    fn edit_further(&mut self, before: &Repair) -> Result<Vec<PartialRepair>, Halt> {
        let mut partials: Vec<PartialRepair> = Vec::new();
        for edit in PieceEdit::all(self.variant.game().board(), &before.setup) {
            if self.found.len() == MOST_REPAIRS {
                break;
            }
            let setup: Setup = edit.applied_to(&before.setup);
            if self.seen.contains(&setup) {
                continue;
            }
            let solutions: usize = self.count_solutions(&setup)?;
            if solutions == 0 {
                continue;
            }

            self.seen.insert(setup.clone());
            let edits: Vec<PieceEdit> = [&before.edits[..], &[edit]].concat();
            let so_far = Repair { edits, setup };
            if solutions == 1 {
                self.found.push(so_far);
            } else {
                partials.push(PartialRepair { so_far, solutions });
            }
        }
        Ok(partials)
    }

    /// There are none in a setup that the rules refuse, or that is a puzzle of another length.
    fn count_solutions(&self, setup: &Setup) -> Result<usize, Halt> {
        if self.budget.limits().interrupted() {
            return Err(Halt::Stopped);
        }
        let game: &Game = self.variant.game();
        let situation: Situation = match game.validate(setup) {
            Ok(state) => Situation::new(self.variant.clone(), state)?,
            Err(Refusal::Plugin(failure)) => return Err(failure.into()),
            Err(_) => return Ok(0),
        };
        match self.goal {
            Goal::Win if !self.solver.may_win_in_exactly(&situation, self.turns, &self.budget)? => Ok(0),
            Goal::Win => Ok(self.solver.turns_that_win(&situation, self.turns, &self.budget)?.len()),
            Goal::Defend => self.count_defences(&situation),
        }
    }

    fn count_defences(&self, situation: &Situation) -> Result<usize, Halt> {
        let holding = |within: u16| self.solver.turns_that_hold(situation, within, &self.budget);
        let count: usize = holding(self.turns)?.len();
        let is_of_this_length: bool = count > 0 && holding(self.turns - 1)?.len() > count;
        Ok(if is_of_this_length { count } else { 0 })
    }
}

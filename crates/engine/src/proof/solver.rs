//! Proving the result of a game, with its exact distance and every best turn.
//!
//! Every proof is about the game as it is being played: with its past, its repetition rule and its turn limit.

use super::far_win::{FarWin, find_far_win};
use super::inquiry::{Inquiry, MOST_PROOF_TURNS, ProofGoal, ProofReach, endings_first};
use super::prover::Prover;
use super::reading::Reading;
use crate::budget::{Budget, Halt, unless_stopped};
use crate::cache::Cache;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::limits::Limits;
use crate::tables::PerfectPlay;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::sync::Arc;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Situation;
use tablas_retrograde::value::merit;
use tablas_rules::{Player, Value};

/// A search for a win in this many turns costs less than a look-up in a table.
const TURNS_QUICKER_TO_SEARCH: u16 = 2;

/// The parts of its limits that [`Solver::solve_far`] gives to the exact search at first, and to the search for any win.
const FIRST_EXACT_PART: f64 = 0.1;
const FAR_PART: f64 = 0.5;

/// What was proven of a position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Solution {
    /// For the player to move; nothing if the search ran out.
    pub value: Option<Value>,
    /// Every turn that keeps the value, those that end the game first.
    pub best: Vec<Turn>,
    /// Both players' best play, as far as the time allowed.
    pub line: Vec<Turn>,
    /// Neither player wins within this many turns.
    pub cleared: u16,
    /// Where there is no value, a win that is proven without its distance. Only [`Solver::solve_far`] looks for one.
    pub far_win: Option<FarWin>,
}

impl Solution {
    /// Whether more search could add nothing, not even to the line.
    fn is_whole(&self) -> bool {
        let reaches_the_end: bool = self.line.last().is_some_and(|last| last.status.mover().is_none());
        self.value == Some(Value::Draw) || reaches_the_end
    }

    fn set_proven(&mut self, value: Value, best: Vec<Turn>) {
        self.value = Some(value);
        self.line = Vec::from_iter(best.first().cloned());
        self.best = best;
    }
}

/// The best answer to an attempt to win in time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Defence {
    /// The answer.
    pub turn: Turn,
    /// How many more turns the attacker then needs; nothing if the time is not enough.
    pub needs: Option<u16>,
}

/// Proves positions of one game, and remembers what it has proven.
pub struct Solver {
    cache: Cache,
    megabytes: usize,
    table: Option<Arc<PerfectPlay>>,
}

impl Solver {
    /// A solver that uses `table` where that has the answer, and at most `megabytes` of memory.
    pub fn new(table: Option<Arc<PerfectPlay>>, megabytes: usize) -> Result<Solver, EngineError> {
        Ok(Solver {
            cache: Cache::of_megabytes(megabytes)?,
            megabytes,
            table,
        })
    }

    /// Looks for a win or loss within `most` turns, or for whatever the table has.
    pub fn solve(&self, situation: &Situation, most: u16, limits: &Limits) -> Result<Solution, EngineError> {
        let mut solution = Solution::default();
        let Some(inquiry) = self.inquire(situation)? else {
            solution.value = Some(value_of_finished(situation)?);
            return Ok(solution);
        };

        let budget = Budget::new(limits);
        unless_stopped(match inquiry.readings() {
            Some(readings) => solve_by_table(&inquiry, readings.to_vec(), &budget, &mut solution),
            None => solve_by_search(&inquiry, situation.state(), most, &budget, &mut solution),
        })?;
        if let Some(value) = solution.value {
            unless_stopped(inquiry.follow(value, &mut solution.line, &budget))?;
        }
        Ok(solution)
    }

    /// As [`Solver::solve`], for as far as the limits allow. Where that soon finds no end, it also looks for a win of any
    /// length, with as much memory again, and then goes on for the time that is left.
    ///
    /// A limit on nodes holds for the exact search alone, which so proves all that it would without the other.
    pub fn solve_far(&self, situation: &Situation, limits: &Limits) -> Result<Solution, EngineError> {
        let first: Solution = self.solve(situation, MOST_PROOF_TURNS, &limits.part(FIRST_EXACT_PART))?;
        if first.is_whole() || situation.mover().is_none() {
            return Ok(first);
        }
        let far_win: Option<FarWin> = match first.value {
            None => self.far_win(situation, &limits.part(FAR_PART))?,
            // Only its line was cut short.
            Some(_) => None,
        };

        // The cache has what the first search found.
        let second: Solution = self.solve(situation, MOST_PROOF_TURNS, limits)?;
        Ok(match (second.value, first.value) {
            (Some(_), _) => second,
            (None, Some(_)) => first,
            (None, None) => Solution {
                cleared: first.cleared.max(second.cleared),
                far_win,
                ..second
            },
        })
    }

    /// A win of either player and of any length, if one is found within the limits, of which there must be some.
    pub fn far_win(&self, situation: &Situation, limits: &Limits) -> Result<Option<FarWin>, EngineError> {
        match situation.mover() {
            Some(mover) => find_far_win(situation, mover, self.megabytes, limits),
            None => Ok(None),
        }
    }

    /// The mover's best answer to an attacker who has `within` turns left. Nothing if stopped, or if the game is over.
    pub fn defend(&self, situation: &Situation, within: u16, limits: &Limits) -> Result<Option<Defence>, EngineError> {
        let Some(inquiry) = self.inquire(situation)? else {
            return Ok(None);
        };
        let defence = best_defence(situation.game(), &inquiry, within, &Budget::new(limits));
        Ok(unless_stopped(defence)?.flatten())
    }

    /// The mover's turns after which the opponent does not win within `within` turns. Nothing if stopped.
    pub fn holding_turns(
        &self,
        situation: &Situation,
        within: u16,
        limits: &Limits,
    ) -> Result<Option<Vec<Turn>>, EngineError> {
        unless_stopped(self.turns_that_hold(situation, within, &Budget::new(limits)))
    }

    /// The same, on a budget that other work may share.
    pub(crate) fn turns_that_hold(
        &self,
        situation: &Situation,
        within: u16,
        budget: &Budget<'_>,
    ) -> Result<Vec<Turn>, Halt> {
        // These would be the best turns if the position were lost one turn later.
        self.turns_that_keep(situation, Value::Loss(within.saturating_add(1)), budget)
    }

    /// The mover's turns that win within `within` turns.
    pub(crate) fn turns_that_win(
        &self,
        situation: &Situation,
        within: u16,
        budget: &Budget<'_>,
    ) -> Result<Vec<Turn>, Halt> {
        self.turns_that_keep(situation, Value::Win(within), budget)
    }

    fn turns_that_keep(&self, situation: &Situation, value: Value, budget: &Budget<'_>) -> Result<Vec<Turn>, Halt> {
        match self.inquire(situation)? {
            Some(inquiry) => inquiry.turns_that_keep(value, budget),
            None => Ok(Vec::new()),
        }
    }

    /// Whether exactly one turn holds out for `within` turns. It stops at the second, and so is quick in most positions.
    pub(crate) fn has_one_defence(
        &self,
        situation: &Situation,
        within: u16,
        budget: &Budget<'_>,
    ) -> Result<bool, Halt> {
        let Some(inquiry) = self.inquire(situation)? else {
            return Ok(false);
        };
        let mut prover: Prover<'_> = inquiry.prover(budget);
        let mut is_held: bool = false;
        for turn in inquiry.turns() {
            if !prover.turn_loses(inquiry.mover(), turn, within)? {
                if is_held {
                    return Ok(false);
                }
                is_held = true;
            }
        }
        Ok(is_held)
    }

    /// An inquiry into every turn of a game, unless it is over.
    pub(crate) fn inquire<'a>(&'a self, situation: &'a Situation) -> Result<Option<Inquiry<'a>>, Failure> {
        let Some(mover) = situation.mover() else {
            return Ok(None);
        };
        let turns: Vec<Turn> = endings_first(situation.game(), situation.state())?;
        Inquiry::new(situation, mover, turns, &self.cache, self.table.as_deref()).map(Some)
    }

    /// A quick test that every win in exactly `turns` passes, in a position with no past.
    pub(crate) fn may_win_in_exactly(&self, fresh: &Situation, turns: u16, budget: &Budget<'_>) -> Result<bool, Halt> {
        let Some(mover) = fresh.mover() else { return Ok(false) };
        if turns > TURNS_QUICKER_TO_SEARCH
            && let Some(table) = &self.table
            && let Some(value) = table.value(fresh.state())?
        {
            return Ok(value == Value::Win(turns));
        }

        let horizon = Horizon::of(fresh);
        let mut prover = Prover::new(fresh.game(), &self.cache, &horizon, None, budget.meter());
        for within in 1..=turns {
            if prover.wins(fresh.state(), mover, within)? {
                return Ok(within == turns);
            }
        }
        Ok(false)
    }
}

/// For the player whose turn it would be.
fn value_of_finished(situation: &Situation) -> Result<Value, Failure> {
    let mover: Player = situation.game().setup(situation.state())?.mover;
    Ok(match situation.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == mover => Value::Win(0),
        Some(_) => Value::Loss(0),
        None => Value::Draw,
    })
}

fn solve_by_table(
    inquiry: &Inquiry<'_>,
    mut readings: Vec<Reading>,
    budget: &Budget<'_>,
    solution: &mut Solution,
) -> Result<(), Halt> {
    if let Some(value) = inquiry.settle(&mut readings, ProofGoal::EveryBestTurn, budget)? {
        let is_best = readings.iter().map(|reading| reading.exact() == Some(value));
        solution.set_proven(value, inquiry.turns_where(is_best));
    }
    Ok(())
}

/// Looks one turn further at a time, so that the first end that it finds is the nearest.
fn solve_by_search(
    inquiry: &Inquiry<'_>,
    state: &[u64],
    most: u16,
    budget: &Budget<'_>,
    solution: &mut Solution,
) -> Result<(), Halt> {
    for within in 0..=most.min(MOST_PROOF_TURNS) {
        let wins: Vec<Turn> = inquiry.turns_that_keep(Value::Win(within), budget)?;
        if !wins.is_empty() {
            solution.set_proven(Value::Win(within), wins);
            break;
        }

        let mut prover: Prover<'_> = inquiry.prover(budget);
        if prover.loses(state, inquiry.mover(), within)? {
            let loss = Value::Loss(within);
            solution.set_proven(loss, inquiry.turns_that_keep(loss, budget)?);
            break;
        }

        solution.cleared = within;
        if prover.sees_the_end(within) {
            solution.set_proven(Value::Draw, inquiry.turns_that_keep(Value::Draw, budget)?);
            break;
        }
    }
    Ok(())
}

/// What answers are compared by, in this order. Higher is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct DefenceRank {
    /// An answer whose value is not known counts as a draw.
    merit: i32,
    /// Of answers that all lose in one, a person would choose one that stops a threat, and so leaves fewer ways to win.
    wins_left: Reverse<usize>,
    /// The evaluation. An answer that ends the game is above any.
    promise: i32,
}

fn best_defence(game: &Game, inquiry: &Inquiry<'_>, within: u16, budget: &Budget<'_>) -> Result<Option<Defence>, Halt> {
    let reach = ProofReach {
        wins: 1,
        losses: within,
    };
    let mut prover: Prover<'_> = inquiry.prover(budget);
    let mut best: Option<Defence> = None;
    let mut best_rank: Option<DefenceRank> = None;

    for (index, turn) in inquiry.turns().iter().enumerate() {
        let value: Option<Value> = match inquiry.reading(index) {
            Some(Reading::Exact(value)) => Some(value),
            _ => inquiry.value_within(&mut prover, turn, reach)?,
        };
        let rank = DefenceRank {
            merit: merit(value.unwrap_or(Value::Draw)),
            wins_left: Reverse(match value {
                Some(Value::Loss(1)) => game.count_winning_replies(turn)?,
                _ => 0,
            }),
            promise: match turn.status.mover() {
                Some(_) => -game.evaluate(&turn.after)?,
                None => i32::MAX,
            },
        };

        if best_rank.is_none_or(|best_rank| rank > best_rank) {
            let needs: Option<u16> = match value {
                Some(Value::Loss(turns)) if turns <= within => Some(turns),
                _ => None,
            };
            best_rank = Some(rank);
            best = Some(Defence {
                turn: turn.clone(),
                needs,
            });
        }
    }
    Ok(best)
}

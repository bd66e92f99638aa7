//! Proving the result of a game, with its exact distance and every best turn.
//!
//! Every proof is about the game as it is being played: with its past, its repetition rule and its turn limit.

use crate::cache::Cache;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::inquiry::{Inquiry, MOST_PROOF_TURNS, Need, Reading, endings_first, keeps};
use crate::limits::{Budget, Halt, Limits, finished};
use crate::prover::Prover;
use crate::tables::PerfectPlay;
use crate::threads::on_each_thread;
use crate::value::merit;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tablas_loader::{Failure, Turn};
use tablas_record::Situation;
use tablas_rules::{Player, Value};

/// What was proven of a position.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// For the player to move; nothing if the search ran out.
    pub value: Option<Value>,
    /// Every turn that keeps the value, those that end the game first.
    pub best: Vec<Turn>,
    /// Both players' best play, as far as the time allowed.
    pub line: Vec<Turn>,
    /// Neither player wins within this many turns.
    pub cleared: u16,
}

/// The best answer to an attempt to win in time.
#[derive(Clone, Debug)]
pub struct Defence {
    /// The answer.
    pub turn: Turn,
    /// How many more turns the attacker then needs; nothing if the time is not enough.
    pub needs: Option<u16>,
}

/// Proves positions of one game, and remembers what it has proven.
pub struct Solver {
    cache: Cache,
    table: Option<Arc<PerfectPlay>>,
}

/// A position's value, and the turns that keep it.
type Proof = (Value, Vec<Turn>);

impl Solver {
    /// A solver that uses `table` where that has the answer, and at most `megabytes` of memory.
    pub fn new(table: Option<Arc<PerfectPlay>>, megabytes: usize) -> Result<Solver, EngineError> {
        Ok(Solver {
            cache: Cache::new(u64::MAX, megabytes)?,
            table,
        })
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
        // A look-up costs more than a shallow search.
        if let Some(table) = self.table.as_ref().filter(|_| turns > 2)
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

    /// Looks for a win or loss within `most` turns, or for whatever the table has.
    pub fn solve(&self, situation: &Situation, most: u16, limits: &Limits) -> Result<Solution, EngineError> {
        let Some(inquiry) = self.inquire(situation)? else {
            return Ok(Solution {
                value: Some(value_of_finished(situation)?),
                ..Solution::default()
            });
        };
        let budget = Budget::new(limits);
        let mut solution = Solution::default();
        let proof = match inquiry.readings() {
            Some(readings) => by_table(&inquiry, readings.to_vec(), &budget),
            None => by_search(&inquiry, situation.state(), most, &budget, &mut solution.cleared),
        };
        if let Some((value, best)) = finished(proof)?.flatten() {
            solution.line.extend(best.first().cloned());
            solution.value = Some(value);
            solution.best = best;
            finished(inquiry.follow(value, &mut solution.line, &budget))?;
        }
        Ok(solution)
    }

    /// The mover's best answer to an attacker who has `within` turns left. Nothing if stopped, or if the game is over.
    pub fn defend(&self, situation: &Situation, within: u16, limits: &Limits) -> Result<Option<Defence>, EngineError> {
        let Some(inquiry) = self.inquire(situation)? else {
            return Ok(None);
        };
        let budget = Budget::new(limits);
        let mut prover = inquiry.prover(&budget);
        let mut best: Option<((i32, i32), Defence)> = None;
        for (index, turn) in inquiry.turns().iter().enumerate() {
            let mut value: Option<Value> = inquiry.readings().and_then(|readings| readings[index].exact());
            if value.is_none() {
                let Some(searched) = finished(inquiry.value_within(&mut prover, turn, 1, within))? else {
                    return Ok(None);
                };
                value = searched;
            }
            let goes_on: bool = turn.status.mover().is_some();
            let promise: i32 = if goes_on {
                -situation.game().evaluate(&turn.after)?
            } else {
                i32::MAX
            };
            let rank = (value.map_or(0, merit), promise);
            if best.as_ref().is_none_or(|&(best, _)| rank > best) {
                let needs: Option<u16> = match value {
                    Some(Value::Loss(turns)) if turns <= within => Some(turns),
                    _ => None,
                };
                best = Some((
                    rank,
                    Defence {
                        turn: turn.clone(),
                        needs,
                    },
                ));
            }
        }
        Ok(best.map(|(_, defence)| defence))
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

fn by_table(inquiry: &Inquiry<'_>, mut readings: Vec<Reading>, budget: &Budget<'_>) -> Result<Option<Proof>, Halt> {
    let Some(value) = inquiry.settle(&mut readings, Need::EveryBestTurn, budget)? else {
        return Ok(None);
    };
    let best = inquiry
        .turns()
        .iter()
        .zip(readings)
        .filter(|(_, reading)| reading.exact() == Some(value));
    Ok(Some((value, best.map(|(turn, _)| turn.clone()).collect())))
}

fn by_search(
    inquiry: &Inquiry<'_>,
    state: &[u64],
    most: u16,
    budget: &Budget<'_>,
    cleared: &mut u16,
) -> Result<Option<Proof>, Halt> {
    for within in 0..=most.min(MOST_PROOF_TURNS) {
        let wins: Vec<Turn> = turns_that_keep(inquiry, Value::Win(within), budget)?;
        if !wins.is_empty() {
            return Ok(Some((Value::Win(within), wins)));
        }
        let mut prover = inquiry.prover(budget);
        let value: Value = if prover.loses(state, inquiry.mover(), within)? {
            Value::Loss(within)
        } else {
            *cleared = within;
            if !prover.sees_the_end(within) {
                continue;
            }
            Value::Draw
        };
        return Ok(Some((value, turns_that_keep(inquiry, value, budget)?)));
    }
    Ok(None)
}

/// Tries the turns on every thread.
fn turns_that_keep(inquiry: &Inquiry<'_>, value: Value, budget: &Budget<'_>) -> Result<Vec<Turn>, Halt> {
    let turns: &[Turn] = inquiry.turns();
    let next = AtomicUsize::new(0);
    let shares = on_each_thread(budget.limits.threads, |_| {
        let mut prover = inquiry.prover(budget);
        let mut passed: Vec<usize> = Vec::new();
        for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < turns.len()) {
            if keeps(&mut prover, inquiry.mover(), &turns[index], value)? {
                passed.push(index);
            }
        }
        Ok(passed)
    });
    let mut passed: Vec<usize> = shares?.into_iter().collect::<Result<Vec<_>, Halt>>()?.concat();
    passed.sort_unstable();
    Ok(passed.into_iter().map(|index| turns[index].clone()).collect())
}

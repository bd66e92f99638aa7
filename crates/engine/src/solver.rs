//! Proving the result of a position, with its exact distance and every best turn.

use crate::cache::Cache;
use crate::limits::{Budget, Halt, Limits, finished, in_parallel};
use crate::prover::Prover;
use crate::tables::PerfectPlay;
use crate::verdict::{merit, on_the_spot};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tablas_loader::{Failure, Game, Turn};
use tablas_rules::{Player, Status, Value};

/// The longest win that a search looks for. Tables have no such limit.
pub const MOST_PROOF_TURNS: u16 = 100;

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
    game: Game,
    cache: Cache,
    table: Option<Arc<PerfectPlay>>,
}

impl Solver {
    /// A solver that uses `table` where that has the answer, and at most `megabytes` of memory.
    pub fn new(game: &Game, table: Option<Arc<PerfectPlay>>, megabytes: usize) -> Solver {
        Solver { game: game.clone(), cache: Cache::new(u64::MAX, megabytes), table }
    }

    pub(crate) fn prover<'a>(&'a self, budget: &'a Budget<'a>) -> Prover<'a> {
        Prover::new(&self.game, &self.cache, budget.meter())
    }

    /// The value of each of a position's `turns`, if the table has them all.
    pub(crate) fn look_up(&self, mover: Player, turns: &[Turn]) -> Result<Option<Vec<Value>>, Failure> {
        self.table.as_ref().map_or(Ok(None), |table| table.values_of(mover, turns))
    }

    /// Whether the table says, or a search finds, that the mover wins in exactly `turns`.
    pub(crate) fn wins_in_exactly(
        &self,
        state: &[u64],
        mover: Player,
        turns: u16,
        budget: &Budget<'_>,
    ) -> Result<bool, Halt> {
        // A look-up costs more than a shallow search.
        if let Some(value) =
            self.table.as_ref().filter(|_| turns > 2).map(|table| table.value(state)).transpose()?.flatten()
        {
            return Ok(value == Value::Win(turns));
        }
        let mut prover = self.prover(budget);
        for within in 1..=turns {
            if prover.wins(state, mover, within)? {
                return Ok(within == turns);
            }
        }
        Ok(false)
    }

    /// Looks for a win or loss within `most` turns.
    pub fn solve(&self, state: &[u64], most: u16, limits: &Limits) -> Result<Solution, Failure> {
        let (budget, mut solution) = (Budget::new(limits), Solution::default());
        let mover = match self.game.status(state)? {
            Status::Playing { mover, .. } => mover,
            Status::Over { winner, .. } => {
                let value = on_the_spot(winner, self.game.setup(state)?.mover);
                solution.value = Some(if value == Value::Win(1) { Value::Win(0) } else { value });
                return Ok(solution);
            }
        };
        let turns = self.turns(state)?;
        let found = match self.look_up(mover, &turns)? {
            Some(values) => Some(best_of(turns, &values)),
            None => finished(self.search(state, mover, &turns, most, &budget, &mut solution.cleared))?.flatten(),
        };
        if let Some((value, best)) = found {
            solution.line.extend(best.first().cloned());
            (solution.value, solution.best) = (Some(value), best);
            finished(self.follow(value, &mut solution.line, &budget))?;
        }
        Ok(solution)
    }

    /// The turns of a position, those that end the game first.
    fn turns(&self, state: &[u64]) -> Result<Vec<Turn>, Failure> {
        let mut turns = self.game.turns(state)?;
        turns.sort_by_key(|turn| turn.status.mover().is_some());
        Ok(turns)
    }

    fn search(
        &self,
        state: &[u64],
        mover: Player,
        turns: &[Turn],
        most: u16,
        budget: &Budget<'_>,
        cleared: &mut u16,
    ) -> Result<Option<(Value, Vec<Turn>)>, Halt> {
        for within in 0..=most.min(MOST_PROOF_TURNS) {
            let wins =
                self.select(turns, budget, |prover, turn| prover.turn_wins(mover, turn.status, &turn.after, within))?;
            if !wins.is_empty() {
                return Ok(Some((Value::Win(within), wins)));
            }
            if self.prover(budget).loses(state, mover, within)? {
                let holds_out = |prover: &mut Prover<'_>, turn: &Turn| match within.checked_sub(1) {
                    Some(sooner) => Ok(!prover.turn_loses(mover, turn.status, &turn.after, sooner)?),
                    None => Ok(true),
                };
                return Ok(Some((Value::Loss(within), self.select(turns, budget, holds_out)?)));
            }
            *cleared = within;
        }
        Ok(None)
    }

    /// The turns that pass `test`, tried on every thread.
    fn select(
        &self,
        turns: &[Turn],
        budget: &Budget<'_>,
        test: impl Fn(&mut Prover<'_>, &Turn) -> Result<bool, Halt> + Sync,
    ) -> Result<Vec<Turn>, Halt> {
        let next = AtomicUsize::new(0);
        let shares = in_parallel(budget.limits.threads, |_| {
            let (mut prover, mut passed) = (self.prover(budget), Vec::new());
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < turns.len())
            {
                passed.extend(test(&mut prover, &turns[index])?.then_some(index));
            }
            Ok(passed)
        });
        let mut passed = shares.into_iter().collect::<Result<Vec<_>, Halt>>()?.concat();
        passed.sort_unstable();
        Ok(passed.into_iter().map(|index| turns[index].clone()).collect())
    }

    /// Extends `line`, whose one turn has `value`, to the end of the game.
    pub(crate) fn follow(&self, mut value: Value, line: &mut Vec<Turn>, budget: &Budget<'_>) -> Result<(), Halt> {
        let mut prover = self.prover(budget);
        while let Some((mover, state)) = line.last().and_then(|turn| Some((turn.status.mover()?, &turn.after))) {
            value = match value {
                _ if budget.limits.interrupted() => break,
                Value::Win(turns @ 1..) => Value::Loss(turns - 1),
                Value::Loss(turns) => Value::Win(turns),
                _ => break,
            };
            let turns = self.turns(state)?;
            let mut keeps = |turn: &Turn| match value {
                Value::Win(turns) => prover.turn_wins(mover, turn.status, &turn.after, turns),
                Value::Loss(turns @ 1..) => Ok(!prover.turn_loses(mover, turn.status, &turn.after, turns - 1)?),
                _ => Ok(true),
            };
            let next = match self.look_up(mover, &turns)? {
                Some(values) => best_of(turns, &values).1.into_iter().next(),
                None => turns
                    .into_iter()
                    .find_map(|turn| keeps(&turn).map(|keeps| keeps.then_some(turn)).transpose())
                    .transpose()?,
            };
            let Some(next) = next else { break };
            line.push(next);
        }
        Ok(())
    }

    /// The mover's best answer to an attacker who has `within` turns left. Nothing if stopped, or if the game is over.
    pub fn defend(&self, state: &[u64], within: u16, limits: &Limits) -> Result<Option<Defence>, Failure> {
        let Some(mover) = self.game.status(state)?.mover() else { return Ok(None) };
        let (budget, turns) = (Budget::new(limits), self.turns(state)?);
        let known = self.look_up(mover, &turns)?;
        let (mut prover, mut best) = (self.prover(&budget), None);
        for (index, turn) in turns.into_iter().enumerate() {
            let value = match &known {
                Some(values) => Some(values[index]),
                None => match finished(turn_value(&mut prover, mover, &turn, 1, within))? {
                    Some(value) => value,
                    None => return Ok(None),
                },
            };
            let promise = if turn.status.mover().is_some() { -self.game.evaluate(&turn.after)? } else { i32::MAX };
            let rank = (value.map_or(0, merit), promise);
            if best.as_ref().is_none_or(|&(best, _)| rank > best) {
                let needs =
                    if let Some(Value::Loss(turns)) = value { (turns <= within).then_some(turns) } else { None };
                best = Some((rank, Defence { turn, needs }));
            }
        }
        Ok(best.map(|(_, defence)| defence))
    }
}

/// The exact value of a turn, if it wins within `wins` or loses within `loses`.
pub(crate) fn turn_value(
    prover: &mut Prover<'_>,
    mover: Player,
    turn: &Turn,
    wins: u16,
    loses: u16,
) -> Result<Option<Value>, Halt> {
    if let Status::Over { winner, .. } = turn.status {
        return Ok(Some(on_the_spot(winner, mover)));
    }
    for within in 1..=wins.max(loses).min(MOST_PROOF_TURNS) {
        if within <= wins && prover.turn_wins(mover, turn.status, &turn.after, within)? {
            return Ok(Some(Value::Win(within)));
        }
        if within <= loses && prover.turn_loses(mover, turn.status, &turn.after, within)? {
            return Ok(Some(Value::Loss(within)));
        }
    }
    Ok(None)
}

/// The best of `values`, and the turns that have it.
pub(crate) fn best_of(turns: Vec<Turn>, values: &[Value]) -> (Value, Vec<Turn>) {
    let best = values.iter().copied().max_by_key(|&value| merit(value)).unwrap_or(Value::Draw);
    (best, turns.into_iter().zip(values).filter(|(_, value)| **value == best).map(|(turn, _)| turn).collect())
}

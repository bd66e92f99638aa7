//! The solver at work on one situation: what its turns are worth, in the game as it is being played.

use super::escape::Escape;
use super::guide::Guide;
use super::prover::Prover;
use super::reading::Reading;
use crate::budget::{Budget, Halt};
use crate::cache::Cache;
use crate::horizon::Horizon;
use crate::parallel::parallel_map_with;
use crate::tables::PerfectPlay;
use std::cmp::Reverse;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Situation;
use tablas_retrograde::value::{best_value, merit, value_after, value_before, value_of_ending};
use tablas_rules::{Player, Value};

/// The longest win that a search looks for, and the longest detour from a table's way.
pub const MOST_PROOF_TURNS: u16 = 100;

/// How much must be known of a position.
#[derive(Clone, Copy)]
pub(super) enum ProofGoal {
    /// Its value, and a turn that keeps it.
    OneBestTurn,
    /// Its value, and all the turns that keep it.
    EveryBestTurn,
}

/// How long a win and how long a loss are looked for, in the winner's turns.
#[derive(Clone, Copy)]
pub(crate) struct ProofReach {
    pub wins: u16,
    pub losses: u16,
}

/// The turns of one situation, and the means to prove their values.
pub(crate) struct Inquiry<'a> {
    game: &'a Game,
    cache: &'a Cache,
    horizon: Horizon,
    mover: Player,
    turns: Vec<Turn>,
    /// Both are there only where the table has every turn.
    guide: Option<Guide<'a>>,
    readings: Option<Vec<Reading>>,
}

impl<'a> Inquiry<'a> {
    /// An inquiry into `turns`, which are those of `mover` in `situation`.
    pub fn new(
        situation: &'a Situation,
        mover: Player,
        turns: Vec<Turn>,
        cache: &'a Cache,
        table: Option<&'a PerfectPlay>,
    ) -> Result<Inquiry<'a>, Failure> {
        let mut inquiry = Inquiry {
            game: situation.game(),
            cache,
            horizon: Horizon::of(situation),
            mover,
            turns,
            guide: None,
            readings: None,
        };
        if let Some(table) = table {
            let guide = Guide::new(table, situation)?;
            if let Some(readings) = inquiry.read_all(&guide)? {
                inquiry.guide = Some(guide);
                inquiry.readings = Some(readings);
            }
        }
        Ok(inquiry)
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The turns for which `wanted`, which has an item for each, is true.
    pub(super) fn turns_where(&self, wanted: impl IntoIterator<Item = bool>) -> Vec<Turn> {
        let kept = self.turns.iter().zip(wanted).filter(|&(_, is_wanted)| is_wanted);
        kept.map(|(turn, _)| turn.clone()).collect()
    }

    /// What the table says of each turn, if it has them all.
    pub(super) fn readings(&self) -> Option<&[Reading]> {
        self.readings.as_deref()
    }

    /// What it says of one of them.
    pub fn reading(&self, index: usize) -> Option<Reading> {
        self.readings()?.get(index).copied()
    }

    /// A prover for one thread.
    pub fn prover<'b>(&'b self, budget: &'b Budget<'b>) -> Prover<'b> {
        let guide: Option<&Guide<'_>> = self.guide.as_ref();
        Prover::new(self.game, self.cache, &self.horizon, guide, budget.meter())
    }

    /// The value of a turn that ends the game, by its own rules or by the host's.
    fn final_value(&self, turn: &Turn) -> Option<Value> {
        match turn.status.mover() {
            None => Some(value_of_ending(turn.status.winner(), self.mover)),
            Some(_) => self.horizon.draws(&turn.after, 1).then_some(Value::Draw),
        }
    }

    fn read_all(&self, guide: &Guide<'_>) -> Result<Option<Vec<Reading>>, Failure> {
        self.turns.iter().map(|turn| self.read(guide, turn)).collect()
    }

    fn read(&self, guide: &Guide<'_>, turn: &Turn) -> Result<Option<Reading>, Failure> {
        if let Some(value) = self.final_value(turn) {
            return Ok(Some(Reading::Exact(value)));
        }
        let Some(stored) = guide.stored(&turn.after)? else {
            return Ok(None);
        };

        let in_time = |plies: u16| u32::from(plies) <= self.horizon.plies_left(1);
        Ok(Some(match guide.prospect(stored, self.mover.other()) {
            Some(prospect) if prospect.most.is_some_and(in_time) => Reading::Exact(value_before(stored)),
            Some(prospect) if in_time(prospect.least) => Reading::Doubtful(value_before(stored)),
            _ => Reading::Exact(Value::Draw),
        }))
    }

    /// The true value of a turn whose reading is doubtful, unless it lies too far from the table's.
    pub fn resolve(&self, turn: &Turn, doubtful: Value, budget: &Budget<'_>) -> Result<Option<Value>, Halt> {
        let (Value::Win(soonest) | Value::Loss(soonest)) = doubtful else {
            return Ok(Some(Value::Draw));
        };
        let is_win: bool = matches!(doubtful, Value::Win(_));
        let attacker: Player = if is_win { self.mover } else { self.mover.other() };

        let mut prover: Prover<'_> = self.prover(budget);
        for within in soonest..=soonest.saturating_add(MOST_PROOF_TURNS) {
            if is_win && prover.turn_wins(self.mover, turn, within)? {
                return Ok(Some(Value::Win(within)));
            }
            if !is_win && prover.turn_loses(self.mover, turn, within)? {
                return Ok(Some(Value::Loss(within)));
            }
            if prover.sees_the_end(within) {
                return Ok(Some(Value::Draw));
            }
            // The table's way is barred. Before looking for detours, ask whether there can be any.
            if within == soonest && self.is_never_won(turn, attacker, budget)? {
                return Ok(Some(Value::Draw));
            }
        }
        Ok(None)
    }

    fn is_never_won(&self, turn: &Turn, attacker: Player, budget: &Budget<'_>) -> Result<bool, Halt> {
        let Some(guide) = &self.guide else { return Ok(false) };
        Escape::new(self.game, &self.horizon, guide, budget.meter(), attacker).holds(turn.status, &turn.after)
    }

    /// Resolves the doubts among `readings` that bear on the goal, and gives the position's value once none is left.
    /// If it is stopped, `readings` keeps what it had found.
    pub(super) fn settle(
        &self,
        readings: &mut [Reading],
        goal: ProofGoal,
        budget: &Budget<'_>,
    ) -> Result<Option<Value>, Halt> {
        let mut best: Option<Value> = best_value(readings.iter().filter_map(|reading| reading.exact()));
        let mut best_first: Vec<usize> = (0..readings.len()).collect();
        best_first.sort_by_key(|&index| Reverse(merit(readings[index].value())));

        for index in best_first {
            let Reading::Doubtful(doubtful) = readings[index] else {
                continue;
            };
            if best.is_some_and(|best| !could_matter(doubtful, best, goal)) {
                continue;
            }
            let Some(value) = self.resolve(&self.turns[index], doubtful, budget)? else {
                return Ok(None);
            };
            readings[index] = Reading::Exact(value);
            best = best_value(best.into_iter().chain([value]));
        }
        Ok(best)
    }

    /// The exact value of a turn, if it draws, or wins or loses within reach.
    pub fn value_within(&self, prover: &mut Prover<'_>, turn: &Turn, reach: ProofReach) -> Result<Option<Value>, Halt> {
        if let Some(value) = self.final_value(turn) {
            return Ok(Some(value));
        }

        let wins: u16 = reach.wins.min(MOST_PROOF_TURNS);
        let losses: u16 = reach.losses.min(MOST_PROOF_TURNS);
        for within in 1..=wins.max(losses) {
            if within <= wins && prover.turn_wins(self.mover, turn, within)? {
                return Ok(Some(Value::Win(within)));
            }
            if within <= losses && prover.turn_loses(self.mover, turn, within)? {
                return Ok(Some(Value::Loss(within)));
            }
        }
        Ok(prover.sees_the_end(wins.min(losses)).then_some(Value::Draw))
    }

    /// The turns that are best if the position has `value`, which are tried on every thread.
    pub(super) fn turns_that_keep(&self, value: Value, budget: &Budget<'_>) -> Result<Vec<Turn>, Halt> {
        let threads: usize = budget.limits().threads;
        let new_prover = || self.prover(budget);
        let kept: Vec<bool> = parallel_map_with(self.turns.iter(), threads, new_prover, |prover, turn| {
            keeps(prover, self.mover, turn, value)
        })?;
        Ok(self.turns_where(kept))
    }

    /// Extends `line`, whose one turn has `value`, to the end of the game.
    pub fn follow(&self, mut value: Value, line: &mut Vec<Turn>, budget: &Budget<'_>) -> Result<(), Halt> {
        let mut prover: Prover<'_> = self.prover(budget);
        while !budget.limits().interrupted()
            && let Some(last) = line.last()
            && let Some(mover) = last.status.mover()
            && let Some(value_of_reply) = value_after(value)
        {
            value = value_of_reply;
            prover.advance();
            let replies: Vec<Turn> = endings_first(self.game, &last.after)?;
            let Some(reply) = first_that_keeps(&mut prover, mover, replies, value)? else {
                break;
            };
            line.push(reply);
        }
        Ok(())
    }
}

/// Whether a doubtful turn could bear on the goal, beside one that is sure of `best`.
fn could_matter(doubtful: Value, best: Value, goal: ProofGoal) -> bool {
    // The host's draws can turn a loss into a draw, but make no win quicker.
    let at_best: i32 = merit(doubtful).max(merit(Value::Draw));
    match goal {
        ProofGoal::OneBestTurn => at_best > merit(best),
        ProofGoal::EveryBestTurn => at_best >= merit(best),
    }
}

/// The turns of a position, those that end the game first.
pub(super) fn endings_first(game: &Game, state: &[u64]) -> Result<Vec<Turn>, Failure> {
    let mut turns: Vec<Turn> = game.turns(state)?;
    turns.sort_by_key(|turn| turn.status.mover().is_some());
    Ok(turns)
}

/// Whether a turn is among the best of a position that has `value`. A draw must be one that the turn limit proves.
fn keeps(prover: &mut Prover<'_>, mover: Player, turn: &Turn, value: Value) -> Result<bool, Halt> {
    match value {
        Value::Win(turns) => prover.turn_wins(mover, turn, turns),
        Value::Loss(0) => Ok(true),
        Value::Loss(turns) => Ok(!prover.turn_loses(mover, turn, turns - 1)?),
        Value::Draw => Ok(!prover.turn_loses(mover, turn, MOST_PROOF_TURNS)?),
    }
}

fn first_that_keeps(
    prover: &mut Prover<'_>,
    mover: Player,
    turns: Vec<Turn>,
    value: Value,
) -> Result<Option<Turn>, Halt> {
    for turn in turns {
        if keeps(prover, mover, &turn, value)? {
            return Ok(Some(turn));
        }
    }
    Ok(None)
}

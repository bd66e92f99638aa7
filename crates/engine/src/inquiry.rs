//! The solver at work on one situation: what its turns are worth, in the game as it is being played.

use crate::cache::Cache;
use crate::escape::Escape;
use crate::guide::Guide;
use crate::horizon::Horizon;
use crate::limits::{Budget, Halt};
use crate::prover::Prover;
use crate::tables::PerfectPlay;
use crate::value::{best_value, merit, value_after, value_before, value_of_ending};
use std::cmp::Reverse;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Situation;
use tablas_rules::{Player, Value};

/// The longest win that a search looks for, and the longest detour from a table's way.
pub const MOST_PROOF_TURNS: u16 = 100;

/// What the table says of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// It holds under the host's draws too.
    Exact(Value),
    /// A win or loss that the host's draws may delay, or turn into a draw.
    Doubtful(Value),
}

impl Reading {
    pub fn exact(self) -> Option<Value> {
        match self {
            Reading::Exact(value) => Some(value),
            Reading::Doubtful(_) => None,
        }
    }

    /// The value, doubts aside.
    pub fn value(self) -> Value {
        let (Reading::Exact(value) | Reading::Doubtful(value)) = self;
        value
    }
}

/// How much must be known of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// Its value, and a turn that keeps it.
    OneBestTurn,
    /// Its value, and all the turns that keep it.
    EveryBestTurn,
}

pub(crate) struct Inquiry<'a> {
    game: &'a Game,
    cache: &'a Cache,
    horizon: Horizon,
    /// Only where the table has every turn.
    guide: Option<Guide<'a>>,
    readings: Option<Vec<Reading>>,
    mover: Player,
    turns: Vec<Turn>,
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
        let horizon = Horizon::of(situation);
        let mut inquiry = Inquiry {
            game: situation.game(),
            cache,
            horizon,
            guide: None,
            readings: None,
            mover,
            turns,
        };
        if let Some(table) = table {
            let guide = Guide::new(table, situation)?;
            inquiry.readings = inquiry
                .turns
                .iter()
                .map(|turn| inquiry.read(&guide, turn))
                .collect::<Result<_, _>>()?;
            inquiry.guide = inquiry.readings.is_some().then_some(guide);
        }
        Ok(inquiry)
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What the table says of each turn, if it has them all.
    pub fn readings(&self) -> Option<&[Reading]> {
        self.readings.as_deref()
    }

    pub fn prover<'b>(&'b self, budget: &'b Budget<'b>) -> Prover<'b> {
        Prover::new(
            self.game,
            self.cache,
            &self.horizon,
            self.guide.as_ref(),
            budget.meter(),
        )
    }

    /// The value of a turn that ends the game, by its own rules or by the host's.
    fn final_value(&self, turn: &Turn) -> Option<Value> {
        match turn.status.mover() {
            None => Some(value_of_ending(turn.status.winner(), self.mover)),
            Some(_) => self.horizon.draws(&turn.after, 1).then_some(Value::Draw),
        }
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
        let (winner, soonest) = match doubtful {
            Value::Win(turns) => (self.mover, turns),
            Value::Loss(turns) => (self.mover.other(), turns),
            Value::Draw => return Ok(Some(Value::Draw)),
        };
        let mut prover = self.prover(budget);
        for within in soonest..=soonest.saturating_add(MOST_PROOF_TURNS) {
            if winner == self.mover && prover.turn_wins(self.mover, turn, within)? {
                return Ok(Some(Value::Win(within)));
            }
            if winner != self.mover && prover.turn_loses(self.mover, turn, within)? {
                return Ok(Some(Value::Loss(within)));
            }
            if prover.sees_the_end(within) || within == soonest && self.is_never_won(turn, winner, budget)? {
                return Ok(Some(Value::Draw));
            }
        }
        Ok(None)
    }

    fn is_never_won(&self, turn: &Turn, attacker: Player, budget: &Budget<'_>) -> Result<bool, Halt> {
        let Some(guide) = &self.guide else { return Ok(false) };
        Escape::new(self.game, &self.horizon, guide, budget.meter(), attacker).holds(turn.status, &turn.after)
    }

    /// Resolves the doubts among `readings` that bear on what is needed, and gives the position's value once none is
    /// left. If it is stopped, `readings` keeps what it had found.
    pub fn settle(&self, readings: &mut [Reading], need: Need, budget: &Budget<'_>) -> Result<Option<Value>, Halt> {
        let mut best: Option<Value> = best_value(readings.iter().filter_map(|reading| reading.exact()));
        let mut order: Vec<usize> = (0..readings.len()).collect();
        order.sort_by_key(|&index| Reverse(merit(readings[index].value())));
        for index in order {
            let Reading::Doubtful(doubtful) = readings[index] else {
                continue;
            };
            let at_best: i32 = merit(doubtful).max(merit(Value::Draw));
            let to_beat: i32 = best.map_or(i32::MIN, merit);
            if at_best > to_beat || at_best == to_beat && need == Need::EveryBestTurn {
                let Some(value) = self.resolve(&self.turns[index], doubtful, budget)? else {
                    return Ok(None);
                };
                readings[index] = Reading::Exact(value);
                best = best_value(best.into_iter().chain([value]));
            }
        }
        Ok(best)
    }

    /// The exact value of a turn, if it draws, wins within `wins` or loses within `loses`.
    pub fn value_within(
        &self,
        prover: &mut Prover<'_>,
        turn: &Turn,
        wins: u16,
        loses: u16,
    ) -> Result<Option<Value>, Halt> {
        if let Some(value) = self.final_value(turn) {
            return Ok(Some(value));
        }
        for within in 1..=wins.max(loses).min(MOST_PROOF_TURNS) {
            if within <= wins && prover.turn_wins(self.mover, turn, within)? {
                return Ok(Some(Value::Win(within)));
            }
            if within <= loses && prover.turn_loses(self.mover, turn, within)? {
                return Ok(Some(Value::Loss(within)));
            }
        }
        Ok(prover
            .sees_the_end(wins.min(loses).min(MOST_PROOF_TURNS))
            .then_some(Value::Draw))
    }

    /// Extends `line`, whose one turn has `value`, to the end of the game.
    pub fn follow(&self, mut value: Value, line: &mut Vec<Turn>, budget: &Budget<'_>) -> Result<(), Halt> {
        let mut prover = self.prover(budget);
        while let Some((mover, state)) = line.last().and_then(|turn| Some((turn.status.mover()?, &turn.after))) {
            value = match value_after(value) {
                Some(after) if !budget.limits.interrupted() => after,
                _ => break,
            };
            prover.advance();
            let Some(next) = first_that_keeps(&mut prover, mover, endings_first(self.game, state)?, value)? else {
                break;
            };
            line.push(next);
        }
        Ok(())
    }
}

/// The turns of a position, those that end the game first.
pub(crate) fn endings_first(game: &Game, state: &[u64]) -> Result<Vec<Turn>, Failure> {
    let mut turns: Vec<Turn> = game.turns(state)?;
    turns.sort_by_key(|turn| turn.status.mover().is_some());
    Ok(turns)
}

/// Whether a turn is among the best of a position that has `value`. A draw must be one that the turn limit proves.
pub(crate) fn keeps(prover: &mut Prover<'_>, mover: Player, turn: &Turn, value: Value) -> Result<bool, Halt> {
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

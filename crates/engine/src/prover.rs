//! One thread's exact search for wins and losses within a number of turns.

use crate::cache::{Cache, hash};
use crate::limits::{Halt, Meter};
use tablas_loader::{Failure, Game, Successors};
use tablas_rules::{Glance, Player, Status};

/// Looks one turn ahead, through the plugin's tactics if it has them.
#[derive(Default)]
pub(crate) struct Glancer([Successors; 2]);

impl Glancer {
    #[inline]
    pub fn glance(&mut self, game: &Game, state: &[u64], mover: Player) -> Result<Glance, Failure> {
        game.glance(state)?.map_or_else(|| game.glance_plainly(state, mover, &mut self.0), Ok)
    }
}

/// What is known of one claim about a position.
#[derive(Clone, Copy, Default)]
struct Known {
    /// It fails within this many turns.
    fails: u8,
    /// It holds within this many, unless that is 0.
    holds: u8,
    /// The turn that last decided it.
    decider: u16,
}

impl Known {
    fn unpack(word: u64) -> Known {
        Known { fails: word as u8, holds: (word >> 8) as u8, decider: (word >> 16) as u16 }
    }

    fn pack(self) -> u64 {
        u64::from(self.fails) | u64::from(self.holds) << 8 | u64::from(self.decider) << 16
    }
}

/// What is claimed of the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Wins,
    Loses,
}

pub(crate) struct Prover<'a> {
    game: &'a Game,
    cache: &'a Cache,
    meter: Meter<'a>,
    glancer: Glancer,
    /// Lists of turns, with their order, to use again.
    spare: Vec<(Successors, Vec<(i32, usize)>)>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &'a Game, cache: &'a Cache, meter: Meter<'a>) -> Prover<'a> {
        Prover { game, cache, meter, glancer: Glancer::default(), spare: Vec::new() }
    }

    /// Whether a turn of `mover`, which leads to `after`, wins within `turns`, itself included.
    pub fn turn_wins(&mut self, mover: Player, status: Status, after: &[u64], turns: u16) -> Result<bool, Halt> {
        match status.mover() {
            _ if turns == 0 => Ok(false),
            None => Ok(status.winner() == Some(mover)),
            Some(next) => self.loses(after, next, turns - 1),
        }
    }

    /// Whether it loses within `turns` of the opponent's.
    pub fn turn_loses(&mut self, mover: Player, status: Status, after: &[u64], turns: u16) -> Result<bool, Halt> {
        match status.mover() {
            None => Ok(status.winner() == Some(mover.other())),
            Some(next) => self.wins(after, next, turns),
        }
    }

    pub fn wins(&mut self, state: &[u64], mover: Player, turns: u16) -> Result<bool, Halt> {
        Ok(match self.glance(state, mover)? {
            Glance::WinInOne => turns > 0,
            Glance::Open if turns > 1 => self.prove(Claim::Wins, state, turns.min(255) as u8)?,
            _ => false,
        })
    }

    pub fn loses(&mut self, state: &[u64], mover: Player, turns: u16) -> Result<bool, Halt> {
        Ok(match self.glance(state, mover)? {
            Glance::LossOnTheSpot => true,
            Glance::Open if turns > 0 => self.prove(Claim::Loses, state, turns.min(255) as u8)?,
            _ => false,
        })
    }

    #[inline]
    fn glance(&mut self, state: &[u64], mover: Player) -> Result<Glance, Halt> {
        self.meter.tick(1)?;
        Ok(self.glancer.glance(self.game, state, mover)?)
    }

    /// Decides a claim about a position that one glance leaves open.
    fn prove(&mut self, claim: Claim, state: &[u64], turns: u8) -> Result<bool, Halt> {
        if (claim, turns) == (Claim::Loses, 1) {
            return self.with_turns(state, |prover, list, _| prover.all_lose_in_one(list));
        }
        let key = if claim == Claim::Wins { hash(state) } else { !hash(state) };
        let mut known = self.cache.get(key).map_or(Known { decider: u16::MAX, ..Known::default() }, Known::unpack);
        if turns <= known.fails || (1..=turns).contains(&known.holds) {
            return Ok(turns > known.fails);
        }
        let first = usize::from(known.decider);
        let decider =
            self.with_turns(state, |prover, list, order| prover.find_decider(claim, turns, first, list, order))?;
        let holds = decider.is_some() == (claim == Claim::Wins);
        *(if holds { &mut known.holds } else { &mut known.fails }) = turns;
        known.decider = decider.map_or(known.decider, |index| index as u16);
        self.cache.put(key, known.pack());
        Ok(holds)
    }

    #[inline]
    fn with_turns<T>(
        &mut self,
        state: &[u64],
        work: impl FnOnce(&mut Self, &Successors, &mut Vec<(i32, usize)>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let (mut list, mut order) = self.spare.pop().unwrap_or_default();
        self.game.successors(state, &mut list)?;
        let result = work(self, &list, &mut order);
        self.spare.push((list, order));
        result
    }

    fn all_lose_in_one(&mut self, list: &Successors) -> Result<bool, Halt> {
        for (status, after) in list.iter() {
            let loses = match status.mover() {
                None => status.winner().is_some(),
                Some(next) => self.glance(after, next)? == Glance::WinInOne,
            };
            if !loses {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A turn that wins in time, if the claim is a win; one that holds out, if it is a loss.
    fn find_decider(
        &mut self,
        claim: Claim,
        turns: u8,
        first: usize,
        list: &Successors,
        order: &mut Vec<(i32, usize)>,
    ) -> Result<Option<usize>, Halt> {
        let decides = |prover: &mut Self, after: &[u64]| match claim {
            Claim::Wins => prover.prove(Claim::Loses, after, turns - 1),
            Claim::Loses => prover.prove(Claim::Wins, after, turns).map(|wins| !wins),
        };
        order.clear();
        for index in
            (first < list.count()).then_some(first).into_iter().chain((0..list.count()).filter(|&index| index != first))
        {
            // The glance at this position has shown that no turn wins at once.
            match list.get(index) {
                (Status::Over { winner: None, .. }, _) if claim == Claim::Loses => return Ok(Some(index)),
                (Status::Playing { mover, .. }, after) if self.glance(after, mover)? == Glance::Open => {
                    // Sorting pays only above the last turns.
                    if index != first && (claim, turns) != (Claim::Wins, 2) {
                        order.push((self.game.evaluate(after)?, index));
                    } else if decides(self, after)? {
                        return Ok(Some(index));
                    }
                }
                _ => {}
            }
        }
        order.sort_unstable();
        for &(_, index) in order.iter() {
            if decides(self, list.get(index).1)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}

//! One thread's exact search for wins and losses within a number of turns.
//!
//! Inside, it counts plies, since a turn limit may fall between the winner's last turn and the loser's forced reply.

use crate::cache::Cache;
use crate::glancer::Glancer;
use crate::guide::Guide;
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use crate::limits::{Halt, Meter};
use tablas_loader::{Game, Successors, Turn};
use tablas_rules::{Glance, Player, Status};

/// More plies than any claim is about.
const NEVER: u16 = u16::MAX;

/// What is known of one claim about a position.
#[derive(Clone, Copy)]
struct Known {
    /// It fails within this many plies.
    fails: u16,
    /// It holds within this many.
    holds: u16,
    /// The turn that last decided it.
    decider: u16,
}

impl Known {
    const NOTHING: Known = Known {
        fails: 0,
        holds: NEVER,
        decider: u16::MAX,
    };

    fn unpack(word: u64) -> Known {
        Known {
            fails: word as u16,
            holds: (word >> 16) as u16,
            decider: (word >> 32) as u16,
        }
    }

    fn pack(self) -> u64 {
        u64::from(self.fails) | u64::from(self.holds) << 16 | u64::from(self.decider) << 32
    }
}

/// What is claimed of the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Wins,
    Loses,
}

impl Claim {
    /// What it comes to after a turn.
    fn passed_on(self) -> Claim {
        if self == Claim::Wins { Claim::Loses } else { Claim::Wins }
    }
}

/// Turns that wait to be tried, each as its priority, its index and who moves after it.
type Order = Vec<(i32, usize, Player)>;

pub(crate) struct Prover<'a> {
    game: &'a Game,
    cache: &'a Cache,
    horizon: &'a Horizon,
    guide: Option<&'a Guide<'a>>,
    meter: Meter<'a>,
    glancer: Glancer,
    /// How far from the root the positions lie that it is asked about.
    ply: usize,
    /// Lists of turns, with their order, to use again.
    spare: Vec<(Successors, Order)>,
}

impl<'a> Prover<'a> {
    pub fn new(
        game: &'a Game,
        cache: &'a Cache,
        horizon: &'a Horizon,
        guide: Option<&'a Guide<'a>>,
        meter: Meter<'a>,
    ) -> Prover<'a> {
        Prover {
            game,
            cache,
            horizon,
            guide,
            meter,
            glancer: Glancer::default(),
            ply: 0,
            spare: Vec::new(),
        }
    }

    /// From now on it is asked about positions one ply further along a line of best play.
    pub fn advance(&mut self) {
        self.ply += 1;
    }

    /// The plies that a claim has for `turns` of the winner's, with the loser's forced reply to the last.
    fn plies(&self, claim: Claim, turns: u16) -> u16 {
        let wanted: u32 = 2 * u32::from(turns) + u32::from(claim == Claim::Loses);
        wanted.min(self.horizon.plies_left(self.ply)).min(u32::from(NEVER - 1)) as u16
    }

    /// Whether the turn limit leaves neither player more than `turns`.
    pub fn sees_the_end(&self, turns: u16) -> bool {
        2 * u32::from(turns) >= self.horizon.plies_left(self.ply)
    }

    /// Whether a turn of `mover` wins within `turns`, itself included.
    pub fn turn_wins(&mut self, mover: Player, turn: &Turn, turns: u16) -> Result<bool, Halt> {
        self.turn_shows(Claim::Wins, mover, turn, turns)
    }

    /// Whether it loses within `turns` of the opponent's.
    pub fn turn_loses(&mut self, mover: Player, turn: &Turn, turns: u16) -> Result<bool, Halt> {
        self.turn_shows(Claim::Loses, mover.other(), turn, turns)
    }

    fn turn_shows(&mut self, claim: Claim, winner: Player, turn: &Turn, turns: u16) -> Result<bool, Halt> {
        let Some(plies_after) = self.plies(claim, turns).checked_sub(1) else {
            return Ok(false);
        };
        match turn.status.mover() {
            None => Ok(turn.status.winner() == Some(winner)),
            Some(_) if self.horizon.repeats(&turn.after) => Ok(false),
            Some(next) => self.holds(claim.passed_on(), &turn.after, next, plies_after),
        }
    }

    pub fn wins(&mut self, state: &[u64], mover: Player, turns: u16) -> Result<bool, Halt> {
        self.holds(Claim::Wins, state, mover, self.plies(Claim::Wins, turns))
    }

    pub fn loses(&mut self, state: &[u64], mover: Player, turns: u16) -> Result<bool, Halt> {
        self.holds(Claim::Loses, state, mover, self.plies(Claim::Loses, turns))
    }

    fn holds(&mut self, claim: Claim, state: &[u64], mover: Player, plies: u16) -> Result<bool, Halt> {
        if plies == 0 {
            return Ok(false);
        }
        match (claim, self.glance(state, mover, plies)?) {
            (Claim::Wins, Glance::WinInOne) | (Claim::Loses, Glance::LossOnTheSpot) => Ok(true),
            (Claim::Wins, Glance::Open) if plies > 2 => self.prove(claim, state, mover, plies),
            (Claim::Loses, Glance::Open) if plies > 1 => self.prove(claim, state, mover, plies),
            _ => Ok(false),
        }
    }

    #[inline]
    fn glance(&mut self, state: &[u64], mover: Player, plies: u16) -> Result<Glance, Halt> {
        self.meter.tick(1)?;
        Ok(self.glancer.glance_within(self.game, state, mover, plies.into())?)
    }

    /// The key of a claim, and what the cache or else the table knows of it.
    #[inline]
    fn recall(&self, claim: Claim, state: &[u64], mover: Player) -> Result<(u64, Known), Halt> {
        let key: u64 = self.horizon.key(if claim == Claim::Wins {
            stable_hash(state)
        } else {
            !stable_hash(state)
        });
        if let Some(word) = self.cache.get(key) {
            return Ok((key, Known::unpack(word)));
        }
        let mut known = Known::NOTHING;
        if let Some(guide) = self.guide
            && let Some(value) = guide.stored(state)?
        {
            let winner: Player = if claim == Claim::Wins { mover } else { mover.other() };
            let prospect = guide
                .prospect(value, mover)
                .filter(|prospect| prospect.winner == winner);
            known.fails = prospect.map_or(NEVER, |prospect| prospect.least - 1);
            known.holds = prospect.and_then(|prospect| prospect.most).unwrap_or(NEVER);
            self.cache.put(key, known.pack());
        }
        Ok((key, known))
    }

    /// Decides a claim about a position that one glance leaves open.
    fn prove(&mut self, claim: Claim, state: &[u64], mover: Player, plies: u16) -> Result<bool, Halt> {
        if claim == Claim::Loses && plies <= 3 {
            return self.with_turns(state, |prover, list, _| prover.all_lose_at_a_glance(list, plies - 1));
        }
        let (key, mut known) = self.recall(claim, state, mover)?;
        if plies <= known.fails || plies >= known.holds {
            return Ok(plies > known.fails);
        }
        let first = usize::from(known.decider);
        let decider: Option<usize> = self.with_turns(state, |prover, list, order| {
            prover.find_decider(claim, plies, first, list, order)
        })?;
        let holds: bool = decider.is_some() == (claim == Claim::Wins);
        if holds {
            known.holds = plies;
        } else {
            known.fails = plies;
        }
        known.decider = decider.map_or(known.decider, |index| index as u16);
        self.cache.put(key, known.pack());
        Ok(holds)
    }

    #[inline]
    fn with_turns<T>(
        &mut self,
        state: &[u64],
        work: impl FnOnce(&mut Self, &Successors, &mut Order) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let (mut list, mut order) = self.spare.pop().unwrap_or_default();
        self.game.successors(state, &mut list)?;
        let result = work(self, &list, &mut order);
        self.spare.push((list, order));
        result
    }

    fn all_lose_at_a_glance(&mut self, list: &Successors, plies_after: u16) -> Result<bool, Halt> {
        for (status, after) in list.iter() {
            let loses: bool = match status.mover() {
                None => status.winner().is_some(),
                Some(_) if self.horizon.repeats(after) => false,
                Some(next) => self.glance(after, next, plies_after)? == Glance::WinInOne,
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
        plies: u16,
        first: usize,
        list: &Successors,
        order: &mut Order,
    ) -> Result<Option<usize>, Halt> {
        let decides = |prover: &mut Self, after: &[u64], next: Player| {
            let holds: bool = prover.prove(claim.passed_on(), after, next, plies - 1)?;
            Ok::<bool, Halt>(holds == (claim == Claim::Wins))
        };
        // Sorting pays only above the last turns.
        let sorts: bool = claim == Claim::Loses || plies > 4;
        let others = (0..list.count()).filter(|&index| index != first);
        order.clear();
        for index in (first < list.count()).then_some(first).into_iter().chain(others) {
            let (status, after) = list.get(index);
            let draws: bool = match status {
                Status::Over { winner, .. } => winner.is_none(),
                Status::Playing { .. } => self.horizon.repeats(after),
            };
            if draws && claim == Claim::Loses {
                return Ok(Some(index));
            }
            // The glance at this position has shown that no turn wins at once.
            let Some(next) = status.mover().filter(|_| !draws) else {
                continue;
            };
            if self.glance(after, next, plies - 1)? != Glance::Open {
                continue;
            }
            if sorts && index != first {
                order.push((self.priority(claim, after, next)?, index, next));
            } else if decides(self, after, next)? {
                return Ok(Some(index));
            }
        }
        order.sort_unstable();
        for &(_, index, next) in order.iter() {
            if decides(self, list.get(index).1, next)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Lower for a turn that is likelier to decide the claim: by the table's distances, or else by the evaluation.
    #[inline]
    fn priority(&self, claim: Claim, after: &[u64], next: Player) -> Result<i32, Halt> {
        if self.guide.is_none() {
            return Ok(self.game.evaluate(after)?);
        }
        let (_, known) = self.recall(claim.passed_on(), after, next)?;
        Ok(if claim == Claim::Wins {
            i32::from(known.fails)
        } else {
            -i32::from(known.fails)
        })
    }
}

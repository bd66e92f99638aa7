//! One thread's exact search for wins and losses within a number of turns.
//!
//! Inside, it counts plies, since a turn limit may fall between the winner's last turn and the loser's forced reply.

use super::claim::{Claim, ClaimBounds, NEVER};
use super::guide::Guide;
use crate::budget::{Halt, Meter};
use crate::cache::Cache;
use crate::glancer::{GLANCE_PLIES, Glancer};
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use crate::turn_order::{TriedTurns, TurnBuffer, favourite_first};
use tablas_loader::{Game, Successors, Turn};
use tablas_rules::{Glance, Player, Status};

/// Sorting the winner's turns pays only where more plies than these are left.
const UNSORTED_PLIES: u16 = 4;

/// With so many plies left, a player who is claimed to lose first looks for a win that is three plies shorter. That costs
/// a fraction of any other refutation, and in a sharp game there mostly is one.
const COUNTERATTACK_PLIES: u16 = 9;
const COUNTERATTACK_SAVING: u16 = 3;

/// So many of the turns that the plugin thinks likely are tried as a defence, before all are listed.
const LIKELY_DEFENCES: u32 = 3;

/// A turn that waits to be tried. The lowest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct UntriedTurn {
    priority: i32,
    index: usize,
    replier: Player,
}

pub(crate) struct Prover<'a> {
    game: &'a Game,
    cache: &'a Cache,
    horizon: &'a Horizon,
    guide: Option<&'a Guide<'a>>,
    meter: Meter<'a>,
    glancer: Glancer,
    /// How far from the root the positions lie that it is asked about.
    ply: usize,
    spare_buffers: Vec<TurnBuffer<UntriedTurn>>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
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
            spare_buffers: Vec::new(),
        }
    }

    /// From now on it is asked about positions one ply further along a line of best play.
    pub fn advance(&mut self) {
        self.ply += 1;
    }

    /// Whether the turn limit leaves neither player more than `turns`.
    pub fn sees_the_end(&self, turns: u16) -> bool {
        2 * u32::from(turns) >= self.horizon.plies_left(self.ply)
    }

    /// Whether `mover` wins within `turns`.
    pub fn wins(&mut self, state: &[u64], mover: Player, turns: u16) -> Result<bool, Halt> {
        self.holds(Claim::Wins, state, mover, self.plies_for(Claim::Wins, turns))
    }

    /// Whether `mover` loses within `turns` of the opponent's.
    pub fn loses(&mut self, state: &[u64], mover: Player, turns: u16) -> Result<bool, Halt> {
        self.holds(Claim::Loses, state, mover, self.plies_for(Claim::Loses, turns))
    }

    /// Whether a turn of `mover` wins within `turns`, itself included.
    pub fn turn_wins(&mut self, mover: Player, turn: &Turn, turns: u16) -> Result<bool, Halt> {
        self.turn_shows(Claim::Wins, mover, turn, turns)
    }

    /// Whether it loses within `turns` of the opponent's.
    pub fn turn_loses(&mut self, mover: Player, turn: &Turn, turns: u16) -> Result<bool, Halt> {
        self.turn_shows(Claim::Loses, mover, turn, turns)
    }

    fn turn_shows(&mut self, claim: Claim, mover: Player, turn: &Turn, turns: u16) -> Result<bool, Halt> {
        let Some(plies_after) = self.plies_for(claim, turns).checked_sub(1) else {
            return Ok(false);
        };
        match turn.status.mover() {
            None => Ok(turn.status.winner() == Some(claim.winner(mover))),
            Some(_) if self.horizon.repeats(&turn.after) => Ok(false),
            Some(replier) => self.holds(claim.passed_on(), &turn.after, replier, plies_after),
        }
    }

    /// The plies that a claim has for `turns` of the winner's, with the loser's forced reply to the last.
    fn plies_for(&self, claim: Claim, turns: u16) -> u16 {
        let wanted: u32 = match claim {
            Claim::Wins => 2 * u32::from(turns),
            Claim::Loses => 2 * u32::from(turns) + 1,
        };
        wanted.min(self.horizon.plies_left(self.ply)).min(u32::from(NEVER - 1)) as u16
    }

    fn holds(&mut self, claim: Claim, state: &[u64], mover: Player, plies: u16) -> Result<bool, Halt> {
        if plies == 0 {
            return Ok(false);
        }
        match (claim, self.glance(state, mover, plies)?) {
            (Claim::Wins, Glance::WinInOne) | (Claim::Loses, Glance::LossOnTheSpot) => Ok(true),
            (Claim::Wins, Glance::Open) if plies > GLANCE_PLIES => self.prove(claim, state, mover, plies),
            (Claim::Loses, Glance::Open) if plies > 1 => self.prove(claim, state, mover, plies),
            _ => Ok(false),
        }
    }

    #[inline]
    fn glance(&mut self, state: &[u64], mover: Player, plies: u16) -> Result<Glance, Halt> {
        self.meter.tick(1)?;
        Ok(self.glancer.glance_within(self.game, state, mover, plies.into())?)
    }

    /// Decides a claim about a position that one glance leaves open.
    fn prove(&mut self, claim: Claim, state: &[u64], mover: Player, plies: u16) -> Result<bool, Halt> {
        if claim == Claim::Loses && plies <= 1 + GLANCE_PLIES {
            return self.with_turns(state, TriedTurns::All, |prover, buffer| {
                prover.all_lose_at_a_glance(&buffer.turns, plies - 1)
            });
        }

        let key: u64 = self.key(claim, state);
        let mut bounds: ClaimBounds = self.recall(key, claim, state, mover)?;
        if let Some(holds) = bounds.holds_within(plies) {
            return Ok(holds);
        }

        let holds: bool = if claim == Claim::Loses && self.is_soon_refuted(state, mover, plies)? {
            false
        } else {
            let last_decider = usize::from(bounds.decider);
            let decider: Option<usize> = self.with_turns(state, TriedTurns::All, |prover, buffer| {
                prover.find_decider(claim, plies, last_decider, buffer)
            })?;
            if let Some(index) = decider {
                bounds.decider = index as u16;
            }
            decider.is_some() == (claim == Claim::Wins)
        };

        if holds {
            bounds.holds = plies;
        } else {
            bounds.fails = plies;
        }
        self.cache.put(key, bounds.pack());
        Ok(holds)
    }

    /// Whether one of the cheap ways shows that `mover` does not lose within so many plies.
    #[inline]
    fn is_soon_refuted(&mut self, state: &[u64], mover: Player, plies: u16) -> Result<bool, Halt> {
        // A table knows better where to look.
        if self.guide.is_some() {
            return Ok(false);
        }
        if plies >= COUNTERATTACK_PLIES && self.prove(Claim::Wins, state, mover, plies - COUNTERATTACK_SAVING)? {
            return Ok(true);
        }
        if !self.game.has_preselection() {
            return Ok(false);
        }
        let defence: Option<usize> = self.with_turns(state, TriedTurns::Likely, |prover, buffer| {
            prover.find_decider(Claim::Loses, plies, usize::MAX, buffer)
        })?;
        Ok(defence.is_some())
    }

    #[inline]
    fn key(&self, claim: Claim, state: &[u64]) -> u64 {
        self.horizon.key(claim.hash(stable_hash(state)))
    }

    /// What the cache, or else the table, knows of a claim.
    #[inline]
    fn recall(&self, key: u64, claim: Claim, state: &[u64], mover: Player) -> Result<ClaimBounds, Halt> {
        if let Some(word) = self.cache.get(key) {
            return Ok(ClaimBounds::unpack(word));
        }

        let mut bounds = ClaimBounds::UNKNOWN;
        if let Some(guide) = self.guide
            && let Some(value) = guide.stored(state)?
        {
            match guide.prospect(value, mover) {
                Some(prospect) if prospect.winner == claim.winner(mover) => {
                    bounds.fails = prospect.least - 1;
                    bounds.holds = prospect.most.unwrap_or(NEVER);
                }
                _ => bounds.fails = NEVER,
            }
            self.cache.put(key, bounds.pack());
        }
        Ok(bounds)
    }

    /// Lends `work` a buffer that holds the turns of `state`.
    #[inline]
    fn with_turns<T>(
        &mut self,
        state: &[u64],
        list: TriedTurns,
        work: impl FnOnce(&mut Self, &mut TurnBuffer<UntriedTurn>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let mut buffer: TurnBuffer<UntriedTurn> = self.spare_buffers.pop().unwrap_or_default();
        list.fill(self.game, state, LIKELY_DEFENCES, &mut buffer.turns)?;
        let result: Result<T, Halt> = work(self, &mut buffer);
        self.spare_buffers.push(buffer);
        result
    }

    fn all_lose_at_a_glance(&mut self, turns: &Successors, plies_after: u16) -> Result<bool, Halt> {
        for (status, after) in turns.iter() {
            let loses: bool = match status.mover() {
                None => status.winner().is_some(),
                Some(_) if self.horizon.repeats(after) => false,
                Some(replier) => self.glance(after, replier, plies_after)? == Glance::WinInOne,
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
        last_decider: usize,
        buffer: &mut TurnBuffer<UntriedTurn>,
    ) -> Result<Option<usize>, Halt> {
        let TurnBuffer { turns, waiting } = buffer;
        let favourite: Option<usize> = (last_decider < turns.count()).then_some(last_decider);
        let sorts: bool = claim == Claim::Loses || plies > UNSORTED_PLIES;

        waiting.clear();
        for index in favourite_first(favourite, turns.count()) {
            let (status, after) = turns.get(index);
            if self.draws(status, after) {
                match claim {
                    Claim::Wins => continue,
                    Claim::Loses => return Ok(Some(index)),
                }
            }
            // The glance at this position has shown that no turn wins at once.
            let Some(replier) = status.mover() else { continue };
            if self.glance(after, replier, plies - 1)? != Glance::Open {
                continue;
            }

            if sorts && index != last_decider {
                let priority: i32 = self.priority(claim, after, replier)?;
                waiting.push(UntriedTurn {
                    priority,
                    index,
                    replier,
                });
            } else if self.decides(claim, after, replier, plies)? {
                return Ok(Some(index));
            }
        }

        waiting.sort_unstable();
        for untried in waiting {
            let (_, after) = turns.get(untried.index);
            if self.decides(claim, after, untried.replier, plies)? {
                return Ok(Some(untried.index));
            }
        }
        Ok(None)
    }

    #[inline]
    fn draws(&self, status: Status, after: &[u64]) -> bool {
        match status {
            Status::Over { winner, .. } => winner.is_none(),
            Status::Playing { .. } => self.horizon.repeats(after),
        }
    }

    /// Whether the turn that leads to `after` bears out a win, or refutes a loss.
    #[inline]
    fn decides(&mut self, claim: Claim, after: &[u64], replier: Player, plies: u16) -> Result<bool, Halt> {
        let holds: bool = self.prove(claim.passed_on(), after, replier, plies - 1)?;
        Ok(match claim {
            Claim::Wins => holds,
            Claim::Loses => !holds,
        })
    }

    /// Lower for a turn that is likelier to decide the claim: by the table's distances, or else by the evaluation.
    #[inline]
    fn priority(&self, claim: Claim, after: &[u64], replier: Player) -> Result<i32, Halt> {
        if self.guide.is_none() {
            return Ok(self.game.evaluate(after)?);
        }

        let next_claim: Claim = claim.passed_on();
        let bounds: ClaimBounds = self.recall(self.key(next_claim, after), next_claim, after, replier)?;
        Ok(match claim {
            Claim::Wins => i32::from(bounds.fails),
            Claim::Loses => -i32::from(bounds.fails),
        })
    }
}

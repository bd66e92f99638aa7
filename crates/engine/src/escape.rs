//! Proving that a win which the table promises can never be had, because the defender can always repeat.
//!
//! A search by depth cannot show that. This one looks for a set of positions that the attacker cannot force the game
//! out of: a position that is met again on the way counts as held, and is struck off if it turns out not to be.

use crate::guide::Guide;
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use crate::limits::{Halt, Meter};
use std::collections::HashSet;
use tablas_loader::{Game, Successors};
use tablas_rules::{Player, Status};

/// The proof is given up this many plies down, to spare the stack.
const DEEPEST: usize = 400;

/// Or once it has been through this many positions, to spare the memory.
const MOST_POSITIONS: usize = 2_000_000;

/// What can be seen of a position without trying its turns.
enum Sight {
    Held,
    Lost,
    /// The attacker needs at least so many plies.
    Open {
        mover: Player,
        distance: u16,
    },
}

pub(crate) struct Escape<'a> {
    game: &'a Game,
    horizon: &'a Horizon,
    guide: &'a Guide<'a>,
    meter: Meter<'a>,
    attacker: Player,
    held: HashSet<u64>,
    /// The same positions, in the order in which they were taken for held.
    trail: Vec<u64>,
    /// Positions that the attacker wins, or that were given up on.
    lost: HashSet<u64>,
}

impl<'a> Escape<'a> {
    pub fn new(game: &'a Game, horizon: &'a Horizon, guide: &'a Guide, meter: Meter<'a>, attacker: Player) -> Self {
        Escape {
            game,
            horizon,
            guide,
            meter,
            attacker,
            held: HashSet::new(),
            trail: Vec::new(),
            lost: HashSet::new(),
        }
    }

    /// Whether it is proven that the attacker never wins once the game has come to `state`.
    pub fn holds(&mut self, status: Status, state: &[u64]) -> Result<bool, Halt> {
        match self.look(status, state)? {
            Sight::Held => Ok(true),
            Sight::Lost => Ok(false),
            Sight::Open { mover, .. } => self.visit(mover, state, 0),
        }
    }

    fn look(&mut self, status: Status, state: &[u64]) -> Result<Sight, Halt> {
        self.meter.tick(1)?;
        let Some(mover) = status.mover() else {
            return Ok(if status.winner() == Some(self.attacker) {
                Sight::Lost
            } else {
                Sight::Held
            });
        };
        if self.horizon.repeats(state) {
            return Ok(Sight::Held);
        }
        let Some(value) = self.guide.stored(state)? else {
            return Ok(Sight::Lost);
        };
        Ok(
            match self
                .guide
                .prospect(value, mover)
                .filter(|prospect| prospect.winner == self.attacker)
            {
                None => Sight::Held,
                Some(prospect) if prospect.most.is_some() => Sight::Lost,
                Some(prospect) => Sight::Open {
                    mover,
                    distance: prospect.least,
                },
            },
        )
    }

    fn visit(&mut self, mover: Player, state: &[u64], depth: usize) -> Result<bool, Halt> {
        let key: u64 = stable_hash(state);
        if self.held.contains(&key) {
            return Ok(true);
        }
        if self.lost.contains(&key) || depth == DEEPEST || self.held.len() + self.lost.len() >= MOST_POSITIONS {
            return Ok(false);
        }
        let mark: usize = self.trail.len();
        self.held.insert(key);
        self.trail.push(key);
        if self.turns_hold(mover, state, depth)? {
            return Ok(true);
        }
        // Whatever was found held since may have rested on this position.
        for struck in self.trail.drain(mark..) {
            self.held.remove(&struck);
        }
        self.lost.insert(key);
        Ok(false)
    }

    /// Whether one of the defender's turns holds, or every one of the attacker's does.
    fn turns_hold(&mut self, mover: Player, state: &[u64], depth: usize) -> Result<bool, Halt> {
        let defends: bool = mover != self.attacker;
        let mut list = Successors::default();
        self.game.successors(state, &mut list)?;
        let mut open: Vec<(u16, Player, &[u64])> = Vec::new();
        for (status, after) in list.iter() {
            match self.look(status, after)? {
                Sight::Held if defends => return Ok(true),
                Sight::Lost if !defends => return Ok(false),
                Sight::Open { mover, distance } => open.push((distance, mover, after)),
                Sight::Held | Sight::Lost => {}
            }
        }
        // Each side tries its best turns first.
        open.sort_by_key(|&(distance, ..)| if defends { u16::MAX - distance } else { distance });
        for (_, next, after) in open {
            if self.visit(next, after, depth + 1)? == defends {
                return Ok(defends);
            }
        }
        Ok(!defends)
    }
}

//! Proving that a win which the table promises can never be had, because the defender can always repeat.
//!
//! A search by depth cannot show that. This one looks for a set of positions that the attacker cannot force the game
//! out of: a position that is met again on the way counts as held, and is struck off if it turns out not to be.

use super::guide::Guide;
use crate::budget::{Halt, Meter};
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use std::cmp::Reverse;
use std::collections::HashSet;
use tablas_loader::{Game, Successors};
use tablas_rules::{Player, Status};

/// The proof is given up this many plies down, to spare the stack.
const DEEPEST: usize = 400;

/// Or once it has been through this many positions, to spare the memory.
const MOST_POSITIONS: usize = 2_000_000;

/// What can be seen of a position without trying its turns, from the defender's side.
enum Sight<'a> {
    Held,
    Lost,
    Open(OpenPosition<'a>),
}

/// A position that the table gives to the attacker, where a repetition may stand in the way.
struct OpenPosition<'a> {
    state: &'a [u64],
    mover: Player,
    /// The attacker needs at least so many plies.
    distance: u16,
}

pub(super) struct Escape<'a> {
    game: &'a Game,
    horizon: &'a Horizon,
    guide: &'a Guide<'a>,
    meter: Meter<'a>,
    attacker: Player,
    /// The hashes of the positions that are taken for held.
    held: HashSet<u64>,
    /// The same, in the order in which they were.
    trail: Vec<u64>,
    /// Positions that the attacker wins, or that were given up on.
    lost: HashSet<u64>,
}

impl<'a> Escape<'a> {
    pub fn new(
        game: &'a Game,
        horizon: &'a Horizon,
        guide: &'a Guide<'a>,
        meter: Meter<'a>,
        attacker: Player,
    ) -> Escape<'a> {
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
            Sight::Open(position) => self.visit(&position, 0),
        }
    }

    fn look<'s>(&mut self, status: Status, state: &'s [u64]) -> Result<Sight<'s>, Halt> {
        self.meter.tick(1)?;
        if status.winner() == Some(self.attacker) {
            return Ok(Sight::Lost);
        }
        let Some(mover) = status.mover() else {
            return Ok(Sight::Held);
        };
        if self.horizon.repeats(state) {
            return Ok(Sight::Held);
        }
        let Some(value) = self.guide.stored(state)? else {
            return Ok(Sight::Lost);
        };

        Ok(match self.guide.prospect(value, mover) {
            None => Sight::Held,
            Some(prospect) if prospect.winner != self.attacker => Sight::Held,
            Some(prospect) if prospect.most.is_some() => Sight::Lost,
            Some(prospect) => Sight::Open(OpenPosition {
                state,
                mover,
                distance: prospect.least,
            }),
        })
    }

    /// Whether a position, `depth` plies down, is held.
    fn visit(&mut self, position: &OpenPosition<'_>, depth: usize) -> Result<bool, Halt> {
        let key: u64 = stable_hash(position.state);
        if self.held.contains(&key) {
            return Ok(true);
        }
        let gives_up: bool = depth == DEEPEST || self.held.len() + self.lost.len() >= MOST_POSITIONS;
        if gives_up || self.lost.contains(&key) {
            return Ok(false);
        }

        let trail_before: usize = self.trail.len();
        self.held.insert(key);
        self.trail.push(key);

        let mut turns = Successors::default();
        self.game.successors(position.state, &mut turns)?;
        let is_held: bool = if position.mover == self.attacker {
            self.every_attack_is_held(&turns, depth)?
        } else {
            self.some_defence_holds(&turns, depth)?
        };

        if !is_held {
            // Whatever was found held since may have rested on this position.
            for struck in self.trail.drain(trail_before..) {
                self.held.remove(&struck);
            }
            self.lost.insert(key);
        }
        Ok(is_held)
    }

    /// The quickest attacks are tried first.
    fn every_attack_is_held(&mut self, turns: &Successors, depth: usize) -> Result<bool, Halt> {
        let mut open: Vec<OpenPosition<'_>> = Vec::new();
        for (status, after) in turns.iter() {
            match self.look(status, after)? {
                Sight::Held => {}
                Sight::Lost => return Ok(false),
                Sight::Open(position) => open.push(position),
            }
        }

        open.sort_by_key(|position| position.distance);
        for position in &open {
            if !self.visit(position, depth + 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The longest defences are tried first.
    fn some_defence_holds(&mut self, turns: &Successors, depth: usize) -> Result<bool, Halt> {
        let mut open: Vec<OpenPosition<'_>> = Vec::new();
        for (status, after) in turns.iter() {
            match self.look(status, after)? {
                Sight::Held => return Ok(true),
                Sight::Lost => {}
                Sight::Open(position) => open.push(position),
            }
        }

        open.sort_by_key(|position| Reverse(position.distance));
        for position in &open {
            if self.visit(position, depth + 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

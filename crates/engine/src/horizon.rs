//! The host's draws, as far as a search can meet them.
//!
//! A search needs no count of the positions along its own path. The quickest win never visits a position twice, so
//! the only repetitions that can spoil it are the positions that the game's past has left one occurrence short.

use crate::hash::stable_hash;
use std::collections::HashSet;
use tablas_loader::State;
use tablas_record::Situation;

/// Where the games from one situation are cut off. A *ply* is one player's turn.
pub(crate) struct Horizon {
    /// The hashes of the positions that one more occurrence draws.
    drawn: HashSet<u64>,
    /// Stands for that set in a cache's keys, since what is true with one past is false with another.
    salt: u64,
    has_repetition_rule: bool,
    plies_left: Option<u32>,
    root: u64,
}

/// The positions that one more occurrence draws.
pub(crate) fn nearly_drawn(situation: &Situation) -> impl Iterator<Item = &State> {
    let repetitions: u32 = situation.variant().draws().repetitions;
    let counts = situation.history().counts();
    counts
        .filter(move |&(_, count)| repetitions > 0 && count + 1 >= repetitions)
        .map(|(state, _)| state)
}

impl Horizon {
    pub fn of(situation: &Situation) -> Horizon {
        let draws = situation.variant().draws();
        let drawn: HashSet<u64> = nearly_drawn(situation).map(|state| stable_hash(state)).collect();
        Horizon {
            salt: drawn.iter().fold(0, |salt, key| salt ^ stable_hash(&[*key])),
            drawn,
            has_repetition_rule: draws.repetitions > 0,
            plies_left: (draws.turn_limit > 0).then(|| draws.turn_limit.saturating_sub(situation.history().turns())),
            root: stable_hash(situation.state()),
        }
    }

    /// The hash of the position that the search begins in.
    pub fn root(&self) -> u64 {
        self.root
    }

    pub fn has_repetition_rule(&self) -> bool {
        self.has_repetition_rule
    }

    /// How many more plies may be played, `ply` plies from the root.
    #[inline]
    pub fn plies_left(&self, ply: usize) -> u32 {
        self.plies_left.map_or(u32::MAX, |left| left.saturating_sub(ply as u32))
    }

    /// Whether coming to `state` draws by repetition.
    #[inline]
    pub fn repeats(&self, state: &[u64]) -> bool {
        !self.drawn.is_empty() && self.drawn.contains(&stable_hash(state))
    }

    /// Whether a game that would go on in `state`, `ply` plies from the root, is drawn there.
    #[inline]
    pub fn draws(&self, state: &[u64], ply: usize) -> bool {
        self.plies_left(ply) == 0 || self.repeats(state)
    }

    /// The key for what holds of a position however near the turn limit is.
    #[inline]
    pub fn key(&self, position_hash: u64) -> u64 {
        position_hash ^ self.salt
    }

    /// The key for what holds of a position only this far from the turn limit.
    #[inline]
    pub fn key_at(&self, position_hash: u64, ply: usize) -> u64 {
        match self.plies_left {
            Some(_) => stable_hash(&[self.key(position_hash), self.plies_left(ply).into()]),
            None => self.key(position_hash),
        }
    }
}

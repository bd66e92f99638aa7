//! The host's draws, as far as a search can meet them.
//!
//! A search needs no count of the positions along its own path. The quickest win never visits a position twice, so
//! the only repetitions that can spoil it are the positions that the game's past has left one occurrence short.

use crate::hash::stable_hash;
use std::collections::HashSet;
use tablas_catalog::Draws;
use tablas_record::Situation;

/// Where the games from one situation are cut off. A *ply* is one player's turn.
pub(crate) struct Horizon {
    /// The hashes of the positions that one more occurrence draws.
    nearly_drawn: HashSet<u64>,
    /// Stands for that set in a cache's keys, since what is true with one past is false with another.
    salt: u64,
    has_repetition_rule: bool,
    /// Nothing, without a turn limit.
    plies_left: Option<u32>,
    root: u64,
}

/// The positions that one more occurrence draws.
pub(crate) fn nearly_drawn(situation: &Situation) -> Vec<&[u64]> {
    let repetitions: u32 = situation.variant().draws().repetitions;
    let mut states: Vec<&[u64]> = Vec::new();
    for (state, count) in situation.history().counts() {
        if repetitions > 0 && count + 1 >= repetitions {
            states.push(state);
        }
    }
    states
}

impl Horizon {
    pub fn of(situation: &Situation) -> Horizon {
        let draws: Draws = situation.variant().draws();
        let turns_played: u32 = situation.history().turns();
        Horizon::new(draws, situation.state(), turns_played, &nearly_drawn(situation))
    }

    fn new(draws: Draws, root: &[u64], turns_played: u32, nearly_drawn: &[&[u64]]) -> Horizon {
        let nearly_drawn: HashSet<u64> = nearly_drawn.iter().map(|state| stable_hash(state)).collect();
        let plies_left: Option<u32> = match draws.turn_limit {
            0 => None,
            limit => Some(limit.saturating_sub(turns_played)),
        };
        Horizon {
            salt: nearly_drawn.iter().fold(0, |salt, &hash| salt ^ stable_hash(&[hash])),
            nearly_drawn,
            has_repetition_rule: draws.repetitions > 0,
            plies_left,
            root: stable_hash(root),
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
        !self.nearly_drawn.is_empty() && self.nearly_drawn.contains(&stable_hash(state))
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

#[cfg(test)]
mod tests {
    use super::*;

    const ROOT: &[u64] = &[1];
    const OTHER: &[u64] = &[2];
    const POSITION_HASH: u64 = 0xC0FFEE;

    fn with_past(nearly_drawn: &[&[u64]]) -> Horizon {
        let draws = Draws {
            repetitions: 3,
            turn_limit: 0,
        };
        Horizon::new(draws, ROOT, 20, nearly_drawn)
    }

    fn with_limit_of_ten(turns_played: u32) -> Horizon {
        let draws = Draws {
            repetitions: 0,
            turn_limit: 10,
        };
        Horizon::new(draws, ROOT, turns_played, &[])
    }

    #[test]
    fn the_turn_limit_counts_from_the_start_of_the_game() {
        let horizon: Horizon = with_limit_of_ten(7);
        assert!(!horizon.draws(OTHER, 2));
        assert!(horizon.draws(OTHER, 3));
        assert_eq!(horizon.plies_left(4), 0);
    }

    #[test]
    fn without_a_limit_only_a_nearly_drawn_position_draws() {
        let horizon: Horizon = with_past(&[OTHER]);
        assert!(horizon.draws(OTHER, 1));
        assert!(!horizon.draws(ROOT, 1_000));
    }

    #[test]
    fn keys_differ_with_the_past_but_not_with_its_order() {
        let key = |past: &[&[u64]]| with_past(past).key(POSITION_HASH);
        assert_ne!(key(&[]), key(&[OTHER]));
        assert_ne!(key(&[ROOT]), key(&[OTHER]));
        assert_eq!(key(&[ROOT, OTHER]), key(&[OTHER, ROOT]));
    }

    #[test]
    fn a_key_at_a_ply_depends_on_the_distance_to_the_limit_alone() {
        let key = |turns_played: u32, ply: usize| with_limit_of_ten(turns_played).key_at(POSITION_HASH, ply);
        assert_eq!(key(4, 3), key(6, 1));
        assert_ne!(key(4, 3), key(4, 1));

        let unlimited: Horizon = with_past(&[]);
        assert_eq!(unlimited.key_at(POSITION_HASH, 3), unlimited.key_at(POSITION_HASH, 1));
    }
}

//! What alpha-beta remembers of a position, packed into one word of the cache.

use super::score::is_forced;
use crate::turn_order::TriedTurns;

/// Where each field but the score begins in the word.
const BEST_TURN_BIT: u32 = 16;
const DEPTH_BIT: u32 = 32;
const LOWER_BOUND_BIT: u32 = 40;
const UPPER_BOUND_BIT: u32 = 41;
const LIKELY_BIT: u32 = 42;

/// The result of searching one position. A score that is both bounds is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CacheEntry {
    /// A forced end is counted from this position.
    pub score: i16,
    /// The index of the best turn among the position's successors.
    pub best_turn: u16,
    /// Which successors those are.
    pub tried_turns: TriedTurns,
    /// How many plies deep it was searched.
    pub depth: u8,
    /// Whether the true score is at least this one.
    pub is_lower_bound: bool,
    /// Whether it is at most this one.
    pub is_upper_bound: bool,
}

impl CacheEntry {
    #[inline]
    pub fn unpack(word: u64) -> CacheEntry {
        CacheEntry {
            score: word as i16,
            best_turn: (word >> BEST_TURN_BIT) as u16,
            tried_turns: if word & (1 << LIKELY_BIT) != 0 {
                TriedTurns::Likely
            } else {
                TriedTurns::All
            },
            depth: (word >> DEPTH_BIT) as u8,
            is_lower_bound: word & (1 << LOWER_BOUND_BIT) != 0,
            is_upper_bound: word & (1 << UPPER_BOUND_BIT) != 0,
        }
    }

    #[inline]
    pub fn pack(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best_turn) << BEST_TURN_BIT
            | u64::from(self.tried_turns == TriedTurns::Likely) << LIKELY_BIT
            | u64::from(self.depth) << DEPTH_BIT
            | u64::from(self.is_lower_bound) << LOWER_BOUND_BIT
            | u64::from(self.is_upper_bound) << UPPER_BOUND_BIT
    }

    /// Whether it shows a forced end, which no deeper search could take back.
    #[inline]
    pub fn is_final(self) -> bool {
        let is_sure: bool = if self.score > 0 {
            self.is_lower_bound
        } else {
            self.is_upper_bound
        };
        is_sure && is_forced(self.score.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_field_spills_into_another() {
        let entry = CacheEntry {
            score: -29_990,
            best_turn: 0,
            tried_turns: TriedTurns::Likely,
            depth: u8::MAX,
            is_lower_bound: false,
            is_upper_bound: true,
        };
        assert_eq!(CacheEntry::unpack(entry.pack()), entry);
    }
}

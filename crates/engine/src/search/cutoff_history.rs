//! The history heuristic: a kind of turn that was best in one position is tried early in others.

use crate::hash::GOLDEN_RATIO;

/// How many kinds of turn are told apart.
const KINDS: usize = 1 << 14;

/// Keeps a count from overflowing.
const MOST_CREDIT: u32 = 1 << 30;

/// What each doubling of a turn's credit is worth, on the scale of an evaluation. It is chosen, not fitted.
const BONUS_PER_DOUBLING: i32 = 8;

/// Turns the words of a state against each other, so that the same change in two of them is not the same kind.
const WORD_ROTATION: u32 = 23;

/// How often, and in how deep a search, each kind of turn has been the best.
///
/// A turn is given as the states before and after it.
pub(super) struct CutoffHistory {
    credits: Vec<u32>,
}

impl CutoffHistory {
    pub fn new() -> CutoffHistory {
        CutoffHistory {
            credits: vec![0; KINDS],
        }
    }

    #[inline]
    pub fn credit(&self, before: &[u64], after: &[u64]) -> u32 {
        self.credits[kind_of(before, after)]
    }

    /// What the turn gains in the order of trying, on the scale of an evaluation.
    #[inline]
    pub fn bonus(&self, before: &[u64], after: &[u64]) -> i32 {
        BONUS_PER_DOUBLING * (self.credit(before, after) + 1).ilog2() as i32
    }

    /// Notes that a turn was the best in a search `depth` plies deep. Deep searches are few, and count for more.
    #[inline]
    pub fn reward(&mut self, before: &[u64], after: &[u64], depth: i32) {
        let credit: &mut u32 = &mut self.credits[kind_of(before, after)];
        *credit = (*credit + (depth * depth) as u32).min(MOST_CREDIT);
    }
}

/// Stands for a turn wherever it is played, since the host sees no more of it than the bits that it changes.
#[inline]
fn kind_of(before: &[u64], after: &[u64]) -> usize {
    let mut changed: u64 = 0;
    for (old, new) in before.iter().zip(after) {
        changed = changed.rotate_left(WORD_ROTATION) ^ old ^ new;
    }
    (changed.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - KINDS.ilog2())) as usize
}

//! A set of 384 squares.

use crate::set::Bits;
use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

const WORDS: usize = 6;

/// 384 bits, which hold a board of 19 by 19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Vast([u64; WORDS]);

/// Implements an operator, and its assigning form, on each word alone.
macro_rules! wordwise {
    ($operator:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl $operator for Vast {
            type Output = Vast;

            #[inline(always)]
            fn $method(mut self, other: Vast) -> Vast {
                self.$assign_method(other);
                self
            }
        }

        impl $assign for Vast {
            #[inline(always)]
            fn $assign_method(&mut self, other: Vast) {
                for index in 0..WORDS {
                    self.0[index].$assign_method(other.0[index]);
                }
            }
        }
    };
}

wordwise!(BitAnd, bitand, BitAndAssign, bitand_assign);
wordwise!(BitOr, bitor, BitOrAssign, bitor_assign);
wordwise!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Vast {
    type Output = Vast;

    #[inline(always)]
    fn not(self) -> Vast {
        self ^ Vast([u64::MAX; WORDS])
    }
}

impl Shl<u32> for Vast {
    type Output = Vast;

    #[inline]
    fn shl(self, by: u32) -> Vast {
        let words = (by / 64) as usize;
        let bits: u32 = by % 64;
        Vast(array::from_fn(|index| {
            let source: usize = index.wrapping_sub(words);
            self.word_or_zero(source) << bits | self.word_or_zero(source.wrapping_sub(1)).unbounded_shr(64 - bits)
        }))
    }
}

impl Shr<u32> for Vast {
    type Output = Vast;

    #[inline]
    fn shr(self, by: u32) -> Vast {
        let words = (by / 64) as usize;
        let bits: u32 = by % 64;
        Vast(array::from_fn(|index| {
            let source: usize = index + words;
            self.word_or_zero(source) >> bits | self.word_or_zero(source + 1).unbounded_shl(64 - bits)
        }))
    }
}

impl Vast {
    /// The same squares in a narrower set, which must have room for them.
    pub fn narrowed<B: Bits>(self) -> B {
        B::load(&self.0)
    }

    #[inline(always)]
    fn word_or_zero(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl Bits for Vast {
    const NONE: Vast = Vast([0; WORDS]);
    const FIRST: Vast = Vast([1, 0, 0, 0, 0, 0]);
    const BITS: u32 = 64 * WORDS as u32;

    #[inline]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    fn first(self) -> u32 {
        let index: usize = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * index as u32 + self.0[index].first()
    }

    #[inline]
    fn last(self) -> u32 {
        let index: usize = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * index as u32 + Bits::last(self.0[index])
    }

    #[inline]
    fn decrement(mut self) -> Vast {
        let mut borrows: bool = true;
        for word in &mut self.0 {
            (*word, borrows) = word.overflowing_sub(borrows.into());
        }
        self
    }

    #[inline]
    fn load(words: &[u64]) -> Vast {
        Vast(array::from_fn(|index| words[index]))
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline]
    fn at(index: u32) -> Vast {
        Vast(array::from_fn(|word| {
            u64::from(word as u32 == index / 64) << (index % 64)
        }))
    }

    #[inline]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_cross_between_the_words() {
        let indices = |set: Vast| set.indices().collect::<Vec<_>>();
        let set = Vast::of([0, 63, 64, 360]);
        assert_eq!(indices(set << 20), [20, 83, 84, 380]);
        assert_eq!(indices(set << 128), [128, 191, 192]);
        assert_eq!(indices(set >> 1), [62, 63, 359]);
        assert_eq!(indices(set >> 299), [61]);
        assert_eq!(indices(Vast::at(320).lowest()), [320]);
        assert_eq!(set.last(), 360);
    }
}

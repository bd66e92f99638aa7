//! What a set of squares can do, and the sets that fit an integer.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// A set of squares.
pub trait Bits:
    Copy
    + Eq
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// No squares.
    const NONE: Self;
    /// Square 0.
    const FIRST: Self;
    /// How many squares there are room for.
    const BITS: u32;
    /// How many `u64`s hold a set.
    const WORDS: usize = Self::BITS.div_ceil(64) as usize;

    /// How many squares are in the set.
    fn count(self) -> u32;
    /// The index of the lowest square of a set that has one.
    fn first(self) -> u32;
    /// The index of the highest square of a set that has one.
    fn last(self) -> u32;
    /// The set as a number, less one.
    fn decrement(self) -> Self;
    /// Reads the first [`Bits::WORDS`] words.
    fn load(words: &[u64]) -> Self;
    /// One of its [`Bits::WORDS`] words.
    fn word(self, index: usize) -> u64;

    /// Writes the first [`Bits::WORDS`] words.
    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        for (index, word) in words[..Self::WORDS].iter_mut().enumerate() {
            *word = self.word(index);
        }
    }

    /// The set of one square.
    #[inline(always)]
    fn at(index: u32) -> Self {
        Self::FIRST << index
    }

    /// The set of these squares.
    fn of(indices: impl IntoIterator<Item = u32>) -> Self {
        indices.into_iter().fold(Self::NONE, |set, index| set | Self::at(index))
    }

    /// Whether the set has a square.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    /// Whether the set has two squares or more.
    #[inline(always)]
    fn several(self) -> bool {
        self.meets(self.decrement())
    }

    /// The lowest square alone, if there is one.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & !self.decrement()
    }

    /// Each square in turn, as a set of one.
    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares(self)
    }

    /// The index of each square in turn.
    #[inline(always)]
    fn indices(self) -> Indices<Self> {
        Indices(self)
    }

    /// Whether the set has the square with this index.
    #[inline(always)]
    fn has(self, index: u32) -> bool {
        self.meets(Self::at(index))
    }
}

/// The iterator of [`Bits::indices`].
#[derive(Clone, Debug)]
pub struct Indices<B>(B);

impl<B: Bits> Iterator for Indices<B> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let set: B = self.0;
        self.0 = set & set.decrement();
        if set.any() { Some(set.first()) } else { None }
    }
}

/// The iterator of [`Bits::squares`].
#[derive(Clone, Debug)]
pub struct Squares<B>(B);

impl<B: Bits> Iterator for Squares<B> {
    type Item = B;

    #[inline(always)]
    fn next(&mut self) -> Option<B> {
        let set: B = self.0;
        self.0 = set & set.decrement();
        if set.any() { Some(set.lowest()) } else { None }
    }
}

macro_rules! integer_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const NONE: Self = 0;
            const FIRST: Self = 1;
            const BITS: u32 = <$integer>::BITS;

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn last(self) -> u32 {
                (Self::BITS - 1) ^ self.leading_zeros()
            }

            #[inline(always)]
            fn decrement(self) -> Self {
                self.wrapping_sub(1)
            }

            #[inline(always)]
            fn load(words: &[u64]) -> Self {
                let high = if Self::WORDS == 2 { words[1] } else { 0 };
                (u128::from(high) << 64 | u128::from(words[0])) as Self
            }

            #[inline(always)]
            fn word(self, index: usize) -> u64 {
                (u128::from(self) >> (64 * index)) as u64
            }
        }
    )*};
}

integer_bits!(u32, u64, u128);

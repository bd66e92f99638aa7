//! A set of 256 squares.

use crate::set::Bits;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// 256 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide {
    low: u128,
    high: u128,
}

/// Implements an operator, and its assigning form, on each half alone.
macro_rules! halfwise {
    ($operator:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl $operator for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, other: Wide) -> Wide {
                Wide {
                    low: self.low.$method(other.low),
                    high: self.high.$method(other.high),
                }
            }
        }

        impl $assign for Wide {
            #[inline(always)]
            fn $assign_method(&mut self, other: Wide) {
                *self = self.$method(other);
            }
        }
    };
}

halfwise!(BitAnd, bitand, BitAndAssign, bitand_assign);
halfwise!(BitOr, bitor, BitOrAssign, bitor_assign);
halfwise!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        Wide {
            low: !self.low,
            high: !self.high,
        }
    }
}

impl Shl<u32> for Wide {
    type Output = Wide;

    #[inline(always)]
    fn shl(self, by: u32) -> Wide {
        match by {
            0..128 => Wide {
                low: self.low << by,
                high: self.high << by | self.low.unbounded_shr(128 - by),
            },
            _ => Wide {
                low: 0,
                high: self.low.unbounded_shl(by - 128),
            },
        }
    }
}

impl Shr<u32> for Wide {
    type Output = Wide;

    #[inline(always)]
    fn shr(self, by: u32) -> Wide {
        match by {
            0..128 => Wide {
                low: self.low >> by | self.high.unbounded_shl(128 - by),
                high: self.high >> by,
            },
            _ => Wide {
                low: self.high.unbounded_shr(by - 128),
                high: 0,
            },
        }
    }
}

impl Bits for Wide {
    const NONE: Wide = Wide { low: 0, high: 0 };
    const FIRST: Wide = Wide { low: 1, high: 0 };
    const BITS: u32 = 256;

    #[inline(always)]
    fn count(self) -> u32 {
        self.low.count() + self.high.count()
    }

    #[inline(always)]
    fn first(self) -> u32 {
        if self.low != 0 {
            self.low.first()
        } else {
            128 + self.high.first()
        }
    }

    #[inline(always)]
    fn last(self) -> u32 {
        if self.high != 0 {
            128 + self.high.last()
        } else {
            self.low.last()
        }
    }

    #[inline(always)]
    fn decrement(self) -> Wide {
        Wide {
            low: self.low.decrement(),
            high: self.high.wrapping_sub((self.low == 0).into()),
        }
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Wide {
        Wide {
            low: u128::load(words),
            high: u128::load(&words[2..]),
        }
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        if index < 2 {
            self.low.word(index)
        } else {
            self.high.word(index - 2)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_cross_between_the_halves() {
        let indices = |set: Wide| set.squares().map(Bits::first).collect::<Vec<_>>();
        let set = Wide::of([0, 127, 128, 250]);
        assert_eq!(indices(set << 17), [17, 144, 145]);
        assert_eq!(indices(set >> 1), [126, 127, 249]);
        assert_eq!(set.count(), 4);
        assert_eq!(set.last(), 250);

        let mut words = [0; 4];
        set.store(&mut words);
        assert_eq!(Wide::load(&words), set);
    }
}

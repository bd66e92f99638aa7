//! Four bitboards that are worked on together, which a processor with wide registers does as quickly as one.
//! Each is called a *lane*.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};
use tablas_bits::Bits;

#[derive(Clone, Copy)]
pub(super) struct FourSets<B>(pub [B; 4]);

impl<B: Bits> FourSets<B> {
    pub const NONE: FourSets<B> = FourSets([B::NONE; 4]);

    #[inline(always)]
    pub fn all(set: B) -> FourSets<B> {
        FourSets([set; 4])
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        let [first, second, third, fourth] = self.0;
        (first | second | third | fourth).any()
    }
}

impl<B: Bits> BitAnd for FourSets<B> {
    type Output = FourSets<B>;

    #[inline(always)]
    fn bitand(self, other: FourSets<B>) -> FourSets<B> {
        FourSets(from_fn(|lane| self.0[lane] & other.0[lane]))
    }
}

impl<B: Bits> BitOr for FourSets<B> {
    type Output = FourSets<B>;

    #[inline(always)]
    fn bitor(self, other: FourSets<B>) -> FourSets<B> {
        FourSets(from_fn(|lane| self.0[lane] | other.0[lane]))
    }
}

impl<B: Bits> Not for FourSets<B> {
    type Output = FourSets<B>;

    #[inline(always)]
    fn not(self) -> FourSets<B> {
        FourSets(from_fn(|lane| !self.0[lane]))
    }
}

impl<B: Bits> Shl<u32> for FourSets<B> {
    type Output = FourSets<B>;

    #[inline(always)]
    fn shl(self, by: u32) -> FourSets<B> {
        FourSets(from_fn(|lane| self.0[lane] << by))
    }
}

impl<B: Bits> Shr<u32> for FourSets<B> {
    type Output = FourSets<B>;

    #[inline(always)]
    fn shr(self, by: u32) -> FourSets<B> {
        FourSets(from_fn(|lane| self.0[lane] >> by))
    }
}

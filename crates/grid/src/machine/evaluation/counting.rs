//! Counts, as the signed numbers that scores are made of.

use tablas_bits::Bits;

#[inline(always)]
pub(super) fn size<B: Bits>(set: B) -> i32 {
    set.count() as i32
}

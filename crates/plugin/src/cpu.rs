//! The processor's fast bit instructions, where it has them, from safe code.

/// What [`accelerated`] found the processor to have.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    bmi2: bool,
}

/// Runs `work` compiled for POPCNT, LZCNT, BMI2 and AVX2 if this processor has them all, and plainly if not.
///
/// Only what is inlined gains, so mark the closure and what it calls `#[inline(always)]`.
///
/// ```
/// let packed = tablas_plugin::accelerated(#[inline(always)] |cpu| cpu.extract(0b1010_0110, 0b1111_0000));
/// assert_eq!(packed, 0b1010);
/// ```
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce(Cpu) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn fast<T>(work: impl FnOnce(Cpu) -> T) -> T {
            work(Cpu { bmi2: true })
        }
        static FAST: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            use std::arch::is_x86_feature_detected as has;
            has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2")
        });
        if *FAST {
            // SAFETY: every feature that `fast` enables was detected.
            return unsafe { fast(work) };
        }
    }
    plain(work)
}

#[inline(never)]
fn plain<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu { bmi2: false })
}

impl Cpu {
    /// Packs the bits of `value` that `mask` selects into the low bits.
    #[inline(always)]
    pub fn extract(self, value: u64, mask: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.bmi2 {
            // SAFETY: `bmi2` is set only after the feature was detected.
            return unsafe { std::arch::x86_64::_pext_u64(value, mask) };
        }
        let mut packed: u64 = 0;
        for (index, bit) in each_bit(mask).enumerate() {
            packed |= u64::from(value & bit != 0) << index;
        }
        packed
    }

    /// Spreads the low bits of `value` over the bits of `mask`.
    #[inline(always)]
    pub fn deposit(self, value: u64, mask: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.bmi2 {
            // SAFETY: `bmi2` is set only after the feature was detected.
            return unsafe { std::arch::x86_64::_pdep_u64(value, mask) };
        }
        let mut spread: u64 = 0;
        for (index, bit) in each_bit(mask).enumerate() {
            spread |= bit * ((value >> index) & 1);
        }
        spread
    }
}

/// Each bit of `set` by itself, from the lowest.
fn each_bit(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = set & set.wrapping_neg();
        set ^= bit;
        (bit != 0).then_some(bit)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_code_agrees_with_the_instructions() {
        let mut word = 0x9E37_79B9_7F4A_7C15u64;
        for _ in 0..200 {
            let mask: u64 = word.rotate_left(23) & word.rotate_left(41);
            let both = |cpu: Cpu| [cpu.extract(word, mask), cpu.deposit(word, mask)];
            assert_eq!(plain(both), accelerated(both));
            word = word.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        }
        assert_eq!(plain(|cpu| cpu.deposit(0b101, 0b1101_0000)), 0b1001_0000);
    }
}

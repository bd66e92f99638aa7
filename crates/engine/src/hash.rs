//! The hash by which positions are recognised.

/// 2⁶⁴ divided by the golden ratio, which spreads neighbouring numbers far apart.
pub(crate) const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// What is mixed in before the first word and after the last: the first 128 bits of π's fraction.
const OPENING: u64 = 0x243F_6A88_85A3_08D3;
const CLOSING: u64 = 0x1319_8A2E_0370_7344;

/// 64 bits that stand for some words, such as a state's. Stored tables depend on it, so it must never change.
#[inline]
pub fn stable_hash(words: &[u64]) -> u64 {
    let mut hash: u64 = OPENING;
    for &word in words {
        hash = mix(hash, word);
    }
    mix(hash, CLOSING)
}

#[inline]
fn mix(hash: u64, word: u64) -> u64 {
    let product: u128 = u128::from(hash ^ word) * u128::from(GOLDEN_RATIO);
    (product >> u64::BITS) as u64 ^ product as u64
}

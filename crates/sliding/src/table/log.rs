//! A row's block: for each pass that settled any of its positions, which ones.
//!
//! A position is named by its rank among those still open, so what is settled costs nothing later.
//! A record is the pass, the number of positions, the Rice parameter and the length in bytes, each in
//! base 128, and then the gaps between the ranks in Rice code, lowest bit first.

use std::cmp::Ordering;

/// A byte of a number in base 128 holds a digit, and a bit that says that more digits follow.
const DIGIT_BITS: u32 = 7;
const DIGIT: u8 = 127;
const MORE_DIGITS: u8 = 128;
/// Enough for 32 bits.
const MOST_DIGITS: usize = 5;

/// No sound block has a larger Rice parameter.
const MOST_LOW_BITS: u32 = 30;

/// Nor a later pass. Up to this one, a pass's distance fits in a value.
const LAST_PASS: u32 = u16::MAX as u32;

/// What became of a position that started open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    SettledInPass(u32),
    StillOpen,
}

/// Appends the record of one pass, whose `ranks` rise and lie below `open`.
#[inline(always)]
pub(super) fn append(block: &mut Vec<u8>, pass: u32, ranks: &[u32], open: u32) {
    let count = ranks.len() as u32;
    let low_bits: u32 = ((open - count) / count).max(1).ilog2();
    let most_bits: u32 = count * (low_bits + 1) + (open >> low_bits);
    let mut words: Vec<u64> = vec![0; (most_bits / 64 + 2) as usize];
    let mut at: usize = 0;
    let mut next: u32 = 0;
    for &rank in ranks {
        let gap: u32 = rank - next;
        next = rank + 1;
        // The high part of the gap is that many zeros. A one ends them, and the low bits follow.
        at += (gap >> low_bits) as usize;
        let code: u128 = u128::from((gap & ((1 << low_bits) - 1)) << 1 | 1) << (at % 64);
        words[at / 64] |= code as u64;
        words[at / 64 + 1] |= (code >> 64) as u64;
        at += low_bits as usize + 1;
    }

    let length: usize = at.div_ceil(8);
    block.reserve_exact(length + 8);
    for number in [pass, count, low_bits, length as u32] {
        write_number(block, number);
    }
    block.extend(words.iter().flat_map(|word| word.to_le_bytes()).take(length));
}

/// What became of the position of this rank, or nothing if the block is malformed.
pub(super) fn fate_of(mut block: &[u8], mut rank: u32) -> Option<Fate> {
    while !block.is_empty() {
        let pass: u32 = read_number(&mut block)?;
        let count: u32 = read_number(&mut block)?;
        let low_bits: u32 = read_number(&mut block)?;
        let length: u32 = read_number(&mut block)?;
        if low_bits > MOST_LOW_BITS || pass > LAST_PASS {
            return None;
        }
        let code: &[u8] = block.split_off(..length as usize)?;

        let mut at: usize = 0;
        let mut next: u64 = 0;
        let mut earlier: u32 = 0;
        while earlier < count {
            let settled: u64 = next + read_gap(code, &mut at, low_bits)?;
            match settled.cmp(&rank.into()) {
                Ordering::Less => earlier += 1,
                Ordering::Equal => return Some(Fate::SettledInPass(pass)),
                Ordering::Greater => break,
            }
            next = settled + 1;
        }
        rank -= earlier;
    }
    Some(Fate::StillOpen)
}

#[inline(always)]
fn write_number(block: &mut Vec<u8>, mut number: u32) {
    while number > DIGIT.into() {
        block.push(number as u8 | MORE_DIGITS);
        number >>= DIGIT_BITS;
    }
    block.push(number as u8);
}

/// Takes a number off the front of `block`.
#[inline(always)]
fn read_number(block: &mut &[u8]) -> Option<u32> {
    let last: usize = block
        .iter()
        .take(MOST_DIGITS)
        .position(|byte| byte & MORE_DIGITS == 0)?;
    let digits: &[u8] = block.split_off(..=last)?;
    let highest_first = digits.iter().rev();
    Some(highest_first.fold(0, |number, digit| number << DIGIT_BITS | u32::from(digit & DIGIT)))
}

/// Reads the gap that begins at bit `at`, and moves `at` past it.
#[inline(always)]
fn read_gap(code: &[u8], at: &mut usize, low_bits: u32) -> Option<u64> {
    let start: usize = *at;
    while peek(code, *at)? as u32 == 0 {
        *at += 32;
    }
    *at += peek(code, *at)?.trailing_zeros() as usize;
    let high = (*at - start) as u64;
    let low: u64 = peek(code, *at)? >> 1 & ((1 << low_bits) - 1);
    *at += 1 + low_bits as usize;
    Some(high << low_bits | low)
}

/// At least 57 bits from bit `at`, padded with zeros.
fn peek(code: &[u8], at: usize) -> Option<u64> {
    let tail: &[u8] = code.get(at / 8..).filter(|tail| !tail.is_empty())?;
    let padded = || std::array::from_fn(|index| tail.get(index).copied().unwrap_or(0));
    Some(u64::from_le_bytes(tail.first_chunk().copied().unwrap_or_else(padded)) >> (at % 8))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_passes() -> Vec<u8> {
        let mut block: Vec<u8> = Vec::new();
        append(&mut block, 0, &[1, 2, 3, 4, 5, 6, 7, 900], 1000);
        append(&mut block, 300, &[1, 991], 992);
        block
    }

    #[test]
    fn ranks_count_only_what_is_still_open() {
        let block: Vec<u8> = two_passes();
        assert_eq!(fate_of(&block, 0), Some(Fate::StillOpen));
        assert_eq!(fate_of(&block, 1), Some(Fate::SettledInPass(0)));
        assert_eq!(fate_of(&block, 8), Some(Fate::SettledInPass(300)));
        assert_eq!(fate_of(&block, 9), Some(Fate::StillOpen));
        assert_eq!(fate_of(&block, 900), Some(Fate::SettledInPass(0)));
        assert_eq!(fate_of(&block, 999), Some(Fate::SettledInPass(300)));
    }

    #[test]
    fn a_block_with_an_impossibly_late_pass_is_malformed() {
        let mut block: Vec<u8> = Vec::new();
        append(&mut block, 131_070, &[0], 1);
        assert_eq!(fate_of(&block, 0), None);
    }

    #[test]
    fn a_block_that_is_cut_short_is_malformed() {
        let block: Vec<u8> = two_passes();
        assert_eq!(fate_of(&block[..block.len() - 1], 999), None);
    }
}

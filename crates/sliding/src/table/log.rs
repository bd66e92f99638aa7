//! A row's block: for each pass that settled any of its positions, which ones.
//!
//! A position is named by its rank among those still open, so what is settled costs nothing later.
//! A record is the pass, the number of positions, the Rice parameter and the length in bytes, each in
//! base 128, and then the gaps between the ranks in Rice code, lowest bit first.

/// Appends the record of one pass, whose `ranks` rise and lie below `open`.
#[inline(always)]
pub(super) fn append(block: &mut Vec<u8>, pass: u32, ranks: &[u32], open: u32) {
    let count = ranks.len() as u32;
    let low_bits = ((open - count) / count).max(1).ilog2();
    let mut words = vec![0u64; ((count * (low_bits + 1) + (open >> low_bits)) / 64 + 2) as usize];
    let (mut at, mut next) = (0, 0);
    for &rank in ranks {
        let gap = rank - next;
        next = rank + 1;
        at += (gap >> low_bits) as usize;
        let code = u128::from((gap & ((1 << low_bits) - 1)) << 1 | 1) << (at % 64);
        words[at / 64] |= code as u64;
        words[at / 64 + 1] |= (code >> 64) as u64;
        at += low_bits as usize + 1;
    }
    let length = at.div_ceil(8);
    block.reserve_exact(length + 8);
    for mut number in [pass, count, low_bits, length as u32] {
        while number > 127 {
            block.push(number as u8 | 128);
            number >>= 7;
        }
        block.push(number as u8);
    }
    block.extend(words.iter().flat_map(|word| word.to_le_bytes()).take(length));
}

/// The pass that settled the position of this rank, or `Some(None)` if none did. `None` is a malformed block.
pub(super) fn pass_of(mut block: &[u8], mut rank: u32) -> Option<Option<u32>> {
    while !block.is_empty() {
        let mut header = [0u32; 4];
        for number in &mut header {
            let (digits, rest) = block.split_at_checked(block.iter().take(5).position(|byte| byte & 128 == 0)? + 1)?;
            *number = digits
                .iter()
                .rev()
                .fold(0, |number, digit| number << 7 | u32::from(digit & 127));
            block = rest;
        }
        let [pass, count, low_bits, length] = header;
        let (code, rest) = block.split_at_checked(length as usize).filter(|_| low_bits < 31)?;
        let (mut at, mut next, mut earlier) = (0, 0u64, 0);
        while earlier < count {
            let start = at;
            while peek(code, at)? as u32 == 0 {
                at += 32;
            }
            at += peek(code, at)?.trailing_zeros() as usize;
            let settled = next + (((at - start) as u64) << low_bits | peek(code, at)? >> 1 & ((1 << low_bits) - 1));
            match settled.cmp(&rank.into()) {
                std::cmp::Ordering::Less => {
                    (at, next, earlier) = (at + 1 + low_bits as usize, settled + 1, earlier + 1)
                }
                std::cmp::Ordering::Equal => return Some(Some(pass)),
                std::cmp::Ordering::Greater => break,
            }
        }
        (block, rank) = (rest, rank - earlier);
    }
    Some(None)
}

/// At least 57 bits from bit `at`, padded with zeros.
fn peek(code: &[u8], at: usize) -> Option<u64> {
    let tail = code.get(at / 8..).filter(|tail| !tail.is_empty())?;
    let padded = || std::array::from_fn(|index| tail.get(index).copied().unwrap_or(0));
    Some(u64::from_le_bytes(tail.first_chunk().copied().unwrap_or_else(padded)) >> (at % 8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_only_what_is_still_open() {
        let mut block = Vec::new();
        append(&mut block, 0, &[1, 2, 3, 4, 5, 6, 7, 900], 1000);
        append(&mut block, 300, &[1, 991], 992);
        let passes = [0, 1, 8, 9, 900, 999].map(|rank| pass_of(&block, rank).unwrap());
        assert_eq!(passes, [None, Some(0), Some(300), None, Some(0), Some(300)]);
        assert_eq!(pass_of(&block[..block.len() - 1], 999), None);
    }
}

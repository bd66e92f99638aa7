//! The blocks of a dense table.
//!
//! A block has a byte for each of [`NUMBERS_PER_BLOCK`] numbers: the code of its value, or `NO_POSITION`, or `DISTANT`.
//! The code for each `DISTANT` follows, in four bytes, little-endian. The last block is filled up with `NO_POSITION`.

use crate::solved::{DISTANT, NO_POSITION, SolvedValues};
use crate::value::stored_value;
use tablas_plugin::Value;

pub(crate) const NUMBERS_PER_BLOCK: u64 = 4_096;

/// Replaces `block` with the one that begins at `first`, of a table of `count` numbers.
pub(crate) fn write(values: &SolvedValues, first: u64, count: u64, block: &mut Vec<u8>) {
    let numbers = first..count.min(first + NUMBERS_PER_BLOCK);
    block.clear();
    block.extend(numbers.clone().map(|number| values.byte(number)));
    block.resize(NUMBERS_PER_BLOCK as usize, NO_POSITION);
    for number in numbers.filter(|&number| values.byte(number) == DISTANT) {
        block.extend(values.code(number).to_le_bytes());
    }
}

/// The value of a number, from its block.
pub(crate) fn read(number: u64, block: &[u8]) -> Option<Value> {
    let (bytes, distant_codes) = block.split_at_checked(NUMBERS_PER_BLOCK as usize)?;
    let index = (number % NUMBERS_PER_BLOCK) as usize;
    let code: u32 = match bytes[index] {
        NO_POSITION => return None,
        DISTANT => {
            let earlier: usize = bytes[..index].iter().filter(|&&byte| byte == DISTANT).count();
            let (codes, _) = distant_codes.as_chunks();
            u32::from_le_bytes(*codes.get(earlier)?)
        }
        byte => byte.into(),
    };
    stored_value(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_gives_back_near_and_distant_values() {
        let expected = [Value::Win(300), Value::Draw, Value::Loss(126), Value::Win(127)];
        let count: u64 = NUMBERS_PER_BLOCK + 4;
        let values = SolvedValues::all_open(count);
        for (number, value) in (NUMBERS_PER_BLOCK..).zip(expected) {
            values.set_code(number, value.code());
        }
        let mut block: Vec<u8> = Vec::new();
        write(&values, NUMBERS_PER_BLOCK, count, &mut block);

        let found: Vec<Value> = (NUMBERS_PER_BLOCK..).map_while(|number| read(number, &block)).collect();
        assert_eq!(found, expected);
        assert_eq!(read(count - 1, &block[..block.len() - 1]), None);
    }
}

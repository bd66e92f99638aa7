//! The blocks of a table of reachable positions.
//!
//! A block holds the positions whose hash falls in it, each as its words and then its value's code, all little-endian.

use crate::hash::stable_hash;
use tablas_retrograde::value::stored_value;
use tablas_rules::Value;

/// How many positions a block holds on average. A look-up reads through one block.
pub(super) const POSITIONS_PER_BLOCK: usize = 64;

/// The bytes of one position with its value.
pub(super) fn record_bytes(state: &[u64]) -> usize {
    size_of_val(state) + size_of::<u32>()
}

/// The block in which a position belongs, if there are any.
pub(super) fn locate(state: &[u64], block_count: u32) -> Option<u32> {
    let number: u64 = stable_hash(state).checked_rem(block_count.into())?;
    Some(number as u32)
}

/// Adds a position to its block.
pub(super) fn write(state: &[u64], value: Value, block: &mut Vec<u8>) {
    block.extend(bytes_of(state).chain(value.code().to_le_bytes()));
}

/// The value of a position, if its block has it.
pub(super) fn read(state: &[u64], block: &[u8]) -> Option<Value> {
    let wanted: Vec<u8> = bytes_of(state).collect();
    let mut records = block.chunks_exact(record_bytes(state));
    let code: &[u8] = records.find_map(|record| record.strip_prefix(wanted.as_slice()))?;
    stored_value(u32::from_le_bytes(*code.first_chunk()?))
}

fn bytes_of(state: &[u64]) -> impl Iterator<Item = u8> {
    state.iter().flat_map(|word| word.to_le_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_gives_back_what_was_written_and_nothing_else() {
        let mut block: Vec<u8> = Vec::new();
        write(&[1, 2], Value::Win(3), &mut block);
        write(&[2, 1], Value::Loss(0), &mut block);

        assert_eq!(read(&[1, 2], &block), Some(Value::Win(3)));
        assert_eq!(read(&[2, 1], &block), Some(Value::Loss(0)));
        assert_eq!(read(&[2, 2], &block), None);
        assert_eq!(read(&[2, 1], &block[..block.len() - 1]), None);
    }

    #[test]
    fn an_impossible_distance_is_no_value() {
        let mut block: Vec<u8> = Vec::new();
        write(&[1], Value::Loss(u16::MAX), &mut block);
        assert_eq!(read(&[1], &block), None);
    }
}

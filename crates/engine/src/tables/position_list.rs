//! A list of states, in which each is found by its words.

use crate::error::EngineError;
use crate::hash::stable_hash;
use crate::memory;

/// The most bytes that finding takes for each state. That is as the slots are doubled, with the old ones still there.
pub(super) const INDEX_BYTES_PER_STATE: u64 = 4 * size_of::<u64>() as u64;

const FIRST_SLOTS: usize = 1 << 10;

/// A slot has the upper half of a state's hash, and the state's number in the lower half.
const HASH_HALF: u64 = !0 << u32::BITS;
const VACANT: u64 = u64::MAX;

/// States, numbered from 0 in the order in which they came.
pub(super) struct PositionList {
    /// Those of each state in turn.
    words: Vec<u64>,
    stride: usize,
    count: u64,
    /// A state's number is in the first slot from its hash on that was vacant. At least a quarter are.
    slots: Vec<u64>,
}

impl PositionList {
    /// It can hold no more.
    pub const CAPACITY: u64 = 1 << 31;

    /// For states of so many words.
    pub fn new(stride: usize) -> PositionList {
        PositionList {
            words: Vec::new(),
            stride,
            count: 0,
            slots: vec![VACANT; FIRST_SLOTS],
        }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    #[inline]
    pub fn state(&self, number: u64) -> &[u64] {
        &self.words[number as usize * self.stride..][..self.stride]
    }

    #[inline]
    pub fn number_of(&self, state: &[u64]) -> Option<u64> {
        let slot: u64 = self.slots[self.index_of(state, stable_hash(state))];
        (slot != VACANT).then_some(slot & !HASH_HALF)
    }

    /// Adds a state, unless it is there.
    pub fn insert(&mut self, state: &[u64]) -> Result<(), EngineError> {
        let hash: u64 = stable_hash(state);
        let index: usize = self.index_of(state, hash);
        if self.slots[index] != VACANT {
            return Ok(());
        }
        memory::grow(&mut self.words, self.stride)?;
        self.slots[index] = hash & HASH_HALF | self.count;
        self.words.extend_from_slice(state);
        self.count += 1;
        if 4 * self.count > 3 * self.slots.len() as u64 {
            self.double_slots()?;
        }
        Ok(())
    }

    /// The index of the slot that has a state's number, or else of the one that would.
    #[inline]
    fn index_of(&self, state: &[u64], hash: u64) -> usize {
        let has_it = |slot: u64| (slot ^ hash) & HASH_HALF == 0 && self.state(slot & !HASH_HALF) == state;
        first_slot(&self.slots, hash, |slot| slot == VACANT || has_it(slot))
    }

    fn double_slots(&mut self) -> Result<(), EngineError> {
        let count: usize = 2 * self.slots.len();
        let mut slots: Vec<u64> = memory::reserve(count)?;
        slots.resize(count, VACANT);
        for &slot in self.slots.iter().filter(|&&slot| slot != VACANT) {
            let index: usize = first_slot(&slots, slot, |other| other == VACANT);
            slots[index] = slot;
        }
        self.slots = slots;
        Ok(())
    }
}

/// The index of the first slot that will do, from where the upper bits of `hash` point.
#[inline]
fn first_slot(slots: &[u64], hash: u64, will_do: impl Fn(u64) -> bool) -> usize {
    let mut index = (hash >> (u64::BITS - slots.len().ilog2())) as usize;
    while !will_do(slots[index]) {
        index = (index + 1) & (slots.len() - 1);
    }
    index
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_keeps_its_first_number_as_the_list_grows() {
        let mut list = PositionList::new(2);
        for word in (0..5_000).chain(0..10) {
            list.insert(&[word, 7]).unwrap();
        }
        assert_eq!(list.count(), 5_000);
        assert!((0..5_000).all(|word| list.number_of(&[word, 7]) == Some(word)));
        assert_eq!(list.number_of(&[7, 8]), None);
        assert_eq!(list.state(4_321), [4_321, 7]);
    }
}

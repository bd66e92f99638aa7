//! A transposition table that threads share without locks.

use crate::error::EngineError;
use crate::memory::{self, MEGABYTE};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS_PER_MEGABYTE: u64 = (MEGABYTE / size_of::<CacheSlot>()) as u64;

const FEWEST_SLOTS: u64 = 256;

/// It holds the key mixed with the word, so that a slot torn between two threads matches no key.
#[derive(Default)]
struct CacheSlot {
    key_and_word: AtomicU64,
    word: AtomicU64,
}

/// A word for each of many keys, which must be hashes. A key pushes out any other that falls in its slot.
pub(crate) struct Cache {
    slots: Vec<CacheSlot>,
}

impl Cache {
    /// As much room as `megabytes` give.
    pub fn of_megabytes(megabytes: usize) -> Result<Cache, EngineError> {
        Cache::for_keys(u64::MAX, megabytes)
    }

    /// Room for about this many keys, within `megabytes`.
    pub fn for_keys(keys: u64, megabytes: usize) -> Result<Cache, EngineError> {
        let count: usize = slot_count(keys, megabytes);
        let mut slots: Vec<CacheSlot> = memory::reserve(count)?;
        slots.resize_with(count, CacheSlot::default);
        Ok(Cache { slots })
    }

    /// Whether a new one for these would be worth more than what this one remembers.
    pub fn is_far_too_small(&self, keys: u64, megabytes: usize) -> bool {
        2 * self.slots.len() < slot_count(keys, megabytes)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        let slot: &CacheSlot = self.slot(key);
        let key_and_word: u64 = slot.key_and_word.load(Relaxed);
        let word: u64 = slot.word.load(Relaxed);
        (key_and_word ^ word == key).then_some(word)
    }

    #[inline]
    pub fn put(&self, key: u64, word: u64) {
        let slot: &CacheSlot = self.slot(key);
        slot.key_and_word.store(key ^ word, Relaxed);
        slot.word.store(word, Relaxed);
    }

    /// Scales the key down to the number of slots, which is quicker than dividing.
    #[inline]
    fn slot(&self, key: u64) -> &CacheSlot {
        let index: u128 = (u128::from(key) * self.slots.len() as u128) >> u64::BITS;
        &self.slots[index as usize]
    }
}

fn slot_count(keys: u64, megabytes: usize) -> usize {
    let room: u64 = (megabytes as u64).saturating_mul(SLOTS_PER_MEGABYTE);
    keys.min(room).max(FEWEST_SLOTS) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: u64 = 0xABCD << 48;

    /// It differs from `KEY` only in the bits that do not choose the slot.
    const RIVAL: u64 = KEY + 1;

    #[test]
    fn a_key_gives_its_own_word_until_a_rival_takes_the_slot() {
        let cache = Cache::of_megabytes(1).unwrap();
        cache.put(KEY, 7);
        cache.put(u64::MAX, 8);
        assert_eq!(cache.get(KEY), Some(7));
        assert_eq!(cache.get(RIVAL), None);

        cache.put(RIVAL, 9);
        assert_eq!(cache.get(KEY), None);
        assert_eq!(cache.get(RIVAL), Some(9));
        assert_eq!(cache.get(u64::MAX), Some(8));
    }

    #[test]
    fn a_torn_slot_matches_neither_of_its_keys() {
        let cache = Cache::of_megabytes(1).unwrap();
        cache.put(KEY, 70);
        cache.put(RIVAL, 90);
        cache.slot(KEY).word.store(70, Relaxed);
        assert_eq!(cache.get(KEY), None);
        assert_eq!(cache.get(RIVAL), None);
    }

    #[test]
    fn it_is_outgrown_only_by_twice_its_size_within_the_memory() {
        let small = Cache::for_keys(1_000, 1).unwrap();
        assert!(!small.is_far_too_small(2_000, 1));
        assert!(small.is_far_too_small(2_001, 1));

        let full = Cache::of_megabytes(1).unwrap();
        assert!(!full.is_far_too_small(u64::MAX, 1));
    }

    #[test]
    fn more_memory_than_there_is_is_an_error() {
        let refused = Cache::of_megabytes(usize::MAX);
        assert!(matches!(refused, Err(EngineError::Memory { .. })));
    }
}

//! A transposition table that threads share without locks.

use crate::error::EngineError;
use crate::memory;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A word for each of many keys. A slot holds the key mixed with the word, so that a slot torn
/// between two threads matches no key.
pub(crate) struct Cache(Vec<[AtomicU64; 2]>);

impl Cache {
    /// Room for about this many keys, within `megabytes`.
    pub fn new(keys: u64, megabytes: usize) -> Result<Cache, EngineError> {
        let count: usize = Cache::slots(keys, megabytes);
        let mut slots: Vec<[AtomicU64; 2]> = memory::reserve(count)?;
        slots.resize_with(count, Default::default);
        Ok(Cache(slots))
    }

    fn slots(keys: u64, megabytes: usize) -> usize {
        keys.min((megabytes as u64) << 16).max(256) as usize
    }

    /// Whether a new one for these would be worth more than what this one remembers.
    pub fn is_far_too_small(&self, keys: u64, megabytes: usize) -> bool {
        2 * self.0.len() < Cache::slots(keys, megabytes)
    }

    #[inline]
    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        let [check, word] = self.slot(key).each_ref().map(|half| half.load(Relaxed));
        (check ^ word == key).then_some(word)
    }

    #[inline]
    pub fn put(&self, key: u64, word: u64) {
        let slot = self.slot(key);
        slot[0].store(key ^ word, Relaxed);
        slot[1].store(word, Relaxed);
    }
}

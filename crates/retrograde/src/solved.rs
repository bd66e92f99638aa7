//! A byte for the value of each position, which threads read and write at once.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tablas_plugin::Value;

/// The byte of a position whose value is not known. What is still open at the end is drawn.
pub(crate) const OPEN: u8 = Value::Draw.code() as u8;

/// The byte of a value whose code is this or more, and is kept apart.
pub(crate) const DISTANT: u8 = 254;

/// The byte of a number that stands for no game that goes on.
pub(crate) const NO_POSITION: u8 = 255;

/// The value of each position of a space.
pub struct SolvedValues {
    /// The code of each value, or one of the bytes above.
    bytes: Vec<AtomicU8>,
    distant: Mutex<BTreeMap<u64, u32>>,
}

impl SolvedValues {
    pub(crate) fn all_open(count: u64) -> SolvedValues {
        SolvedValues {
            bytes: (0..count).map(|_| AtomicU8::new(OPEN)).collect(),
            distant: Mutex::default(),
        }
    }

    /// Nothing, if the number stands for no game that goes on.
    #[inline]
    pub fn get(&self, number: u64) -> Option<Value> {
        (self.byte(number) != NO_POSITION).then(|| Value::from_code(self.code(number)))
    }

    #[inline(always)]
    pub(crate) fn byte(&self, number: u64) -> u8 {
        self.bytes[number as usize].load(Relaxed)
    }

    /// The code of a position's value.
    #[inline(always)]
    pub(crate) fn code(&self, number: u64) -> u32 {
        match self.byte(number) {
            DISTANT => self.distant()[&number],
            byte => byte.into(),
        }
    }

    #[inline]
    pub(crate) fn set_code(&self, number: u64, code: u32) {
        let byte: &AtomicU8 = &self.bytes[number as usize];
        if code < u32::from(DISTANT) {
            byte.store(code as u8, Relaxed);
        } else {
            // Whoever sees the byte then waits for the lock, and so finds the code.
            let mut distant: MutexGuard<'_, BTreeMap<u64, u32>> = self.distant();
            distant.insert(number, code);
            byte.store(DISTANT, Relaxed);
        }
    }

    pub(crate) fn set_no_position(&self, number: u64) {
        self.bytes[number as usize].store(NO_POSITION, Relaxed);
    }

    #[cold]
    fn distant(&self) -> MutexGuard<'_, BTreeMap<u64, u32>> {
        self.distant.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! The host's buffers, which the hot calls fill without allocating.
//!
//! Both count what does not fit, so the host can come back with a larger buffer.

use crate::status::{Status, Step};

/// Collects the steps that are legal in a state.
#[derive(Debug)]
pub struct Steps<'a> {
    buffer: &'a mut [Step],
    count: usize,
}

impl<'a> Steps<'a> {
    /// An empty list over `buffer`.
    #[inline]
    pub fn new(buffer: &'a mut [Step]) -> Self {
        Steps { buffer, count: 0 }
    }

    /// Adds a step.
    #[inline(always)]
    pub fn push(&mut self, step: Step) {
        if let Some(slot) = self.buffer.get_mut(self.count) {
            *slot = step;
        }
        self.count += 1;
    }

    /// How many steps were pushed, whether or not they fitted.
    #[inline]
    pub fn needed(&self) -> usize {
        self.count
    }
}

/// Collects, for each whole turn, one word holding [`Status::code`] and then the state it leads to.
#[derive(Debug)]
pub struct Turns<'a> {
    buffer: &'a mut [u64],
    /// Narrower than an index, so that adding to it cannot overflow one.
    used: u32,
}

impl<'a> Turns<'a> {
    /// An empty list over `buffer`.
    #[inline]
    pub fn new(buffer: &'a mut [u64]) -> Self {
        Turns { buffer, used: 0 }
    }

    /// Adds the state after one turn, with its status.
    #[inline(always)]
    pub fn push(&mut self, status: Status, state: &[u64]) {
        let start = self.used as usize;
        let length: usize = 1 + state.len();
        if let Some([tag, words @ ..]) = self.buffer.get_mut(start..start + length) {
            *tag = status.code().into();
            words.copy_from_slice(state);
        }
        self.used += length as u32;
    }

    /// Adds a state of so many `words`, which `write` fills in if there is room. This spares a copy.
    #[inline(always)]
    pub fn push_with(&mut self, status: Status, words: usize, write: impl FnOnce(&mut [u64])) {
        let start = self.used as usize;
        let length: usize = 1 + words;
        if let Some([tag, state @ ..]) = self.buffer.get_mut(start..start + length) {
            *tag = status.code().into();
            write(state);
        }
        self.used += length as u32;
    }

    /// Says that there are more turns than anybody could list. Push nothing after this.
    pub fn give_up(&mut self) {
        self.used = u32::MAX;
    }

    /// How many words were pushed, whether or not they fitted.
    #[inline]
    pub fn needed(&self) -> usize {
        self.used as usize
    }
}

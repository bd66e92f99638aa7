//! The host's buffers, which the hot calls fill without allocating.
//!
//! Both count what does not fit, so the host can come back with a larger buffer.

use crate::{Status, Step};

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
    used: usize,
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
        self.push_if(true, status, state);
    }

    /// Adds a turn only if `keep`, without a branch for the processor to mispredict.
    #[inline(always)]
    pub fn push_if(&mut self, keep: bool, status: Status, state: &[u64]) {
        let end = self.used + 1 + state.len();
        if let Some([tag, words @ ..]) = self.buffer.get_mut(self.used..end) {
            *tag = status.code().into();
            words.copy_from_slice(state);
        }
        self.used = std::hint::select_unpredictable(keep, end, self.used);
    }

    /// How many words were pushed, whether or not they fitted.
    #[inline]
    pub fn needed(&self) -> usize {
        self.used
    }
}

//! A position in the form that its plugin plays on.

use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::ops::{Deref, DerefMut};

/// A setup that the rules have accepted, or the result of a legal step. Only its plugin knows what the words mean.
///
/// It has no history. Calls take it as `&[u64]`, so that a search can keep many states in one buffer, and a map of
/// states can be asked with a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct State(Vec<u64>);

impl State {
    /// Becomes a copy of `words`, without allocating if it has the room.
    #[inline]
    pub fn set(&mut self, words: &[u64]) {
        self.0.clear();
        self.0.extend_from_slice(words);
    }
}

impl Deref for State {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for State {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl Borrow<[u64]> for State {
    #[inline]
    fn borrow(&self) -> &[u64] {
        &self.0
    }
}

impl From<&[u64]> for State {
    #[inline]
    fn from(words: &[u64]) -> State {
        State(words.to_vec())
    }
}

impl From<Vec<u64>> for State {
    #[inline]
    fn from(words: Vec<u64>) -> State {
        State(words)
    }
}

impl PartialEq<[u64]> for State {
    #[inline]
    fn eq(&self, words: &[u64]) -> bool {
        self.0 == words
    }
}

impl PartialEq<&[u64]> for State {
    #[inline]
    fn eq(&self, words: &&[u64]) -> bool {
        self.0 == *words
    }
}

impl PartialEq<State> for [u64] {
    #[inline]
    fn eq(&self, state: &State) -> bool {
        *self == *state.0
    }
}

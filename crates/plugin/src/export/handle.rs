//! From a handle and a pointer to rules and a state.

use super::guard::guard;
use crate::abi::{FAILED, Handle};
use std::slice;
use tablas_rules::GameRules;

/// What a game's handle points to.
pub(super) struct ExportedGame {
    pub rules: Box<dyn GameRules>,
    /// The length of a state.
    pub words: usize,
}

/// Gives the host a value to hold until it calls [`close`].
pub(super) fn into_handle<T>(value: T) -> Handle {
    Box::into_raw(Box::new(value)).cast()
}

pub(super) unsafe extern "C" fn close<T>(handle: Handle) {
    // SAFETY: the handle came from `into_handle` of a `T`, and the host closes it once.
    let value: Box<T> = unsafe { Box::from_raw(handle.cast::<T>().cast_mut()) };
    guard((), || drop(value));
}

/// Runs a hot call on a game and a state.
#[inline(always)]
pub(super) unsafe fn with_state(
    game: Handle,
    state: *const u64,
    call: impl FnOnce(&dyn GameRules, &[u64]) -> i32,
) -> i32 {
    // SAFETY: the handle is an open game.
    let game: &ExportedGame = unsafe { &*game.cast() };
    // SAFETY: the state has the game's number of words.
    let state: &[u64] = unsafe { slice::from_raw_parts(state, game.words) };
    guard(FAILED, || call(&*game.rules, state))
}

/// Runs a hot call that changes the state.
#[inline(always)]
pub(super) unsafe fn with_state_mut(
    game: Handle,
    state: *mut u64,
    call: impl FnOnce(&dyn GameRules, &mut [u64]) -> i32,
) -> i32 {
    // SAFETY: the handle is an open game.
    let game: &ExportedGame = unsafe { &*game.cast() };
    // SAFETY: the state has the game's number of words, and the host lends it to this call alone.
    let state: &mut [u64] = unsafe { slice::from_raw_parts_mut(state, game.words) };
    guard(FAILED, || call(&*game.rules, state))
}

//! The core table, and its hot calls.

use super::extensions::extension;
use super::guard::guard;
use super::handle::{ExportedGame, close, with_state, with_state_mut};
use super::opening::open;
use super::queries::query;
use super::reply::send;
use crate::abi::{FAILED, Handle, PluginTable, Reply, VERSION};
use std::slice;
use tablas_rules::{Plugin, Step, Steps, Turns};

/// The table behind [`export_plugin!`](crate::export_plugin).
pub const fn table_of<P: Plugin>() -> PluginTable {
    PluginTable {
        version: VERSION,
        manifest: manifest::<P>,
        open: open::<P>,
        close: close::<ExportedGame>,
        query,
        status,
        steps,
        play,
        turns,
        extension: extension::<P>,
    }
}

unsafe extern "C" fn manifest<P: Plugin>(reply: Reply) -> i32 {
    guard(FAILED, || send(reply, &P::manifest()))
}

unsafe extern "C" fn status(game: Handle, state: *const u64) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state(game, state, |rules, state| rules.status(state).code().into()) }
}

unsafe extern "C" fn steps(game: Handle, state: *const u64, out: *mut u32, capacity: usize) -> i32 {
    // SAFETY: the caller keeps the table's contract, and `Step` is a transparent `u32`.
    unsafe {
        let mut out = Steps::new(slice::from_raw_parts_mut(out.cast::<Step>(), capacity));
        with_state(game, state, |rules, state| {
            rules.steps(state, &mut out);
            out.needed().try_into().unwrap_or(i32::MAX)
        })
    }
}

unsafe extern "C" fn play(game: Handle, state: *mut u64, step: u32) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        with_state_mut(game, state, |rules, state| {
            rules.play(state, Step(step));
            rules.status(state).code().into()
        })
    }
}

unsafe extern "C" fn turns(game: Handle, state: *const u64, out: *mut u64, capacity: usize) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        let mut out = Turns::new(slice::from_raw_parts_mut(out, capacity));
        with_state(game, state, |rules, state| {
            rules.turns(state, &mut out);
            out.needed().try_into().unwrap_or(i32::MAX)
        })
    }
}

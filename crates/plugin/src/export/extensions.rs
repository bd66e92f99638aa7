//! The extensions of the table, by name.

use super::guard::guard;
use super::handle::{ExportedGame, with_state, with_state_mut};
use super::opening::open_in;
use super::reply::send;
use super::{authoring, perfect_play};
use crate::abi::{
    self, AuthoringTable, EVALUATION_OFFSET, FAILED, Handle, JudgeTable, PlayoutTable, PreselectionTable, Reply,
    StepPlayoutTable, WordingTable,
};
use std::ffi::{CStr, c_char, c_void};
use std::{ptr, slice};
use tablas_rules::{GameRules, Glance, PlayoutStyle, Plugin, Turns};

pub(super) unsafe extern "C" fn extension<P: Plugin>(game: Handle, name: *const c_char) -> *const c_void {
    // SAFETY: the handle is an open game.
    let game: &ExportedGame = unsafe { &*game.cast() };
    // SAFETY: the name ends in a zero byte.
    let name: &CStr = unsafe { CStr::from_ptr(name) };
    guard(ptr::null(), || find::<P>(&*game.rules, name))
}

fn find<P: Plugin>(rules: &dyn GameRules, name: &CStr) -> *const c_void {
    if name == abi::EVALUATION && rules.evaluation().is_some() {
        address(&JudgeTable { judge: evaluate })
    } else if name == abi::TACTICS && rules.tactics().is_some() {
        address(&JudgeTable { judge: glance })
    } else if name == abi::PRESELECTION && rules.preselection().is_some() {
        address(&PreselectionTable { likely_turns })
    } else if name == abi::PLAYOUT && rules.playout().is_some() {
        address(&PlayoutTable { play_out })
    } else if name == abi::STEP_PLAYOUT && rules.step_playout().is_some() {
        address(&StepPlayoutTable {
            play_out: play_out_by_steps,
        })
    } else if name == abi::AUTHORING && P::authoring().is_some() {
        address(&AuthoringTable {
            query: authoring::query::<P>,
        })
    } else if name == abi::PERFECT_PLAY {
        address(&perfect_play::CALLS)
    } else if name == abi::WORDING {
        address(&WordingTable {
            manifest_words: manifest_words::<P>,
            open: open_in::<P>,
        })
    } else {
        ptr::null()
    }
}

/// An extension must live as long as the library.
fn address<T>(table: &'static T) -> *const c_void {
    ptr::from_ref(table).cast()
}

unsafe extern "C" fn evaluate(game: Handle, state: *const u64) -> i32 {
    let call = |rules: &dyn GameRules, state: &[u64]| match rules.evaluation() {
        Some(evaluation) => i32::from(evaluation.evaluate(state)) + EVALUATION_OFFSET,
        None => FAILED,
    };
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state(game, state, call) }
}

unsafe extern "C" fn glance(game: Handle, state: *const u64) -> i32 {
    let call = |rules: &dyn GameRules, state: &[u64]| match rules.tactics().map(|tactics| tactics.glance(state)) {
        Some(Glance::Open) => 0,
        Some(Glance::WinInOne) => 1,
        Some(Glance::LossOnTheSpot) => 2,
        None => FAILED,
    };
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state(game, state, call) }
}

unsafe extern "C" fn likely_turns(game: Handle, state: *const u64, most: u32, out: *mut u64, capacity: usize) -> i32 {
    // SAFETY: the host lends `capacity` words.
    let mut out = Turns::new(unsafe { slice::from_raw_parts_mut(out, capacity) });
    let call = |rules: &dyn GameRules, state: &[u64]| {
        let Some(preselection) = rules.preselection() else {
            return FAILED;
        };
        preselection.likely_turns(state, most as usize, &mut out);
        out.needed().try_into().unwrap_or(i32::MAX)
    };
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state(game, state, call) }
}

unsafe extern "C" fn play_out(game: Handle, state: *mut u64, style: u32, seed: u64, turns: *mut u32) -> i32 {
    let style: PlayoutStyle = match style {
        0 => PlayoutStyle::Uniform,
        _ => PlayoutStyle::Informed,
    };
    // SAFETY: the host lends `turns` to be read and written.
    let turns: &mut u32 = unsafe { &mut *turns };
    let call = |rules: &dyn GameRules, state: &mut [u64]| {
        let Some(playout) = rules.playout() else {
            return FAILED;
        };
        let (status, played) = playout.play_out(state, style, seed, *turns);
        *turns = played;
        status.code().into()
    };
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state_mut(game, state, call) }
}

unsafe extern "C" fn play_out_by_steps(game: Handle, state: *mut u64, seed: u64, turns: *mut u32) -> i32 {
    // SAFETY: the host lends `turns` to be read and written.
    let turns: &mut u32 = unsafe { &mut *turns };
    let call = |rules: &dyn GameRules, state: &mut [u64]| {
        let Some(playout) = rules.step_playout() else {
            return FAILED;
        };
        let (status, played) = playout.play_out_by_steps(state, seed, *turns);
        *turns = played;
        status.code().into()
    };
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state_mut(game, state, call) }
}

unsafe extern "C" fn manifest_words<P: Plugin>(language: *const u8, length: usize, reply: Reply) -> i32 {
    // SAFETY: the host lends `length` bytes.
    let language: &[u8] = unsafe { slice::from_raw_parts(language, length) };
    guard(FAILED, || {
        send(reply, &P::manifest_words(&String::from_utf8_lossy(language)))
    })
}

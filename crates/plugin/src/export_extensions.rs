//! The extensions of the C table, under the same contract as [`crate::export`].

use crate::abi::{FAILED, Handle, JudgeTable, PerfectPlayTable, PlayoutTable, Reply, Sink};
use crate::export::{Open, close, guard, send, with_state, with_state_mut};
use std::ffi::{CStr, c_char, c_void};
use std::{ptr, slice};
use tablas_rules::{Glance, PlayoutStyle, Table, TableSink};

static EVALUATION: JudgeTable = JudgeTable { judge: evaluate };
static TACTICS: JudgeTable = JudgeTable { judge: glance };
static PLAYOUT: PlayoutTable = PlayoutTable { play_out };
static PERFECT_PLAY: PerfectPlayTable = PerfectPlayTable {
    open,
    close: close::<OpenTable>,
    build,
    locate,
    read,
};

pub(crate) unsafe extern "C" fn extension(game: Handle, name: *const c_char) -> *const c_void {
    // SAFETY: the handle is an open game, and the name ends in a zero byte.
    let (rules, name) = unsafe { (&(*game.cast::<Open>()).rules, CStr::from_ptr(name)) };
    guard(ptr::null(), || match name.to_bytes() {
        b"evaluation/1" if rules.evaluation().is_some() => ptr::from_ref(&EVALUATION).cast(),
        b"tactics/1" if rules.tactics().is_some() => ptr::from_ref(&TACTICS).cast(),
        b"playout/1" if rules.playout().is_some() => ptr::from_ref(&PLAYOUT).cast(),
        b"perfect-play/1" => ptr::from_ref(&PERFECT_PLAY).cast(),
        _ => ptr::null(),
    })
}

unsafe extern "C" fn evaluate(game: Handle, state: *const u64) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        with_state(game, state, |rules, state| {
            rules
                .evaluation()
                .map_or(FAILED, |evaluation| i32::from(evaluation.evaluate(state)) + 32_768)
        })
    }
}

unsafe extern "C" fn glance(game: Handle, state: *const u64) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        with_state(game, state, |rules, state| {
            match rules.tactics().map(|tactics| tactics.glance(state)) {
                Some(Glance::Open) => 0,
                Some(Glance::WinInOne) => 1,
                Some(Glance::LossOnTheSpot) => 2,
                None => FAILED,
            }
        })
    }
}

unsafe extern "C" fn play_out(game: Handle, state: *mut u64, style: u32, seed: u64, turns: *mut u32) -> i32 {
    let style = if style == 0 {
        PlayoutStyle::Uniform
    } else {
        PlayoutStyle::Informed
    };
    // SAFETY: the caller keeps the table's contract, and lends `turns` to be read and written.
    unsafe {
        with_state_mut(game, state, |rules, state| {
            let Some(playout) = rules.playout() else { return FAILED };
            let (status, played) = playout.play_out(state, style, seed, *turns);
            *turns = played;
            status.code().into()
        })
    }
}

/// What a table's handle points to.
struct OpenTable {
    table: Box<dyn Table>,
    words: usize,
}

unsafe extern "C" fn open(game: Handle, start: *const u64, reply: Reply) -> Handle {
    let mut handle: Handle = ptr::null();
    // SAFETY: the caller keeps the table's contract.
    unsafe {
        with_state(game, start, |rules, start| {
            if let Some(table) = rules.table(start) {
                send(reply, &table.plan());
                handle = Box::into_raw(Box::new(OpenTable {
                    table,
                    words: start.len(),
                }))
                .cast();
            }
            0
        });
    }
    handle
}

struct HostSink(Sink);

// SAFETY: the contract lets a sink be called from any thread.
unsafe impl Sync for HostSink {}

impl TableSink for HostSink {
    fn progress(&self, done: f32) -> bool {
        // SAFETY: the sink is valid until `build` returns.
        unsafe { (self.0.progress)(self.0.context, done) != 0 }
    }

    fn block(&self, bytes: &[u8]) -> bool {
        // SAFETY: the sink is valid until `build` returns.
        unsafe { (self.0.block)(self.0.context, bytes.as_ptr(), bytes.len()) != 0 }
    }
}

unsafe extern "C" fn build(table: Handle, threads: u32, sink: Sink, reply: Reply) -> i32 {
    // SAFETY: the handle is an open table.
    let open = unsafe { &*table.cast::<OpenTable>() };
    guard(FAILED, || {
        send(reply, &open.table.build(threads.max(1) as usize, &HostSink(sink)))
    })
}

/// Runs a look-up, and returns one more than its result, or 0 for none.
unsafe fn look_up(table: Handle, state: *const u64, call: impl FnOnce(&dyn Table, &[u64]) -> Option<u32>) -> i32 {
    // SAFETY: the handle is an open table, and the state has its game's number of words.
    let (open, state) = unsafe {
        let open = &*table.cast::<OpenTable>();
        (open, slice::from_raw_parts(state, open.words))
    };
    guard(FAILED, || call(&*open.table, state).map_or(0, |found| found as i32 + 1))
}

unsafe extern "C" fn locate(table: Handle, state: *const u64) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe { look_up(table, state, |table, state| table.locate(state)) }
}

unsafe extern "C" fn read(table: Handle, state: *const u64, block: *const u8, length: usize) -> i32 {
    // SAFETY: the caller keeps the table's contract, and lends `length` bytes.
    unsafe {
        let block = slice::from_raw_parts(block, length);
        look_up(table, state, |table, state| Some(table.read(state, block)?.code()))
    }
}

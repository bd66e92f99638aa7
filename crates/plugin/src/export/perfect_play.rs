//! The extension `perfect-play/1`.

use super::guard::guard;
use super::handle::{close, into_handle, with_state};
use super::reply::send;
use crate::abi::{FAILED, Handle, PerfectPlayTable, Reply, Sink};
use std::{ptr, slice};
use tablas_rules::{GameRules, Table, TableSink, Totals, Value};

pub(super) static CALLS: PerfectPlayTable = PerfectPlayTable {
    open,
    close: close::<ExportedTable>,
    build,
    locate,
    read,
};

/// What a table's handle points to.
struct ExportedTable {
    table: Box<dyn Table>,
    /// The length of a state.
    words: usize,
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

unsafe extern "C" fn open(game: Handle, start: *const u64, reply: Reply) -> Handle {
    let mut handle: Handle = ptr::null();
    let call = |rules: &dyn GameRules, start: &[u64]| {
        if let Some(table) = rules.table(start) {
            send(reply, &table.plan());
            let words: usize = start.len();
            handle = into_handle(ExportedTable { table, words });
        }
        0
    };
    // SAFETY: the caller keeps the table's contract.
    unsafe { with_state(game, start, call) };
    handle
}

unsafe extern "C" fn build(table: Handle, threads: u32, sink: Sink, reply: Reply) -> i32 {
    // SAFETY: the handle is an open table.
    let exported: &ExportedTable = unsafe { &*table.cast() };
    guard(FAILED, || {
        let totals: Option<Totals> = exported.table.build(threads.max(1) as usize, &HostSink(sink));
        send(reply, &totals)
    })
}

unsafe extern "C" fn locate(table: Handle, state: *const u64) -> i32 {
    // SAFETY: the caller keeps the table's contract.
    unsafe { look_up(table, state, |table, state| table.locate(state)) }
}

unsafe extern "C" fn read(table: Handle, state: *const u64, block: *const u8, length: usize) -> i32 {
    // SAFETY: the host lends `length` bytes.
    let block: &[u8] = unsafe { slice::from_raw_parts(block, length) };
    // SAFETY: the caller keeps the table's contract.
    unsafe { look_up(table, state, |table, state| table.read(state, block).map(Value::code)) }
}

/// Runs a look-up, and returns one more than its result, or 0 for none.
unsafe fn look_up(table: Handle, state: *const u64, call: impl FnOnce(&dyn Table, &[u64]) -> Option<u32>) -> i32 {
    // SAFETY: the handle is an open table.
    let exported: &ExportedTable = unsafe { &*table.cast() };
    // SAFETY: the state has its game's number of words.
    let state: &[u64] = unsafe { slice::from_raw_parts(state, exported.words) };
    guard(FAILED, || match call(&*exported.table, state) {
        // A number too large for the result must not wrap round to another one.
        Some(found) => i32::try_from(u64::from(found) + 1).unwrap_or(i32::MAX),
        None => 0,
    })
}

//! A plugin's perfect-play table.

use crate::failure::Failure;
use crate::game::Game;
use crate::plugin::{collect, parse};
use std::ffi::c_void;
use tablas_plugin::abi::{Handle, PerfectPlayTable, Sink};
use tablas_rules::{TablePlan, TableSink, Totals, Value};

/// The plugin's half of a table: it builds blocks and reads values out of them.
pub struct TableProvider {
    /// What it is, and what building it takes.
    pub plan: TablePlan,
    game: Game,
    calls: PerfectPlayTable,
    handle: Handle,
}

// SAFETY: the table's contract lets a table be called from any thread, several at once.
unsafe impl Send for TableProvider {}
// SAFETY: as above.
unsafe impl Sync for TableProvider {}

impl Drop for TableProvider {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and this is its last use.
        unsafe { (self.calls.close)(self.handle) }
    }
}

impl Game {
    /// The table for the games from `start`, if the plugin offers one.
    pub fn table(&self, start: &[u64]) -> Result<Option<TableProvider>, Failure> {
        self.fits(start)?;
        let Some(calls) = self.0.perfect_play else {
            return Ok(None);
        };
        // SAFETY: the game is open, and the state fits.
        let (handle, json) = collect(|reply| unsafe { (calls.open)(self.0.handle, start.as_ptr(), reply) });
        if handle.is_null() {
            return Ok(None);
        }
        let mut table = TableProvider {
            plan: TablePlan::default(),
            game: self.clone(),
            calls,
            handle,
        };
        table.plan = parse(&json).map_err(|why| self.failure(format!("its table's plan is {why}")))?;
        Ok(Some(table))
    }
}

impl TableProvider {
    /// Builds every block into `sink`. Gives nothing if the sink stopped it.
    pub fn build(&self, threads: usize, sink: &dyn TableSink) -> Result<Option<Totals>, Failure> {
        unsafe extern "C" fn progress(context: *const c_void, done: f32) -> i32 {
            // SAFETY: the context is the `sink` argument, which outlives the build.
            unsafe { (*context.cast::<&dyn TableSink>()).progress(done).into() }
        }
        unsafe extern "C" fn block(context: *const c_void, bytes: *const u8, length: usize) -> i32 {
            // SAFETY: as above, and the plugin lends `length` bytes.
            unsafe {
                let bytes = if bytes.is_null() {
                    &[]
                } else {
                    std::slice::from_raw_parts(bytes, length)
                };
                (*context.cast::<&dyn TableSink>()).block(bytes).into()
            }
        }
        let sink = Sink {
            context: (&raw const sink).cast(),
            progress,
            block,
        };
        // SAFETY: the table is open.
        let (code, json) = collect(|reply| unsafe { (self.calls.build)(self.handle, threads as u32, sink, reply) });
        self.game.0.checked(code)?;
        parse(&json).map_err(|why| self.game.failure(format!("its table's totals are {why}")))
    }

    /// The number of the block that holds the value of `state`, if one does.
    pub fn locate(&self, state: &[u64]) -> Result<Option<u32>, Failure> {
        let locate = || {
            // SAFETY: the table is open, and the state fits.
            self.game
                .0
                .checked(unsafe { (self.calls.locate)(self.handle, state.as_ptr()) })
        };
        Ok(self.game.on(state, locate)?.checked_sub(1))
    }

    /// The value of `state` from its block, unless the block makes no sense.
    pub fn read(&self, state: &[u64], block: &[u8]) -> Result<Option<Value>, Failure> {
        // SAFETY: the table is open, the state fits, and the bytes outlive the call.
        let read = || unsafe { (self.calls.read)(self.handle, state.as_ptr(), block.as_ptr(), block.len()) };
        Ok(self
            .game
            .on(state, || self.game.0.checked(read()))?
            .checked_sub(1)
            .map(Value::from_code))
    }
}

//! A plugin's perfect-play table.

use crate::failure::Failure;
use crate::game::Game;
use crate::misconduct::Misconduct;
use crate::reply::{ReplyBuffer, lent_bytes};
use std::ffi::c_void;
use tablas_plugin::abi::{Handle, PerfectPlayTable, Sink};
use tablas_rules::{TablePlan, TableSink, Totals, Value};

/// A value of more turns would overflow when the turn that leads to it is counted too.
const LARGEST_VALUE_CODE: u32 = Value::Loss(u16::MAX - 1).code();

/// The plugin's half of a table: it builds blocks and reads values out of them.
pub struct TableProvider {
    plan: TablePlan,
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
        self.check_length(start)?;
        let Some(calls) = self.extensions().perfect_play else {
            return Ok(None);
        };
        let mut answer = ReplyBuffer::default();
        // SAFETY: the game is open, and the state's length is checked.
        let handle: Handle = unsafe { (calls.open)(self.handle().raw(), start.as_ptr(), answer.reply()) };
        if handle.is_null() {
            return Ok(None);
        }

        // Made first, so that the handle is closed if the plan is refused.
        let mut table = TableProvider {
            plan: TablePlan::default(),
            game: self.clone(),
            calls,
            handle,
        };
        table.plan = read_plan(&answer).map_err(|misconduct| self.failure(misconduct))?;
        Ok(Some(table))
    }
}

impl TableProvider {
    /// What it is, and what building it takes.
    pub fn plan(&self) -> &TablePlan {
        &self.plan
    }

    /// Builds every block into `sink`. Gives nothing if the sink stopped it.
    pub fn build(&self, threads: usize, sink: &dyn TableSink) -> Result<Option<Totals>, Failure> {
        let sink = Sink {
            context: (&raw const sink).cast(),
            progress: pass_on_progress,
            block: pass_on_block,
        };
        let mut answer = ReplyBuffer::default();
        // SAFETY: the table is open, and the sink outlives the call.
        let result: i32 = unsafe { (self.calls.build)(self.handle, threads as u32, sink, answer.reply()) };
        self.game.handle().checked(result)?;
        read_totals(&answer).map_err(|misconduct| self.game.failure(misconduct))
    }

    /// The number of the block that holds the value of `state`, if one does.
    ///
    /// Only whoever stores the blocks knows how many there are, and so must check this number.
    pub fn locate(&self, state: &[u64]) -> Result<Option<u32>, Failure> {
        self.game.about(state, || {
            // SAFETY: the table is open, and the state's length is checked.
            let result: i32 = unsafe { (self.calls.locate)(self.handle, state.as_ptr()) };
            Ok(self.game.handle().checked(result)?.checked_sub(1))
        })
    }

    /// The value of `state` from its block, unless the block makes no sense.
    pub fn read(&self, state: &[u64], block: &[u8]) -> Result<Option<Value>, Failure> {
        self.game.about(state, || {
            // SAFETY: the table is open, the state's length is checked, and the bytes outlive the call.
            let result: i32 = unsafe { (self.calls.read)(self.handle, state.as_ptr(), block.as_ptr(), block.len()) };
            match self.game.handle().checked(result)?.checked_sub(1) {
                None => Ok(None),
                Some(code @ ..=LARGEST_VALUE_CODE) => Ok(Some(Value::from_code(code))),
                Some(code) => Err(self.game.failure(Misconduct::UnknownValue { code })),
            }
        })
    }
}

fn read_plan(answer: &ReplyBuffer) -> Result<TablePlan, Misconduct> {
    let plan: TablePlan = answer.parse().map_err(|error| Misconduct::UnreadablePlan {
        reason: error.to_string(),
    })?;
    if plan.seconds < 0.0 {
        return Err(Misconduct::NegativeTime);
    }
    Ok(plan)
}

fn read_totals(answer: &ReplyBuffer) -> Result<Option<Totals>, Misconduct> {
    let totals: Option<Totals> = answer.parse().map_err(|error| Misconduct::UnreadableTotals {
        reason: error.to_string(),
    })?;
    if let Some(Totals { wins, losses, draws }) = totals
        && wins
            .checked_add(losses)
            .and_then(|decided| decided.checked_add(draws))
            .is_none()
    {
        return Err(Misconduct::TotalsOverflow);
    }
    Ok(totals)
}

unsafe extern "C" fn pass_on_progress(context: *const c_void, done: f32) -> i32 {
    // SAFETY: the context is the `sink` argument of `build`, which outlives the build.
    let sink: &dyn TableSink = unsafe { *context.cast() };
    let share: f32 = if done.is_nan() { 0.0 } else { done.clamp(0.0, 1.0) };
    sink.progress(share).into()
}

unsafe extern "C" fn pass_on_block(context: *const c_void, bytes: *const u8, length: usize) -> i32 {
    // SAFETY: the context is the `sink` argument of `build`, which outlives the build.
    let sink: &dyn TableSink = unsafe { *context.cast() };
    // SAFETY: the plugin lends `length` bytes.
    let block: &[u8] = unsafe { lent_bytes(bytes, length) };
    sink.block(block).into()
}

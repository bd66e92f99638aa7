//! Counting what the threads of one search spend, and halting them when it is used up.

use crate::error::EngineError;
use crate::limits::Limits;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use tablas_loader::Failure;
use web_time::Instant;

/// The nodes that a thread counts before it first reports them.
const FIRST_BATCH: u64 = 16;

/// Under a limit on nodes, a batch is this share of the limit, within `FIRST_BATCH` and `LARGEST_COUNTED_BATCH`.
const BATCHES_PER_LIMIT: u64 = 4_096;
const LARGEST_COUNTED_BATCH: u64 = 256;

/// Without one, a batch grows and shrinks to take about this long, which is how late a stop may be noticed.
const BATCH_TIME: Duration = Duration::from_micros(200);

/// Why a search did not finish.
#[derive(Debug)]
pub(crate) enum Halt {
    /// It reached a limit, or was told to stop.
    Stopped,
    /// Boxed, so that the result of each node stays small.
    Failed(Box<EngineError>),
}

impl From<EngineError> for Halt {
    #[cold]
    fn from(error: EngineError) -> Halt {
        Halt::Failed(Box::new(error))
    }
}

impl From<Failure> for Halt {
    #[cold]
    fn from(failure: Failure) -> Halt {
        EngineError::from(failure).into()
    }
}

/// The result of some work, or nothing if it was stopped.
pub(crate) fn unless_stopped<T>(result: Result<T, Halt>) -> Result<Option<T>, EngineError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Stopped) => Ok(None),
        Err(Halt::Failed(error)) => Err(*error),
    }
}

/// What the threads of one search may spend together, and what they have.
pub(crate) struct Budget<'a> {
    limits: &'a Limits,
    spent: AtomicU64,
    closed: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Budget<'a> {
        Budget {
            limits,
            spent: AtomicU64::new(0),
            closed: AtomicBool::new(false),
        }
    }

    pub fn limits(&self) -> &'a Limits {
        self.limits
    }

    /// The nodes that have been reported. A meter reports the last of its own when it is dropped.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Stops every thread.
    pub fn close(&self) {
        self.closed.store(true, Relaxed);
    }

    /// A count for one thread.
    pub fn meter(&self) -> Meter<'_> {
        Meter {
            budget: self,
            pending: 0,
            batch: FIRST_BATCH,
            reported_at: Instant::now(),
        }
    }

    /// Adds to what is spent, and says whether the search may go on.
    fn spend(&self, nodes: u64) -> Result<(), Halt> {
        let total: u64 = self.spent.fetch_add(nodes, Relaxed) + nodes;
        let is_used_up: bool = self.limits.nodes.is_some_and(|limit| total >= limit);
        if is_used_up || self.closed.load(Relaxed) || self.limits.interrupted() {
            return Err(Halt::Stopped);
        }
        Ok(())
    }
}

/// One thread's count of nodes, which it reports in batches so that threads seldom meet.
pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    pending: u64,
    batch: u64,
    reported_at: Instant,
}

impl Meter<'_> {
    /// Counts some nodes, and halts the search if it must end.
    #[inline]
    pub fn tick(&mut self, nodes: u64) -> Result<(), Halt> {
        self.pending += nodes;
        if self.pending < self.batch {
            return Ok(());
        }
        self.report()
    }

    fn report(&mut self) -> Result<(), Halt> {
        let now = Instant::now();
        let batch_took: Duration = now - self.reported_at;
        self.reported_at = now;

        // A limit on nodes must not depend on the clock.
        self.batch = match self.budget.limits.nodes {
            Some(limit) => (limit / BATCHES_PER_LIMIT).clamp(FIRST_BATCH, LARGEST_COUNTED_BATCH),
            None if batch_took < BATCH_TIME => self.batch * 2,
            None => (self.batch / 2).max(1),
        };
        self.budget.spend(std::mem::take(&mut self.pending))
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.spent.fetch_add(self.pending, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_until_halted(budget: &Budget<'_>) -> u64 {
        let mut meter: Meter<'_> = budget.meter();
        let mut ticks: u64 = 1;
        while meter.tick(1).is_ok() {
            ticks += 1;
        }
        ticks
    }

    #[test]
    fn a_limit_on_nodes_is_overrun_by_less_than_a_batch() {
        for limit in [1, 100, 70_000, 2_000_000] {
            let limits: Limits = Limits::default().capped_at(limit);
            let budget = Budget::new(&limits);
            let ticks: u64 = ticks_until_halted(&budget);
            assert!((limit..limit + LARGEST_COUNTED_BATCH).contains(&ticks), "{ticks}");
            assert_eq!(budget.spent(), ticks);
        }
    }

    #[test]
    fn meters_draw_on_one_budget() {
        let limits: Limits = Limits::default().capped_at(10 * FIRST_BATCH);
        let budget = Budget::new(&limits);
        budget.meter().tick(7 * FIRST_BATCH).unwrap();
        assert_eq!(ticks_until_halted(&budget), 3 * FIRST_BATCH);
    }

    #[test]
    fn a_part_of_a_batch_is_reported_when_its_meter_is_dropped() {
        let limits = Limits::default();
        let budget = Budget::new(&limits);
        let mut meter: Meter<'_> = budget.meter();
        meter.tick(3).unwrap();
        assert_eq!(budget.spent(), 0);

        drop(meter);
        assert_eq!(budget.spent(), 3);
    }

    #[test]
    fn closing_or_cancelling_halts_a_search_at_its_next_report() {
        let limits = Limits::default();
        let closed = Budget::new(&limits);
        closed.close();
        assert_eq!(ticks_until_halted(&closed), FIRST_BATCH);

        limits.cancel.cancel();
        assert_eq!(ticks_until_halted(&Budget::new(&limits)), FIRST_BATCH);
    }
}

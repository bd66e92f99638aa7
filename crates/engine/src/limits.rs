//! What a piece of work may spend, and how it is stopped.

use crate::error::EngineError;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tablas_loader::Failure;

/// Stops work from another thread. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The number of threads that this machine runs at once.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The work stops at whichever limit comes first. With one thread and no clock it repeats exactly.
#[derive(Clone, Debug)]
pub struct Limits {
    /// When to stop.
    pub deadline: Option<Instant>,
    /// How many positions to look at.
    pub nodes: Option<u64>,
    /// How many turns to look ahead, both players' counted.
    pub depth: Option<u32>,
    /// At least 1.
    pub threads: usize,
    /// For all that is random.
    pub seed: u64,
    /// To stop it sooner.
    pub cancel: Cancel,
}

impl Default for Limits {
    /// No limit, and one thread.
    fn default() -> Limits {
        Limits {
            deadline: None,
            nodes: None,
            depth: None,
            threads: 1,
            seed: 0,
            cancel: Cancel::default(),
        }
    }
}

impl Limits {
    /// These limits, ending `time` from now.
    #[must_use]
    pub fn within(&self, time: Duration) -> Limits {
        Limits {
            deadline: Instant::now().checked_add(time),
            ..self.clone()
        }
    }

    /// These limits, for one thread and so many nodes.
    #[must_use]
    pub fn share(&self, nodes: u64, seed: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            threads: 1,
            seed,
            ..self.clone()
        }
    }

    /// Whether the work was cancelled or its time is up.
    pub fn interrupted(&self) -> bool {
        self.cancel.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// A seed of its own for the `index`-th of many jobs.
    pub fn seed_of(&self, index: u64) -> u64 {
        crate::hash::stable_hash(&[self.seed, index])
    }
}

/// Why a search did not finish.
pub(crate) enum Halt {
    Stopped,
    Failed(EngineError),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Halt {
        Halt::Failed(failure.into())
    }
}

impl From<EngineError> for Halt {
    fn from(error: EngineError) -> Halt {
        Halt::Failed(error)
    }
}

/// Nothing, for work that was stopped.
pub(crate) fn finished<T>(result: Result<T, Halt>) -> Result<Option<T>, EngineError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Stopped) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// What the threads of one search have spent together.
pub(crate) struct Budget<'a> {
    pub limits: &'a Limits,
    spent: AtomicU64,
    over: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Budget<'a> {
        Budget {
            limits,
            spent: AtomicU64::new(0),
            over: AtomicBool::new(false),
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Stops every thread.
    pub fn finish(&self) {
        self.over.store(true, Relaxed);
    }

    pub fn meter(&self) -> Meter<'_> {
        Meter {
            budget: self,
            pending: 0,
            batch: 16,
            reported: Instant::now(),
        }
    }
}

/// One thread's count of nodes, which it reports in batches so that threads seldom meet.
pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    pending: u64,
    batch: u64,
    reported: Instant,
}

impl Meter<'_> {
    #[inline]
    pub fn tick(&mut self, nodes: u64) -> Result<(), Halt> {
        self.pending += nodes;
        if self.pending < self.batch {
            Ok(())
        } else {
            self.report()
        }
    }

    fn report(&mut self) -> Result<(), Halt> {
        let (Budget { limits, spent, over }, now) = (self.budget, Instant::now());
        let total = spent.fetch_add(self.pending, Relaxed) + std::mem::take(&mut self.pending);
        let quick = now - std::mem::replace(&mut self.reported, now) < Duration::from_micros(200);
        // A limit on nodes must not depend on the clock.
        self.batch = match limits.nodes {
            Some(nodes) => (nodes / 4096).clamp(16, 256),
            None if quick => self.batch * 2,
            None => (self.batch / 2).max(1),
        };
        let stop = over.load(Relaxed) || limits.nodes.is_some_and(|nodes| total >= nodes) || limits.interrupted();
        if stop { Err(Halt::Stopped) } else { Ok(()) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.spent.fetch_add(self.pending, Relaxed);
    }
}

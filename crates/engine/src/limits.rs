//! What a piece of work may spend, and how it is stopped.

use crate::hash::stable_hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use web_time::Instant;

/// Stops work from another thread. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    is_asked_for: Option<fn() -> bool>,
}

impl Cancel {
    /// For work that shares no memory with whoever may stop it. `is_asked_for` is called very often.
    pub fn polling(is_asked_for: fn() -> bool) -> Cancel {
        Cancel {
            is_asked_for: Some(is_asked_for),
            ..Cancel::default()
        }
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.flag.store(true, Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Relaxed) || self.is_asked_for.is_some_and(|ask| ask())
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

    /// How long it is until the deadline, if there is one.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// These limits, with at most so many nodes.
    pub(crate) fn capped_at(&self, nodes: u64) -> Limits {
        Limits {
            nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))),
            ..self.clone()
        }
    }

    /// These limits, with a part of the nodes and of the time that is left.
    pub(crate) fn part(&self, part: f64) -> Limits {
        let timed: Limits = match self.time_left() {
            Some(time) => self.within(time.mul_f64(part)),
            None => self.clone(),
        };
        Limits {
            nodes: self.nodes.map(|nodes| (nodes as f64 * part).ceil() as u64),
            ..timed
        }
    }

    /// A seed of its own for the `index`-th of many jobs.
    pub fn seed_of(&self, index: u64) -> u64 {
        stable_hash(&[self.seed, index])
    }
}

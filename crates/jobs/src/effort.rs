//! What a job may spend.

use serde::{Deserialize, Serialize};
use std::time::Duration;
use tablas_engine::{Cancel, Limits, all_cores};

/// What a job may spend. With one thread and no limit by the clock, it repeats exactly.
///
/// Each request says what its time and nodes limit, and how long it takes where neither is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// At least 1.
    pub threads: usize,
    /// For all that is random.
    pub seed: u64,
    /// How long to search.
    pub time: Option<Duration>,
    /// How many positions to look at.
    pub nodes: Option<u64>,
}

impl Default for Effort {
    /// Every core, the seed 0, and the job's own limits.
    fn default() -> Effort {
        Effort {
            threads: all_cores(),
            seed: 0,
            time: None,
            nodes: None,
        }
    }
}

impl Effort {
    /// The same, but for `time` if it has no limit at all.
    pub(crate) fn or_for(self, time: Duration) -> Effort {
        if self.time.is_some() || self.nodes.is_some() {
            return self;
        }
        Effort {
            time: Some(time),
            ..self
        }
    }

    /// The limits of a search that begins now.
    pub(crate) fn limits(self, cancel: &Cancel) -> Limits {
        let limits = Limits {
            threads: self.threads.max(1),
            seed: self.seed,
            nodes: self.nodes,
            cancel: cancel.clone(),
            ..Limits::default()
        };
        match self.time {
            Some(time) => limits.within(time),
            None => limits,
        }
    }
}

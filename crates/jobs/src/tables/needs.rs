//! What building a table takes, and whether this machine has it.

use crate::error::JobError;
use crate::words::units::{ByteSize, grouped};
use serde::{Deserialize, Serialize};
use tablas_engine::tables::TableBuilder;
use tablas_rules::TablePlan;
use tablas_text::{Message, Say, message};

/// A shorter time is not worth a number, and a longer one than the second is told in minutes.
const FEWEST_SECONDS: f64 = 2.0;
const MOST_SECONDS: f64 = 100.0;

/// A longer time is told in hours.
const MOST_MINUTES: f64 = 120.0;

/// The bytes of memory in which a browser builds a table, and the most that its file may take there.
const BROWSER_MEMORY: u64 = 500_000_000;
const BROWSER_DISK: u64 = 100_000_000;

/// What building a table takes. It is said as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableNeeds {
    /// How many positions it holds.
    pub positions: u64,
    /// Bytes of memory.
    pub memory: u64,
    /// The most bytes of disk.
    pub disk: u64,
    /// About how long, on the threads that were asked for.
    pub seconds: f64,
    /// Whether the positions have not been counted, so that each figure is only the least that it may be.
    pub is_uncounted: bool,
}

impl TableNeeds {
    pub(crate) fn of(builder: &TableBuilder, threads: usize) -> TableNeeds {
        let plan: &TablePlan = builder.plan();
        TableNeeds {
            positions: plan.positions,
            memory: plan.memory,
            disk: plan.disk,
            seconds: plan.seconds / threads as f64,
            is_uncounted: builder.is_uncounted(),
        }
    }

    /// Refuses a table that will not fit. What is not known is taken to be enough.
    pub(crate) fn check(&self, free_memory: Option<u64>, free_disk: Option<u64>) -> Result<(), JobError> {
        if cfg!(target_family = "wasm") && (self.memory > BROWSER_MEMORY || self.disk > BROWSER_DISK) {
            return Err(JobError::TableNeedsDesktop {
                positions: self.rough_positions(),
            });
        }
        if let Some(free) = free_memory.filter(|&free| free < self.memory) {
            return Err(JobError::TableNeedsMemory {
                positions: self.rough_positions(),
                needed: ByteSize(self.memory),
                free: ByteSize(free),
            });
        }
        if let Some(free) = free_disk.filter(|&free| free < self.disk) {
            return Err(JobError::TableNeedsDisk {
                needed: ByteSize(self.disk),
                free: ByteSize(free),
            });
        }
        Ok(())
    }

    /// The number of positions, rounded down to its first two digits.
    fn rough_positions(&self) -> Message {
        let unit: u64 = 10_u64.pow(self.positions.max(10).ilog10() - 1);
        grouped(self.positions / unit * unit)
    }
}

impl Say for TableNeeds {
    fn message(&self) -> Message {
        let positions: Message = grouped(self.positions);
        let memory = ByteSize(self.memory);
        let disk = ByteSize(self.disk);
        if self.is_uncounted {
            message!("table-needs-at-least", positions = self.rough_positions(), memory, disk)
        } else if self.seconds < FEWEST_SECONDS {
            message!("table-needs-a-moment", positions, memory, disk)
        } else if self.seconds < MOST_SECONDS {
            let seconds = self.seconds.round() as u64;
            message!("table-needs-seconds", positions, memory, disk, seconds)
        } else if self.seconds < 60.0 * MOST_MINUTES {
            let minutes = (self.seconds / 60.0).round() as u64;
            message!("table-needs-minutes", positions, memory, disk, minutes)
        } else {
            let hours = (self.seconds / 3_600.0).round() as u64;
            message!("table-needs-hours", positions, memory, disk, hours)
        }
    }
}

/// The bytes of memory that this process could still take, if the system tells.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();

    let mut free: u64 = system.available_memory();
    if let Some(limits) = system.cgroup_limits() {
        free = free.min(limits.total_memory.saturating_sub(limits.rss));
    }
    (free > 0).then_some(free)
}

/// A browser does not tell, and ends a page that takes too much.
#[cfg(target_family = "wasm")]
pub(crate) fn free_memory() -> Option<u64> {
    Some(BROWSER_MEMORY)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEEDS: TableNeeds = TableNeeds {
        positions: 7_413_547_680,
        memory: 3_200_000_000,
        disk: 716_000_000,
        seconds: 260.0,
        is_uncounted: false,
    };

    #[test]
    fn needs_are_told_in_round_units() {
        assert_eq!(
            NEEDS.message().to_string(),
            "7,413,547,680 positions: 3.2 GB of memory, up to 716 MB of disk, and about 4 minutes."
        );
    }

    #[test]
    fn only_a_known_lack_refuses_a_table() {
        assert!(NEEDS.check(None, None).is_ok());
        assert!(NEEDS.check(Some(NEEDS.memory), Some(NEEDS.disk)).is_ok());
        assert!(matches!(
            NEEDS.check(Some(1), None),
            Err(JobError::TableNeedsMemory { .. })
        ));
        assert!(matches!(
            NEEDS.check(None, Some(1)),
            Err(JobError::TableNeedsDisk { .. })
        ));
    }
}

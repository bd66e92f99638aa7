//! Planning a table and making its blocks, by the plugin's method or else the general one.

use super::reachable::{ListingError, Reachable};
use crate::error::EngineError;
use crate::limits::Cancel;
use crate::memory;
use tablas_loader::{Failure, Game, TableProvider};
use tablas_rules::{TablePlan, TableSink, Totals};

/// A table that is ready to be built.
pub struct TableBuilder {
    plan: TablePlan,
    method: BuildMethod,
}

enum BuildMethod {
    Plugin(TableProvider),
    Reachable(Reachable),
}

impl TableBuilder {
    /// For the table that a plugin offers.
    pub fn of_provider(provider: TableProvider) -> TableBuilder {
        TableBuilder {
            plan: provider.plan().clone(),
            method: BuildMethod::Plugin(provider),
        }
    }

    /// For the table of all that can be reached from `start`. It lists those positions, which may take a while.
    pub fn of_reachable(game: &Game, start: &[u64], cancel: &Cancel) -> Result<TableBuilder, ListingError> {
        let positions = Reachable::list(game, start, cancel)?;
        Ok(TableBuilder {
            plan: positions.plan(),
            method: BuildMethod::Reachable(positions),
        })
    }

    /// What building it takes.
    pub fn plan(&self) -> &TablePlan {
        &self.plan
    }

    /// Makes sure that the memory of the plan could be had now. Only this shows a limit on the process itself.
    pub fn ensure_memory(&self) -> Result<(), EngineError> {
        memory::ensure(self.plan.memory)
    }

    /// Hands every block to `sink`, in order. Gives nothing if the sink stopped it.
    pub fn build(self, threads: usize, sink: &dyn TableSink) -> Result<Option<Totals>, Failure> {
        match self.method {
            BuildMethod::Plugin(provider) => provider.build(threads, sink),
            BuildMethod::Reachable(positions) => Ok(positions.build(sink)),
        }
    }
}

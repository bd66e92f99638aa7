//! Planning a table and making its blocks, by the plugin's method or else by listing the positions.

use super::listing_error::ListingError;
use super::position_list::PositionList;
use super::reachable::{Reachable, plan_for};
use super::sampling::least_positions;
use super::walk::walk;
use crate::error::EngineError;
use crate::limits::Limits;
use crate::memory;
use tablas_loader::{Game, State, TableProvider};
use tablas_rules::{TablePlan, TableSink, Totals};

/// Planning lists up to so many positions, or as many as fill so many words. The totals of such a game's table have
/// always counted just those, so neither number may ever be lowered.
const FEW_POSITIONS: u64 = 2_000_000;
const FEW_WORDS: u64 = 16_000_000;

/// A plugin's table is passed over if it has this many times the positions that the game is known to reach.
const SPARSENESS: u64 = 1_000;

/// The share of the work that listing is, where the positions are not few.
const LISTING_SHARE: f32 = 0.4;

/// A table that is ready to be built.
pub struct TableBuilder {
    plan: TablePlan,
    method: BuildMethod,
}

enum BuildMethod {
    Plugin(TableProvider),
    /// The positions are few, and this is the list.
    Listed(Game, PositionList),
    /// They are yet to be listed, from this start.
    Unlisted(Game, State),
}

impl TableBuilder {
    /// For the table that the plugin has `offered`, or for that of all that can be reached from `start`, whichever is
    /// better. It may take a second.
    pub fn new(
        game: &Game,
        start: &[u64],
        offered: Option<TableProvider>,
        limits: &Limits,
    ) -> Result<TableBuilder, ListingError> {
        let offered: Option<TableProvider> = match offered {
            Some(provider) if !provider.plan().yields_to_listing => return Ok(TableBuilder::of_provider(provider)),
            other => other,
        };
        let few: u64 = FEW_POSITIONS.min(FEW_WORDS / start.len() as u64);
        match walk(game, start, few, limits, |_| {}) {
            Ok(list) => {
                return Ok(TableBuilder {
                    plan: plan_for(list.count(), start),
                    method: BuildMethod::Listed(game.clone(), list),
                });
            }
            Err(ListingError::TooManyPositions { .. }) => {}
            Err(error) => return Err(error),
        }

        let is_dense = |provider: &TableProvider, reached: u64| provider.plan().positions / SPARSENESS <= reached;
        let reached: u64 = match &offered {
            Some(provider) if is_dense(provider, few) => few,
            _ => few.max(least_positions(game, start, limits)?),
        };
        Ok(match offered.filter(|provider| is_dense(provider, reached)) {
            Some(provider) => TableBuilder::of_provider(provider),
            None => TableBuilder {
                plan: plan_for(reached, start),
                method: BuildMethod::Unlisted(game.clone(), start.into()),
            },
        })
    }

    fn of_provider(provider: TableProvider) -> TableBuilder {
        TableBuilder {
            plan: provider.plan().clone(),
            method: BuildMethod::Plugin(provider),
        }
    }

    /// What building it takes.
    pub fn plan(&self) -> &TablePlan {
        &self.plan
    }

    /// Whether it is the table that the plugin offered.
    pub fn is_the_plugins(&self) -> bool {
        matches!(self.method, BuildMethod::Plugin(_))
    }

    /// Whether the positions have not been counted, so that the plan is only the least that it takes.
    pub fn is_uncounted(&self) -> bool {
        matches!(self.method, BuildMethod::Unlisted(..))
    }

    /// Makes sure that the memory of the plan could be had now. Only this shows a limit on the process itself.
    pub fn ensure_memory(&self) -> Result<(), EngineError> {
        memory::ensure(self.plan.memory)
    }

    /// Hands every block to `sink`, in order. Gives nothing if the sink stopped it.
    ///
    /// Positions that are yet to be listed are given up on once their table would need more than `free_memory`.
    pub fn build(
        self,
        free_memory: u64,
        limits: &Limits,
        sink: &dyn TableSink,
    ) -> Result<Option<Totals>, ListingError> {
        let solve = |game: &Game, list: &PositionList, done: f32| {
            let progress = |share: f32| sink.progress(done + (1.0 - done) * share);
            Reachable { game, list }.build(limits.threads, &progress, sink)
        };
        Ok(match self.method {
            BuildMethod::Plugin(provider) => provider.build(limits.threads, sink)?,
            BuildMethod::Listed(game, list) => solve(&game, &list, 0.0)?,
            BuildMethod::Unlisted(game, start) => {
                let progress = |share: f32| {
                    sink.progress(LISTING_SHARE * share);
                };
                let list: PositionList = walk(&game, &start, positions_within(free_memory, &start), limits, progress)?;
                solve(&game, &list, LISTING_SHARE)?
            }
        })
    }
}

/// The most positions like `state` whose table can be built in so many bytes.
fn positions_within(memory: u64, state: &[u64]) -> u64 {
    let mut positions: u64 = 0;
    for digit in (0..u32::BITS).rev() {
        let more: u64 = positions | 1 << digit;
        if more <= PositionList::CAPACITY && plan_for(more, state).memory <= memory {
            positions = more;
        }
    }
    positions
}

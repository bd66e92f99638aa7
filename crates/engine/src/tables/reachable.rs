//! Solving any game whose reachable positions have been listed.

use super::block_format::{self, POSITIONS_PER_BLOCK};
use super::position_list::{INDEX_BYTES_PER_STATE, PositionList};
use crate::error::EngineError;
use crate::glancer::Glancer;
use crate::memory;
use std::ops::Range;
use tablas_loader::{Failure, Game, Successors};
use tablas_retrograde::{PositionSpace, Sequel, SolvedValues, memory_for, solve};
use tablas_rules::{Glance, TablePlan, TableSink, Totals, Value};

/// What a stored table is allowed besides its blocks: for their index, and for its header.
const INDEX_BYTES_PER_POSITION: u64 = 1;
const HEADER_BYTES: u64 = 1_000;

/// Roughly what listing and solving a position takes.
const SECONDS_PER_POSITION: f64 = 5e-6;

/// What a table of so many positions takes, where each is like `state`.
pub(super) fn plan_for(positions: u64, state: &[u64]) -> TablePlan {
    let mut plan = TablePlan::default();
    plan.positions = positions;
    plan.disk = positions * (block_format::record_bytes(state) as u64 + INDEX_BYTES_PER_POSITION) + HEADER_BYTES;
    // The blocks are put in order once the solver's backlogs are gone, and need less than those.
    plan.memory = positions * (size_of_val(state) as u64 + INDEX_BYTES_PER_STATE) + memory_for(&one_stage(positions));
    plan.seconds = positions as f64 * SECONDS_PER_POSITION;
    plan
}

fn one_stage(positions: u64) -> Vec<Range<u64>> {
    let all: Range<u64> = 0..positions;
    vec![all]
}

/// Every position from the start in which the game goes on.
pub(super) struct Reachable<'a> {
    pub game: &'a Game,
    pub list: &'a PositionList,
}

#[derive(Default)]
pub(super) struct ListScratch {
    glancer: Glancer,
    turns: Successors,
}

impl PositionSpace for Reachable<'_> {
    type Scratch = ListScratch;
    type Error = Failure;

    fn stages(&self) -> Vec<Range<u64>> {
        one_stage(self.list.count())
    }

    fn glance(&self, number: u64, scratch: &mut ListScratch) -> Result<Option<Glance>, Failure> {
        let state: &[u64] = self.list.state(number);
        let mover = self.game.status(state)?.mover();
        mover
            .map(|mover| scratch.glancer.glance(self.game, state, mover))
            .transpose()
    }

    fn sequels(&self, number: u64, scratch: &mut ListScratch, out: &mut Vec<Sequel>) -> Result<(), Failure> {
        let state: &[u64] = self.list.state(number);
        let Some(mover) = self.game.status(state)?.mover() else {
            return Ok(());
        };
        self.game.successors(state, &mut scratch.turns)?;
        for (status, after) in scratch.turns.iter() {
            let listed = || self.list.number_of(after).map(Sequel::Position);
            out.extend(Sequel::of_ending(status, mover).or_else(listed));
        }
        Ok(())
    }
}

impl Reachable<'_> {
    /// Solves every position and hands over the blocks. Gives nothing if `progress` or the sink stopped it.
    pub fn build(
        &self,
        threads: usize,
        progress: &(dyn Fn(f32) -> bool + Sync),
        sink: &dyn TableSink,
    ) -> Result<Option<Totals>, EngineError> {
        memory::ensure(memory_for(&self.stages()))?;
        let Some(values) = solve(self, threads, progress)? else {
            return Ok(None);
        };
        self.hand_over(&values, sink)
    }

    fn hand_over(&self, values: &SolvedValues, sink: &dyn TableSink) -> Result<Option<Totals>, EngineError> {
        let count: u64 = self.list.count();
        let block_count = count.div_ceil(POSITIONS_PER_BLOCK as u64) as u32;
        let block_of = |number: u64| block_format::locate(self.list.state(number), block_count).unwrap_or(0);
        let mut by_block: Vec<(u32, u32)> = memory::reserve(count as usize)?;
        by_block.extend((0..count).map(|number| (block_of(number), number as u32)));
        by_block.sort_unstable();

        let mut totals = Totals::default();
        let mut waiting = by_block.into_iter().peekable();
        let mut block: Vec<u8> = Vec::new();
        for index in 0..block_count {
            block.clear();
            while let Some((_, number)) = waiting.next_if(|&(its_block, _)| its_block == index) {
                let value: Value = values.get(number.into()).unwrap_or(Value::Draw);
                block_format::write(self.list.state(number.into()), value, &mut block);
                match value {
                    Value::Win(_) => totals.wins += 1,
                    Value::Loss(_) => totals.losses += 1,
                    Value::Draw => totals.draws += 1,
                }
            }
            if !sink.block(&block) {
                return Ok(None);
            }
        }
        Ok(Some(totals))
    }
}

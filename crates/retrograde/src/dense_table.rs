//! A plugin's table, from a numbering of its positions.

use crate::block::{self, NUMBERS_PER_BLOCK};
use crate::numbering::{PositionNumbering, WeightedRun};
use crate::solved::SolvedValues;
use crate::solver::{count_of, memory_for, solve};
use crate::space::{PositionSpace, Sequel};
use std::convert::Infallible;
use std::ops::Range;
use tablas_plugin::{Glance, Player, Status, Table, TablePlan, TableSink, Totals, Turns, Value, accelerated};

/// What a stored table is allowed besides its values: for each block, and for its header besides the key.
const BYTES_PER_BLOCK: u64 = 16;
const HEADER_BYTES: u64 = 2_000;

/// The memory for a numbering's own lists, and for the threads.
const WORKING_BYTES: u64 = 50_000_000;

/// A table with a byte for each number.
pub struct DenseTable<Game>(Game);

impl<Game: PositionNumbering> DenseTable<Game> {
    /// The table of all that `numbering` numbers.
    pub fn boxed(numbering: Game) -> Box<dyn Table> {
        Box::new(DenseTable(numbering))
    }

    fn count(&self) -> u64 {
        count_of(&self.0.stages())
    }

    fn number_of(&self, state: &[u64]) -> Option<u64> {
        accelerated(|cpu| self.0.number_of(cpu, state, &mut Game::Memo::default()))
    }

    /// Puts a position into `scratch`, and gives its mover unless the game is over.
    fn set_up(&self, number: u64, scratch: &mut DenseScratch<Game::Memo>) -> Option<Player> {
        scratch.state.resize(self.0.words(), 0);
        let status: Status = accelerated(
            #[inline(always)]
            |cpu| self.0.write_state(cpu, number, &mut scratch.memo, &mut scratch.state),
        );
        status.mover()
    }

    /// Lists the turns of the position in `scratch`, and gives how many words they take.
    fn list_turns(&self, scratch: &mut DenseScratch<Game::Memo>) -> usize {
        loop {
            let mut turns = Turns::new(&mut scratch.turns);
            self.0.turns(&scratch.state, &mut turns);
            let needed: usize = turns.needed();
            if needed <= scratch.turns.len() {
                return needed;
            }
            assert!(needed < u32::MAX as usize, "a position has too many turns to list");
            scratch.turns.resize(2 * needed, 0);
        }
    }

    fn totals(&self, values: &SolvedValues) -> Totals {
        let mut totals = Totals::default();
        for WeightedRun { numbers, weight } in self.0.runs() {
            for value in numbers.filter_map(|number| values.get(number)) {
                totals.wins += weight * u64::from(matches!(value, Value::Win(_)));
                totals.losses += weight * u64::from(matches!(value, Value::Loss(_)));
                totals.draws += weight * u64::from(value == Value::Draw);
            }
        }
        totals
    }
}

/// Room for one thread to work in.
#[derive(Default)]
pub struct DenseScratch<Memo> {
    memo: Memo,
    state: Vec<u64>,
    turns: Vec<u64>,
}

impl<Game: PositionNumbering> PositionSpace for DenseTable<Game> {
    type Scratch = DenseScratch<Game::Memo>;
    type Error = Infallible;

    fn stages(&self) -> Vec<Range<u64>> {
        self.0.stages()
    }

    fn glance(&self, number: u64, scratch: &mut Self::Scratch) -> Result<Option<Glance>, Infallible> {
        Ok(self.set_up(number, scratch).map(|_| self.0.glance(&scratch.state)))
    }

    fn sequels(&self, number: u64, scratch: &mut Self::Scratch, out: &mut Vec<Sequel>) -> Result<(), Infallible> {
        let Some(mover) = self.set_up(number, scratch) else {
            return Ok(());
        };
        let length: usize = self.list_turns(scratch);
        accelerated(
            #[inline(always)]
            |cpu| {
                for turn in scratch.turns[..length].chunks_exact(1 + scratch.state.len()) {
                    if let Some(end) = Sequel::of_ending(Status::from_code(turn[0] as u16), mover) {
                        out.push(end);
                    } else {
                        let after: Option<u64> = self.0.number_of(cpu, &turn[1..], &mut scratch.memo);
                        out.push(Sequel::Position(after.expect("a turn leads out of the table")));
                    }
                }
            },
        );
        Ok(())
    }
}

impl<Game: PositionNumbering> Table for DenseTable<Game> {
    fn plan(&self) -> TablePlan {
        let blocks: u64 = self.count().div_ceil(NUMBERS_PER_BLOCK);
        let mut plan = TablePlan::default();
        plan.key = self.0.key();
        plan.positions = self.0.total_weight();
        plan.memory = memory_for(&self.0.stages()) + WORKING_BYTES;
        // The header has the key as JSON, which may double it.
        plan.disk = blocks * (NUMBERS_PER_BLOCK + BYTES_PER_BLOCK) + HEADER_BYTES + 2 * plan.key.len() as u64;
        plan.seconds = self.count() as f64 * Game::SECONDS_PER_NUMBER;
        plan.yields_to_listing = true;
        plan
    }

    fn build(&self, threads: usize, sink: &dyn TableSink) -> Option<Totals> {
        let Ok(solved) = solve(self, threads, &|done| sink.progress(done));
        let values: SolvedValues = solved?;
        let count: u64 = self.count();
        let mut bytes: Vec<u8> = Vec::new();
        for first in (0..count).step_by(NUMBERS_PER_BLOCK as usize) {
            block::write(&values, first, count, &mut bytes);
            if !sink.block(&bytes) {
                return None;
            }
        }
        Some(self.totals(&values))
    }

    fn locate(&self, state: &[u64]) -> Option<u32> {
        u32::try_from(self.number_of(state)? / NUMBERS_PER_BLOCK).ok()
    }

    fn read(&self, state: &[u64], block: &[u8]) -> Option<Value> {
        block::read(self.number_of(state)?, block)
    }
}

//! A plugin's table that is built and kept in memory, for checking it and for learning from it.

use crate::value::{best_value, value_before, value_of_ending};
use std::sync::{Mutex, PoisonError};
use tablas_plugin::{GameRules, Status, Table, TableSink, Totals, Value, for_each_turn};

/// A table with all its blocks.
pub struct HeldTable {
    table: Box<dyn Table>,
    blocks: Vec<Vec<u8>>,
    totals: Totals,
}

#[derive(Default)]
struct BlockCollector(Mutex<Vec<Vec<u8>>>);

impl TableSink for BlockCollector {
    fn progress(&self, _done: f32) -> bool {
        true
    }

    fn block(&self, bytes: &[u8]) -> bool {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(bytes.to_vec());
        true
    }
}

impl HeldTable {
    /// Builds `table`.
    pub fn build(table: Box<dyn Table>, threads: usize) -> Option<HeldTable> {
        let collector = BlockCollector::default();
        Some(HeldTable {
            totals: table.build(threads, &collector)?,
            blocks: collector.0.into_inner().unwrap_or_else(PoisonError::into_inner),
            table,
        })
    }

    /// Its positions by result.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The value of a game that goes on, if the table has it.
    pub fn value(&self, state: &[u64]) -> Option<Value> {
        self.table
            .read(state, self.blocks.get(self.table.locate(state)? as usize)?)
    }

    /// The value that follows from those after each turn. If it is the stored one everywhere, all are exact.
    pub fn value_by_turns(&self, game: &dyn GameRules, state: &[u64]) -> Option<Value> {
        let mover = game.status(state).mover()?;
        let mut values: Vec<Option<Value>> = Vec::new();
        for_each_turn(game, state, &mut |_, status, after| {
            values.push(match status {
                Status::Over { winner, .. } => Some(value_of_ending(winner, mover)),
                Status::Playing { .. } => self.value(after).map(value_before),
            });
        });
        best_value(values.into_iter().collect::<Option<Vec<Value>>>()?)
    }
}

//! What a plugin tells of its positions, to have a table that stores none of them.

use std::ops::Range;
use tablas_plugin::{Cpu, Glance, Status, Turns};

/// Numbers that follow one another, each of which counts as so many positions in the totals.
pub struct WeightedRun {
    /// The numbers.
    pub numbers: Range<u64>,
    /// More than 1 where a number stands for mirror images too.
    pub weight: u64,
}

/// A number for every position of a game at the start of a turn. Positions that play alike may share one.
///
/// Stored tables depend on the numbers. A plugin that changes them must change the key too.
pub trait PositionNumbering: Send + Sync + 'static {
    /// What one thread remembers from one position to the next, since those are mostly alike.
    type Memo: Default;

    /// Roughly what solving takes for each number, on one core.
    const SECONDS_PER_NUMBER: f64;

    /// Equal for two numberings exactly when their tables are the same.
    fn key(&self) -> String;

    /// The words of a state.
    fn words(&self) -> usize;

    /// As [`PositionSpace::stages`](crate::PositionSpace::stages). This is quick.
    fn stages(&self) -> Vec<Range<u64>>;

    /// The weights of all the numbers together. This is quick.
    fn total_weight(&self) -> u64;

    /// The numbers that the totals count, with their weights.
    fn runs(&self) -> impl Iterator<Item = WeightedRun>;

    /// Writes a position with this number, and gives its status. The game may be over.
    fn write_state(&self, cpu: Cpu, number: u64, memo: &mut Self::Memo, state: &mut [u64]) -> Status;

    /// The number of a position, if it has one. What a turn leads to from a numbered position does.
    fn number_of(&self, cpu: Cpu, state: &[u64], memo: &mut Self::Memo) -> Option<u64>;

    /// As [`GameRules::turns`](tablas_plugin::GameRules::turns).
    fn turns(&self, state: &[u64], out: &mut Turns<'_>);

    /// As [`Tactics::glance`](tablas_plugin::Tactics::glance).
    fn glance(&self, state: &[u64]) -> Glance;
}

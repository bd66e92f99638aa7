//! Solving a game whose positions are numbered, by working back from its ends.
//!
//! [`solve`] takes any [`PositionSpace`], and needs only the turns from a position, never those that lead to it. The
//! host gives it a list of positions. A plugin that can number its positions without listing them implements
//! [`PositionNumbering`], with the help of [`subsets`] and [`SitePermutation`], and [`DenseTable`] makes a table of that.

mod backlog;
mod block;
mod dense_table;
mod held_table;
mod numbering;
mod permutation;
mod solved;
mod solver;
mod space;
pub mod subsets;
pub mod value;

pub use dense_table::DenseTable;
pub use held_table::HeldTable;
pub use numbering::{PositionNumbering, WeightedRun};
pub use permutation::SitePermutation;
pub use solved::SolvedValues;
pub use solver::{memory_for, solve};
pub use space::{PositionSpace, Sequel};

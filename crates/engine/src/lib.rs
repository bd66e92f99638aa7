//! Search, proofs, puzzle finding, self-play and perfect-play tables, for any game.
//!
//! A proof comes only from the [`Solver`] or a table. Whatever else a search believes is an estimate.

mod alpha_beta;
mod analysis;
mod bridge;
mod cache;
mod choose;
mod error;
mod escape;
mod glancer;
mod guide;
mod hash;
mod horizon;
mod inquiry;
pub mod lab;
mod level;
mod limits;
mod memory;
mod monte_carlo;
mod parallel;
mod perft;
mod prover;
pub mod puzzles;
mod review;
mod root;
mod solver;
mod table_summary;
pub mod tables;
mod threads;
mod value;
mod verdict;

pub use analysis::{Analysis, Assessed, analyse};
pub use choose::{Choice, Engine};
pub use error::EngineError;
pub use hash::stable_hash;
pub use inquiry::MOST_PROOF_TURNS;
pub use level::Level;
pub use limits::{Cancel, Limits, all_cores};
pub use parallel::{parallel_map, parallel_map_with};
pub use perft::{PerftBranch, perft};
pub use review::{Reviewed, review};
pub use solver::{Defence, Solution, Solver};
pub use table_summary::{caveat_on_totals, value_of_start};
pub use verdict::{Verdict, value_in_words};

//! Search, proofs, puzzle finding and perfect-play tables, for any game.
//!
//! A proof comes only from the [`Solver`] or a table. Whatever else a search believes is an estimate.

mod analysis;
mod budget;
mod cache;
mod choose;
mod error;
mod glancer;
mod hash;
mod horizon;
mod level;
mod limits;
mod memory;
mod parallel;
mod perft;
mod proof;
pub mod puzzles;
mod random_games;
mod review;
mod search;
pub mod tables;
mod threads;
mod turn_order;
mod verdict;

pub use analysis::{Analysis, Assessed, analyse};
pub use choose::Engine;
pub use error::EngineError;
pub use hash::stable_hash;
pub use level::Level;
pub use limits::{Cancel, Limits, all_cores};
pub use parallel::parallel_map;
pub use perft::{PerftBranch, perft};
pub use proof::far_win::FarWin;
pub use proof::inquiry::MOST_PROOF_TURNS;
pub use proof::solver::{Defence, Solution, Solver};
pub use random_games::{LONGEST_RANDOM_GAME, PlayoutCount, RandomPlayer, count_playouts};
pub use review::{Mistake, Reviewed, hint, review};
pub use search::choice::Choice;
pub use search::full_width::{ScoredTurn, search_full_width};
pub use verdict::Verdict;

//! The searches that estimate: alpha-beta and Monte Carlo. Nothing that they find is a proof.

pub(crate) mod alpha_beta;
mod cache_entry;
pub(crate) mod choice;
mod cutoff_history;
pub(crate) mod deepening;
mod expected_line;
pub(crate) mod forest;
pub(crate) mod full_width;
pub(crate) mod monte_carlo;
pub(crate) mod root;
pub(crate) mod score;
pub(crate) mod selectivity;
mod tally;
mod window;

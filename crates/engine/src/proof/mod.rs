//! The exact search: wins and losses with their distance, in the game as it is being played.
//!
//! The solver opens an inquiry into a situation's turns. That reads them from a table, through a guide that knows
//! where the host's draws may spoil the table's values, and leaves whatever is unread or in doubt to a prover.
//! Where that cannot see the end, `far_win` looks for a win of any length, by proof numbers.

mod claim;
mod escape;
pub(crate) mod far_win;
mod guide;
pub(crate) mod inquiry;
mod number_search;
mod proof_numbers;
mod prover;
pub(crate) mod reading;
pub(crate) mod shortlist;
pub(crate) mod solver;

//! The exact search: wins and losses with their distance, in the game as it is being played.
//!
//! The solver opens an inquiry into a situation's turns. That reads them from a table, through a guide that knows
//! where the host's draws may spoil the table's values, and leaves whatever is unread or in doubt to a prover.

mod claim;
mod escape;
mod guide;
pub(crate) mod inquiry;
mod prover;
pub(crate) mod reading;
pub(crate) mod shortlist;
pub(crate) mod solver;

//! What the user can do in the lab.

use std::sync::Arc;
use tablas_catalog::Variant;

/// An action of the lab.
#[derive(Clone, Debug)]
pub enum LabAction {
    /// Sets how many games each variant gets.
    SetGames(usize),
    /// Sets both players' level.
    SetLevel(u8),
    /// Tries the usual values of the option with this name, or sweeps none.
    Sweep(Option<String>),
    /// Tries the numbers from the first to the second.
    SweepRange(i64, i64),
    /// Runs another variant beside the one on show.
    Compare(Arc<Variant>),
    /// Leaves out the one of those with this index.
    LeaveOut(usize),
    /// Starts afresh.
    Run,
    /// Stops, and keeps what is done.
    Stop,
    /// Plays the games that are missing; or, if none is, as many again.
    Continue,
    /// Shows the details of the run with this index.
    ShowRun(usize),
    /// Opens the game of that run with this index in the player.
    OpenGame(usize),
}

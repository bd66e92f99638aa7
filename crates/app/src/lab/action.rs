//! What the user can do in the lab.

use super::details::{GameOrder, TurnOrder};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{HeatFilter, RunKey};

/// An action of the lab.
#[derive(Clone, Debug)]
pub enum LabAction {
    /// Sets how many games each variant gets.
    SetGames(usize),
    /// Plays each level from the first to the second.
    SetLevels(u8, u8),
    /// Tries the usual values of the option with this name, or sweeps none.
    Sweep(Option<String>),
    /// Tries the numbers from the first to the second.
    SweepRange(i64, i64),
    /// Runs another variant beside the one on show.
    Compare(Arc<Variant>),
    /// Leaves out the one of those with this index.
    LeaveOut(usize),
    /// Begins new runs. The earlier ones are kept.
    Run,
    /// Stops, and keeps what is done.
    Stop,
    /// Plays the games that the runs on show lack; or, if none is, as many again.
    Continue,
    /// Puts these runs on show, beside those that are.
    Include(Vec<RunKey>),
    /// Takes them off show. They stay kept.
    Exclude(Vec<RunKey>),
    /// Moves their files to the trash.
    Delete(Vec<RunKey>),
    /// Brings back those that were deleted last.
    Undelete,
    /// Shows the details of this run.
    ShowRun(RunKey),
    /// Chooses what its heat map is of.
    FilterHeat(HeatFilter),
    /// Sorts its first turns.
    SortTurns(TurnOrder),
    /// Draws the first turn with this name on the board, or else the first of the list.
    ShowTurn(Option<String>),
    /// Sorts its games.
    SortGames(GameOrder),
    /// Opens the game of that run with this index in the player.
    OpenGame(usize),
}

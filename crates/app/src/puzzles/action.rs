//! What the user can do in the Puzzles tab.

use crate::board::BoardAction;
use std::path::PathBuf;

/// An action of the Puzzles tab. A puzzle is named by its index in the set on show.
#[derive(Clone, Debug)]
pub enum PuzzlesAction {
    /// Shows the set with this index.
    ShowSet(usize),
    /// Keeps the set on show from giving way to one that is being found, as while a menu about it is open.
    StayOnSet,
    /// Gives the set on show another title.
    Retitle(String),
    /// Puts a puzzle on the board, to solve.
    Open(usize),
    /// Takes one to the editor. Saving it from there replaces it, unless its set is shipped.
    Edit(usize),
    /// Makes one change places with the one before it.
    MoveEarlier(usize),
    /// Makes one change places with the one after it.
    MoveLater(usize),
    /// Takes one out of its set, and leaves it in the trash as a set of one.
    Delete(usize),
    /// Sets how many puzzles to find.
    SetCount(usize),
    /// Sets in how many turns each must win.
    SetTurns(u16),
    /// Looks for them in the variant on show, and saves them as a new set.
    Find,
    /// Stops that, and keeps what has been found.
    StopFinding,
    /// Something about the puzzle on the board.
    Attempt(AttemptAction),
    /// Opens that puzzle in the player, with analysis on.
    Analyse,
    /// Leaves it for the list.
    Close,
}

/// What can be done while solving a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum AttemptAction {
    /// Something on the board. After a wrong turn, a click is the start of another try.
    Board(BoardAction),
    /// Shows the next hint.
    Hint,
    /// Goes back to before the last turn.
    TryAgain,
}

/// Where a puzzle is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetChoice {
    /// In the set with this file.
    Existing(PathBuf),
    /// In a new set with this title.
    New(String),
}

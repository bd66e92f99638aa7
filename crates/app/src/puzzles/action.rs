//! What the user can do in the Puzzles tab.

use crate::board::BoardAction;
use std::path::PathBuf;
use tablas_record::Goal;

/// An action of the Puzzles tab. A puzzle is named by its index in the set on show.
#[derive(Clone, Debug)]
pub enum PuzzlesAction {
    /// Shows the set with this index.
    ShowSet(usize),
    /// Keeps the set on show from giving way to one that is being found, as while a menu about it is open.
    StayOnSet,
    /// Gives the set on show another title.
    Retitle(String),
    /// Moves the set on show to the trash.
    DeleteSet,
    /// Asks for the title of a new set, which is empty or takes the selected puzzles.
    AskForNewSet(Option<Transfer>),
    /// Makes an empty set with this title, for the variant on show.
    NewSet(String),
    /// Takes back the last change to any set.
    Undo,
    /// Selects a puzzle, or lets it go.
    Toggle(usize),
    /// Selects every puzzle.
    SelectAll,
    /// Selects none.
    SelectNone,
    /// Takes the selected puzzles to another set.
    Send(Transfer, SetChoice),
    /// Takes them out of their set, and leaves them in the trash as a set of their own.
    DeleteSelected,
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
    /// Sets what each must ask.
    SetGoal(Goal),
    /// Sets how many turns each is about.
    SetTurns(u16),
    /// Looks for them, and adds them to the set on show; or to a new one, if that cannot be changed.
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

/// Whether puzzles that go to another set stay in their own too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// They do.
    Copy,
    /// They do not.
    Move,
}

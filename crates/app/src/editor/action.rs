//! What the user can do in the Edit tab.

use crate::board::BoardInput;
use tablas_rules::Player;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Puts down a piece of this kind, or takes it away if it is there.
    Place(u8),
    /// Takes a piece away.
    Erase,
}

/// One of the texts that go with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleField {
    /// Its title.
    Title,
    /// Shown on request.
    Hint,
    /// Shown once it is solved.
    Note,
}

impl PuzzleField {
    /// In the order of the form.
    pub const ALL: [PuzzleField; 3] = [PuzzleField::Title, PuzzleField::Hint, PuzzleField::Note];
}

/// An action of the Edit tab.
#[derive(Clone, Debug)]
pub enum EditorAction {
    /// Something on the board.
    Board(BoardInput),
    /// Takes another tool.
    TakeTool(Tool),
    /// Undoes the last edit.
    Undo,
    /// Redoes one.
    Redo,
    /// Takes every piece away.
    Clear,
    /// Goes back to the variant's start.
    Restart,
    /// Takes the position's first mirror image.
    Mirror,
    /// Makes the players change places.
    SwapColours,
    /// Sets who is to move.
    SetMover(Player),
    /// Sets which part of a turn is due.
    SetPhase(u8),
    /// Replaces the position's text, and puts it on the board if it fits.
    Type(String),
    /// Starts a game here.
    Play,
    /// Begins a variant that starts here.
    StartNewVariant,
    /// Makes this the start of the variant being written.
    StartDraft,
    /// Sets one of the texts to save a puzzle with.
    Describe(PuzzleField, String),
    /// Lets the puzzle be saved beside the one that it was opened from, not in its place.
    KeepBothPuzzles,
}

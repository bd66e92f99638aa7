//! What the user can do in the Edit tab.

use super::solutions::LinePlace;
use super::toolbox::Tool;
use crate::board::BoardInput;
use tablas_record::Goal;
use tablas_rules::{Player, Site};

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
    /// Puts down a piece of this kind, which has been dragged from the palette.
    Drop(u8, Site),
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
    /// Ends the typing: the text is tidied if it is on the board, and refused if it is not.
    ConfirmText,
    /// Sets what kind of puzzle the solver looks for.
    SetGoal(Goal),
    /// Shows a position of one of the solver's lines; or, with none, the one being edited.
    View(Option<LinePlace>),
    /// Shows the next position of that line.
    StepForward,
    /// Shows the one before.
    StepBack,
    /// Makes the solver's suggested edits with this index.
    TakeSuggestion(usize),
    /// Starts a game here.
    Play,
    /// Begins a variant that starts here.
    StartNewVariant,
    /// Makes this the start of the variant being written.
    StartDraft,
    /// Sets one of the texts to save a puzzle with.
    Describe(PuzzleField, String),
    /// Leaves the saved puzzle as it is. The position stays, as a new one.
    StopEditingPuzzle,
    /// The same, but the puzzle's words stay too.
    KeepBothPuzzles,
}

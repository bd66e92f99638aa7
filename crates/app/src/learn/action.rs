//! What the user can do in the Learn tab.

use crate::board::BoardAction;

/// An action of the Learn tab.
#[derive(Clone, Copy, Debug)]
pub enum LearnAction {
    /// Begins the lesson with this index. One that cannot be read shows its problems.
    Open(usize),
    /// Goes to the step with this index.
    GoToStep(usize),
    /// Something on the board. After a wrong answer, a click puts the position back.
    Board(BoardAction),
    /// Puts the step's position back.
    TryAgain,
    /// Points out a right answer.
    ShowAnswer,
    /// Goes on to the first puzzle of the lesson's game.
    GoToPuzzles,
    /// Leaves the lesson for the list.
    Close,
}

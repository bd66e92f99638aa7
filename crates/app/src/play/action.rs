//! What the user can do in the Play tab.

use crate::board::BoardAction;
use tablas_engine::Level;
use tablas_loader::Turn;
use tablas_record::{GameField, NodeId, Score};
use tablas_rules::Player;

/// An action of the Play tab.
#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Something on the board.
    Board(BoardAction),
    /// Plays the first turns of one of the lines that the analysis offers.
    PlayOffered(Vec<Turn>),
    /// Replaces the text of the field for typing turns.
    Type(String),
    /// Takes that text as if it were pasted.
    Submit,
    /// Shows another position of the game.
    Go(Navigation),
    /// Gives a side to the computer at this level, or to a person.
    Seat(Player, Option<Level>),
    /// Stops the computer from moving, until it is told to go on or a turn is played.
    Pause,
    /// Lets it move.
    Resume,
    /// Asks for the best turn to be shown.
    Hint,
    /// Switches analysis on or off.
    ToggleAnalysis,
    /// Starts going over the game, or puts the review away.
    ToggleReview,
    /// Ends the review's search, and leaves on show what it has found.
    StopReview,
    /// Goes back to before the mistake on show, for the user to find a better turn.
    Retry,
    /// Puts away the card that tells how the game has ended.
    DismissEnding,
    /// Starts again from the same position. A person who faced the computer changes sides with it.
    Rematch,
    /// The player to move resigns; or, while the computer thinks, the person who faces it.
    Resign,
    /// Sets the comment on this position.
    Comment(String),
    /// Deletes that comment. The game as it was is kept.
    DeleteComment,
    /// Makes the line through this position the main line.
    Promote,
    /// Deletes the turn on show and all that follows it. The game as it was is kept.
    Cut,
    /// Sets a player's name, the event or the date.
    SetField(GameField, String),
    /// Sets the result that is written down.
    SetScore(Option<Score>),
}

/// A way through the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// To the starting position.
    Start,
    /// One turn back, or the half-played one.
    Back,
    /// One turn on, along the main line.
    Forward,
    /// To the end of the line.
    End,
    /// Back to the last position in which a person was to move.
    Undo,
    /// On to the next such position.
    Redo,
    /// To the next turn that was a mistake; after the last, to the first.
    NextMistake,
    /// To the one before.
    PreviousMistake,
    /// To the next of the turns that stand in one another's place, here or at the last fork.
    NextLine,
    /// To the one before.
    PreviousLine,
    /// To this position.
    To(NodeId),
}

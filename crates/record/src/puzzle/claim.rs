//! What a puzzle claims, and the words that go with it.

use tablas_loader::State;
use tablas_text::Translated;

/// The longest win that a puzzle may claim.
pub const MOST_PUZZLE_TURNS: u16 = 100;

/// A position in which the player to move is said to win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzle {
    /// It may be empty, as may the hint and the note.
    pub title: Translated<String>,
    /// The position.
    pub state: State,
    /// The same, as its plugin writes it.
    pub position: String,
    /// The N of "win in N".
    pub turns: u16,
    /// Whether it also claims that only one first turn does it.
    pub unique: bool,
    /// Both players' turns, against the longest defence.
    pub solution: Vec<String>,
    /// Shown on request.
    pub hint: Translated<String>,
    /// Shown once it is solved.
    pub note: Translated<String>,
    /// Computed, 1 to 5.
    pub difficulty: Option<u8>,
}

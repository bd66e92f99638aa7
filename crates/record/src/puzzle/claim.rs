//! What a puzzle claims, and the words that go with it.

use serde::{Deserialize, Serialize};
use tablas_loader::State;
use tablas_text::Translated;

/// The most turns that a puzzle's claim may be about.
pub const MOST_PUZZLE_TURNS: u16 = 100;

/// What the solver of a puzzle is to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Win in exactly so many turns.
    #[default]
    Win,
    /// Find the only turn after which the opponent does not win within so many.
    Defend,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Goal; 2] = [Goal::Win, Goal::Defend];

    /// The most turns that either player has in a puzzle with this goal and this N. A defender has one more than N.
    pub fn turns_of_each(self, turns: u16) -> u16 {
        match self {
            Goal::Win => turns,
            Goal::Defend => turns.saturating_add(1),
        }
    }

    /// Its word in files and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Goal::Win => "win",
            Goal::Defend => "defend",
        }
    }
}

/// A position in which the player to move is said to win, or to have one defence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// It may be empty, as may the hint and the note.
    pub title: Translated<String>,
    /// The position.
    pub state: State,
    /// The same, as its plugin writes it.
    pub position: String,
    /// What is to be done there.
    pub goal: Goal,
    /// The N of "win in N" or "not lose within N". It counts the winner's own turns.
    pub turns: u16,
    /// Whether it also claims that only one first turn does it. A defence claims that in any case.
    pub unique: bool,
    /// Both players' turns, against the longest defence; or the one turn of a defence.
    pub solution: Vec<String>,
    /// Shown on request.
    pub hint: Translated<String>,
    /// Shown once it is solved.
    pub note: Translated<String>,
    /// Computed, 1 to 5.
    pub difficulty: Option<u8>,
}

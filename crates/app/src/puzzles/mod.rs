//! The Puzzles tab: browsing the sets, changing them, finding more, and solving one.

mod action;
mod attempt;
mod finder;
mod hints;
mod library;
mod listed_set;
mod remark;
mod set_additions;
mod set_files;
mod tab;
mod undoing;

pub use action::{AttemptAction, PuzzlesAction, SetChoice, Transfer};
pub use attempt::{Attempt, Stage};
pub use finder::Finder;
pub use hints::HintLevel;
pub use library::{Library, SavedPuzzle};
pub use listed_set::ListedSet;
pub use remark::Remark;
pub use tab::PuzzlesTab;

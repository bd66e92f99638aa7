//! The Puzzles tab: browsing the sets, changing them, finding more, and solving one.

mod action;
mod attempt;
mod finder;
mod library;
mod listed_set;
mod remark;
mod set_files;
mod tab;

pub use action::{AttemptAction, PuzzlesAction, SetChoice};
pub use attempt::{Attempt, HintLevel, Stage};
pub use finder::Finder;
pub use library::Library;
pub use listed_set::ListedSet;
pub use remark::Remark;
pub(crate) use set_files::NewPuzzle;
pub use tab::PuzzlesTab;

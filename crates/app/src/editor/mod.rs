//! The Edit tab. A fault never stops an edit; it only stops play.

mod action;
mod examination;
mod history;
mod placing;
mod puzzle_form;
mod tab;

pub use action::{EditorAction, PuzzleField, Tool};
pub use examination::Examination;
pub use puzzle_form::PuzzleForm;
pub(crate) use puzzle_form::ReopenedPuzzle;
pub use tab::EditorTab;

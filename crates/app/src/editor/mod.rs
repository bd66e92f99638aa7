//! The Edit tab. A fault never stops an edit; it only stops play.

mod action;
mod examination;
mod history;
mod placing;
mod puzzle_form;
mod solutions;
mod tab;
mod toolbox;

pub use action::{EditorAction, PuzzleField};
pub use examination::Examination;
pub use puzzle_form::PuzzleForm;
pub(crate) use puzzle_form::ReopenedPuzzle;
pub use solutions::LinePlace;
pub use tab::EditorTab;
pub use toolbox::{PointerTarget, Tool};

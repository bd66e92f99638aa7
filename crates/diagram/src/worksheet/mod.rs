//! A set of puzzles on paper, in black and white, with the answers on pages of their own. Lengths are in points.

mod grid;
mod pages;
mod sheet;
mod words;

pub use pages::Paper;
pub use sheet::worksheet;

//! A set of puzzles on paper, in black and white, with the answers on pages of their own. Lengths are in points.

mod answers;
mod grid;
mod key;
mod options;
mod pages;
mod qr_code;
mod sheet;
mod words;

pub use options::{Paper, PerPage, PrintedRules, SheetAnswer, SheetOptions};
pub use sheet::worksheet;
pub use words::usual_rules;

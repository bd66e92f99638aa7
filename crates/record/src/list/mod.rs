//! Lists of turns: `1. c4! {a comment} d5 (1... e5 2. e4) 2. d4 1-0`.

mod closing;
mod error;
mod prose;
mod reader;
mod turn_parser;
pub(crate) mod words;
mod writer;

pub(crate) use closing::Closing;
pub use error::{ListError, ListFault, TurnFault};
pub(crate) use reader::{ListProgress, play};
pub(crate) use writer::{ListStyle, write};

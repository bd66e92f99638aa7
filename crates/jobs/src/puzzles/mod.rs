//! Composing and finding puzzles, adding them to a set, proving what a set claims, and working out its answers.

pub(crate) mod answers;
pub(crate) mod compose;
pub(crate) mod composition;
pub(crate) mod find;
pub(crate) mod line;
pub(crate) mod prove;
pub(crate) mod set_file;
pub(crate) mod worked;

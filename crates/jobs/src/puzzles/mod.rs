//! Finding puzzles, adding them to a set, and proving what a set claims.

pub(crate) mod find;
pub(crate) mod prove;
pub(crate) mod set_file;

//! The jobs that search one game. Each takes the game as it stands at its record's cursor.

pub(crate) mod analyse;
pub(crate) mod bench;
pub(crate) mod choose;
pub(crate) mod perft;
pub(crate) mod review;
pub(crate) mod solution;
pub(crate) mod solve;

//! The commands. Each reads its flags, has its work done, and prints the result.

pub(crate) mod check;
pub(crate) mod lab;
pub(crate) mod link;
pub(crate) mod listing;
pub(crate) mod manual;
pub(crate) mod moves;
pub(crate) mod new;
pub(crate) mod puzzles;
pub(crate) mod render;
pub(crate) mod review;
pub(crate) mod search;
pub(crate) mod table;
pub(crate) mod window;

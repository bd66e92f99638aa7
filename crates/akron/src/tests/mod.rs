//! The game, tested as the host uses it.

mod blocked_holes;
mod options;
mod support;
mod words;

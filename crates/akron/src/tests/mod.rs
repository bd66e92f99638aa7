//! The game, tested as the host uses it.

mod options;
mod support;
mod words;

//! The game, tested as the host uses it.

mod blocked_holes;
mod fast_paths;
mod options;
mod plain_rules;
mod support;
mod table;
mod words;

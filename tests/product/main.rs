//! Whole-product tests: the real program, the real libraries, and the real window.

mod architecture;
mod command_language;
mod commands;
#[cfg(unix)]
mod conformance;
mod draws;
mod files;
mod formats;
mod games;
mod guide;
mod jobs;
mod lab;
mod monkey;
#[cfg(unix)]
mod plain_search;
mod plugins;
mod puzzle_translations;
mod puzzles;
mod records;
mod rules;
#[cfg(target_os = "linux")]
mod scarcity;
mod search;
mod support;
mod tables;
mod translated_variants;
mod ugi;
mod variants;
mod window;
mod work;
mod worksheets;

//! Whole-product tests: the real program, the real libraries, and the real window.

mod app_language;
mod architecture;
mod catalogues;
mod command_language;
mod commands;
mod composing;
#[cfg(unix)]
mod conformance;
mod defences;
mod dense_tables;
mod drafts;
mod draws;
mod far_wins;
mod files;
mod formats;
mod games;
mod grid;
mod guide;
mod haste;
mod in_browser;
mod in_memory;
mod jobs;
mod lab;
mod lab_runs;
mod lessons;
mod links;
mod matches;
mod monkey;
mod outputs;
mod piles;
mod plain_search;
#[cfg(unix)]
mod plugin_building;
#[cfg(unix)]
mod plugins;
mod puzzle_sets;
mod puzzle_translations;
mod puzzles;
mod records;
mod reload;
mod reviews;
mod rules;
#[cfg(target_os = "linux")]
mod scarcity;
mod search;
mod source_tree;
mod start_fitting;
mod support;
mod tables;
mod translated_variants;
mod ugi;
mod variants;
mod window;
mod work;
mod worksheets;

//! The dialogs. The app says which one is open, and holds what is entered in it.

mod details;
mod export_options;
mod file_picker;
mod gallery;
mod help;
mod kept;
mod link;
mod new_game;
mod parts;
mod print;
mod print_choices;
mod puzzles;
mod questions;
mod rules;
mod tables;
mod view;
mod welcome;

pub use view::DialogView;

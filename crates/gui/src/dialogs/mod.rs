//! The dialogs. The app says which one is open, and holds what is entered in it.

mod details;
mod export_options;
mod file_picker;
mod gallery;
mod help;
mod parts;
mod print;
mod print_choices;
mod puzzles;
mod questions;
mod tables;
mod view;

pub use view::DialogView;

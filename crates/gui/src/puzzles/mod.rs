//! The Puzzles tab.

mod attempt;
mod browser;
mod cards;
mod difficulty;
mod finder;
mod view;

pub use view::show;

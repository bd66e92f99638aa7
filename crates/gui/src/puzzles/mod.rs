//! The Puzzles tab.

mod attempt;
mod browser;
mod cards;
mod difficulty;
mod finder;
mod set_actions;
mod view;

pub use view::show;

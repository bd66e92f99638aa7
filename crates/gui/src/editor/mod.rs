//! The Edit tab.

mod palette;
mod position_text;
mod solver;
mod tie;
mod tools;
mod view;
mod ways_on;

pub use view::show;

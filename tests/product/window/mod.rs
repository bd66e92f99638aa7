//! The window, clicked through by the labels that a screen reader hears.

mod closing;
mod driver;
mod editing;
mod files;
mod inventing;
mod lab;
mod languages;
mod newcomer;
mod phone;
mod playing;
mod puzzles;
mod studying;
mod wording;

pub use driver::Driver;

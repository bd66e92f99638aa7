//! The Edit tab.

mod panel;
mod tools;
mod view;

pub use view::show;

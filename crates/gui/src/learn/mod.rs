//! The Learn tab.

mod list;
mod open_lesson;
mod view;

pub use view::show;

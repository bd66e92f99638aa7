//! The Learn tab.

mod list;
mod sitting;
mod view;

pub use view::show;

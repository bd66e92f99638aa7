//! The menu bar, and the tabs.

mod bar;
mod game;
mod items;
mod variants;
mod view;
mod zoom;

pub use bar::show;

//! The lab, which is a tab of its own and a pane of the Invent tab too.

mod controls;
mod games;
mod plots;
mod results;
mod view;

pub use view::show;

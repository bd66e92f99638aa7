//! The lab, which is a tab of its own and a pane of the Invent tab too.

mod charts;
mod controls;
mod games;
mod heat;
mod kept;
mod openings;
mod results;
mod view;

pub use view::show;

//! The Invent tab.

mod controls;
mod file;
mod form;
mod paint;
mod rule_controls;
mod rules;
mod source;
mod view;

pub use source::SOURCE_FIELD;
pub use view::show;

//! The Invent tab.

mod colours;
mod controls;
mod file;
mod form;
mod misfit;
mod paint;
mod parent;
mod rule_controls;
mod rules;
mod source;
mod view;

pub use source::SOURCE_FIELD;
pub use view::show;

//! Following the variant files as they change.

mod adopting;
mod reloader;
mod rereading;

pub(crate) use reloader::Reloader;

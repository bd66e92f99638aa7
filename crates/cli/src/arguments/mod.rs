//! The commands and their flags. The comments on them are the help text, which is in English like clap's own.

pub(crate) mod commands;
pub(crate) mod program;
pub(crate) mod shared;
mod values;

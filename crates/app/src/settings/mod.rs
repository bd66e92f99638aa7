//! What is remembered between runs, apart from the work in progress.

mod file;
mod keeper;
mod values;

pub(crate) use keeper::SettingsKeeper;
pub(crate) use values::SolvedPuzzle;
pub use values::{Appearance, Preference, Settings};

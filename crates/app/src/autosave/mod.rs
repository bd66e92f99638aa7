//! The work in progress, saved after every change so that it survives a kill.
//!
//! Each window claims a folder of its own, its desk, and takes up what the last window there left.

mod desk_file;
mod recovery;
mod resumed;
mod saver;

pub(crate) use desk_file::{DESK_FILE, GAME_FILE};
pub(crate) use recovery::Recovery;
pub(crate) use resumed::ResumedWork;
pub(crate) use saver::Autosave;

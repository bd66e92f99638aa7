//! The user's files: where they live, reading them as people save them, saving them safely, and
//! saying what is wrong with them.

mod folders;
mod problem;
mod save;
mod source;
mod spelling;
mod tree;

pub use folders::{Folders, files_in};
pub use problem::{Problem, report};
pub use save::{file_stem_for, save, transfer, unused_path};
pub use source::{MEGABYTE, Source};
pub use spelling::{counted, did_you_mean, same_word};
pub use tree::{Entry, Value};

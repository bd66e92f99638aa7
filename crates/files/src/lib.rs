//! The user's files: where they live, reading them as people save them, saving them safely, and
//! saying what is wrong with them.

mod excerpt;
mod fingerprint;
mod folders;
mod paths;
mod problem;
mod salvage;
mod save;
mod source;
mod spelling;
mod tree;

pub use excerpt::excerpt;
pub use fingerprint::Fingerprint;
pub use folders::{Folders, files_in};
pub use paths::{file_stem_for, folder_of, is_same_file, link_chain, unused_path};
pub use problem::{Problem, report};
pub use save::{ChangeLock, SaveError, check_writable, save, save_new, transfer};
pub use source::{MEGABYTE, Source};
pub use spelling::{counted, did_you_mean, same_word};
pub use tree::{TomlEntry, TomlValue};

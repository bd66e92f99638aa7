//! The user's files: where they live, reading them as people save them, saving them safely, and
//! saying what is wrong with them.
//!
//! All access goes through a [`Store`], which is the [`Disk`] in the program and [`Memory`] in a browser and in tests.
//!
//! ```
//! use std::path::Path;
//! use tablas_files::{Memory, parse_toml};
//!
//! let store = Memory::new().shared();
//! let path = Path::new("variants/wide.toml");
//! store.save(path, "width = 12\n").unwrap();
//!
//! let source = store.read_source(path, 1).unwrap();
//! let problem = parse_toml(&source).entries[0].integer(3..=11).unwrap_err();
//! assert_eq!(problem.message().to_string(), "width is 12; it must be 3 to 11");
//! assert_eq!(problem.line(), Some(1));
//! ```

mod decode;
mod excerpt;
mod fingerprint;
mod folders;
#[cfg(not(target_family = "wasm"))]
mod home;
mod paths;
mod problem;
mod problem_list;
mod source;
mod spelling;
mod store;
mod toml;
mod watcher;

pub use decode::decode_text;
pub use excerpt::excerpt;
pub use fingerprint::Fingerprint;
pub use folders::Folders;
#[cfg(not(target_family = "wasm"))]
pub use home::HomeError;
pub use paths::{file_stem_for, folder_of, has_extension, stem_of};
pub use problem::Problem;
pub use problem_list::ProblemList;
pub use source::{MEGABYTE, Source};
pub use spelling::{Suggestion, did_you_mean, same_word, slip_for};
#[cfg(not(target_family = "wasm"))]
pub use store::Disk;
pub use store::{
    ChangeListener, FileChange, FileInfo, FileKind, FileLock, FileReader, FileStream, FileUpdate, FolderWatch,
    IfExists, Memory, ReadError, SaveError, Store, StoreError,
};
pub use toml::{Expected, KeyKind, ParsedToml, TomlEntry, TomlValue, lines_inside_strings, parse_toml, salvage_toml};
pub use watcher::{WatchError, Watcher};

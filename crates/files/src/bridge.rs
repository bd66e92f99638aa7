//! The old interface, until its callers have moved off it. Use none of it in new code.
#![allow(missing_docs)]

use crate::*;
use std::path::{Path, PathBuf};

const DISK: &dyn Store = &Disk;

/// Use `store.save`.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), SaveError> {
    DISK.save(path, bytes)
}
pub fn save_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), SaveError> {
    DISK.save_new(path, bytes)
}
pub fn check_writable(path: &Path) -> Result<(), SaveError> {
    DISK.check_writable(path)
}
pub fn transfer(from: &Path, to: &Path) -> Result<(), SaveError> {
    DISK.transfer(from, to)
}
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    DISK.files_in(folder, extension)
}
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    DISK.unused_path(folder, stem, extension)
}
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    DISK.is_same_file(a, b)
}
/// Use a Fluent select.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
/// Use `ProblemList`.
pub fn report(problems: &[Problem]) -> String {
    ProblemList::from(problems.to_vec()).to_string()
}

/// Use `store.lock_for_change`.
pub struct ChangeLock(#[allow(dead_code)] FileLock);

impl ChangeLock {
    pub fn take(path: &Path) -> ChangeLock {
        ChangeLock(DISK.lock_for_change(path))
    }
}

impl Source {
    /// Use `store.read_source`.
    pub fn read(path: &Path, megabytes: usize) -> Result<Source, Problem> {
        DISK.read_source(path, megabytes)
    }
    /// Use `decode_text`.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Problem> {
        decode_text(name, bytes)
    }
    /// Use `parse_toml`.
    pub fn parse(&self) -> (Vec<TomlEntry>, Vec<Problem>) {
        let parsed = parse_toml(self);
        (parsed.entries, parsed.problems)
    }
    /// Use `salvage_toml`.
    pub fn salvage(&self, keys: &[&str]) -> (Vec<TomlEntry>, Vec<Problem>) {
        let parsed = salvage_toml(self, keys);
        (parsed.entries, parsed.problems)
    }
    /// Use the function of this name.
    pub fn lines_inside_strings(&self) -> Vec<bool> {
        lines_inside_strings(self)
    }
}

/// Use `Problem::new`.
impl From<String> for Problem {
    fn from(message: String) -> Problem {
        Problem::new(message)
    }
}

macro_rules! into_string {
    ($($error:ty),*) => {$(
        impl From<$error> for String {
            fn from(error: $error) -> String {
                error.to_string()
            }
        }
    )*};
}

into_string!(SaveError, HomeError, WatchError);

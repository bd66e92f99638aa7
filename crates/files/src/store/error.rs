//! What can go wrong in a store.

use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use tablas_text::Say;

/// Why a store refused. It names no path, and is said as the clause after a colon.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error, Serialize, Deserialize)]
pub enum StoreError {
    /// Nothing is at the path.
    #[say("store-not-found")]
    NotFound,
    /// Something is at the path already.
    #[say("store-already-exists")]
    AlreadyExists,
    /// The user may not do that.
    #[say("store-permission-denied")]
    PermissionDenied,
    /// There is no room.
    #[say("store-full")]
    Full,
    /// Nothing can be written to this disk.
    #[say("store-read-only-disk")]
    ReadOnlyDisk,
    /// This file may not be replaced.
    #[say("store-read-only-file")]
    ReadOnlyFile,
    /// The path ends in a separator.
    #[say("store-names-a-folder")]
    NamesAFolder,
    /// A folder, a pipe or a device is at the path.
    #[say("store-not-a-file")]
    NotAFile,
    /// The path leads through something that is not a folder.
    #[say("store-not-a-folder")]
    NotAFolder,
    /// Anything else, in the system's own words.
    Other(String),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        match error.kind() {
            ErrorKind::NotFound => StoreError::NotFound,
            ErrorKind::AlreadyExists => StoreError::AlreadyExists,
            ErrorKind::PermissionDenied => StoreError::PermissionDenied,
            ErrorKind::StorageFull => StoreError::Full,
            ErrorKind::ReadOnlyFilesystem => StoreError::ReadOnlyDisk,
            ErrorKind::IsADirectory => StoreError::NotAFile,
            ErrorKind::NotADirectory => StoreError::NotAFolder,
            _ => StoreError::Other(error.to_string()),
        }
    }
}

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum ReadError {
    /// The store refused.
    #[say("file-unreadable")]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// Why.
        reason: StoreError,
    },
    /// It is a folder, a pipe or a device.
    #[say("file-not-a-file")]
    NotAFile {
        /// What was asked for.
        path: PathBuf,
    },
    /// It is larger than such a file may be.
    #[say("file-too-large")]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The limit.
        megabytes: usize,
    },
}

/// Why a file was not written. Whatever was there is as it was.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum SaveError {
    /// The store refused.
    #[say("file-not-saved")]
    Write {
        /// The file.
        path: PathBuf,
        /// Why.
        reason: StoreError,
    },
    /// A new file was asked for.
    #[say("file-exists-already")]
    Exists {
        /// The file that is in the way.
        path: PathBuf,
    },
    /// The file to be moved could not be read or removed.
    #[say("file-not-moved")]
    Move {
        /// The file.
        path: PathBuf,
        /// Why.
        reason: StoreError,
    },
}

//! What a store takes and hands out.

use super::error::StoreError;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// What is at a path, once links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    /// What it is.
    pub kind: FileKind,
    /// A file's size.
    pub bytes: u64,
    /// When it was last written, if the store knows.
    pub modified: Option<SystemTime>,
}

/// The kinds of thing that a path can lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A pipe, a device or the like, which is neither read nor replaced.
    Special,
}

/// What writing does about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// Replaces it.
    Replace,
    /// Leaves it, and fails with [`StoreError::AlreadyExists`].
    Refuse,
}

/// An open file, to be read in any order. It stays as it was, even if its path is saved over or removed.
pub trait FileReader: Read + Seek + Send {}

impl<T: Read + Seek + Send> FileReader for T {}

/// A large file that is being written. Its path is untouched until it is finished; dropping it leaves nothing.
pub trait FileStream: Write + Send {
    /// Puts the whole file in its place.
    fn finish(self: Box<Self>) -> Result<(), StoreError>;
}

/// A lock, which is held until this is dropped.
#[derive(Debug)]
#[must_use = "the lock is released when this is dropped"]
pub struct FileLock {
    _guard: Box<dyn Debug + Send + Sync>,
}

impl FileLock {
    /// A lock that dropping `guard` releases.
    pub fn new(guard: impl Debug + Send + Sync + 'static) -> FileLock {
        FileLock {
            _guard: Box::new(guard),
        }
    }
}

/// What a watch has noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileChange<'a> {
    /// Something was made, written, moved or removed at these paths.
    At(&'a [PathBuf]),
    /// Changes were missed, so anything may have changed.
    Unknown,
}

/// What has become of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are the file's")]
pub enum FileUpdate {
    Written {
        path: PathBuf,
        bytes: Arc<[u8]>,
        modified: SystemTime,
    },
    Removed {
        path: PathBuf,
    },
}

impl FileUpdate {
    /// The file's.
    pub fn path(&self) -> &Path {
        match self {
            FileUpdate::Written { path, .. } | FileUpdate::Removed { path } => path,
        }
    }
}

/// Is told of each change, on any thread.
pub type ChangeListener = Box<dyn Fn(FileChange<'_>) + Send + Sync>;

/// Reports changes to some folders and to what is directly in them, until it is dropped.
pub trait FolderWatch: Send {
    /// Watches these folders afresh, and no others. One that cannot be watched is passed over.
    fn set_folders(&mut self, folders: &BTreeSet<PathBuf>);
}

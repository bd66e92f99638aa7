//! What every store can do, and the conveniences that are built on that.

use super::error::{ReadError, SaveError, StoreError};
use super::vocabulary::{ChangeListener, FileInfo, FileKind, FileLock, FileReader, FileStream, FolderWatch, IfExists};
use crate::decode::decode_text;
use crate::paths::{folder_of, has_extension, is_hidden};
use crate::problem::Problem;
use crate::source::{MEGABYTE, Source};
use std::fmt::Debug;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A longer chain of symbolic links is taken for a circle.
const MOST_LINKS: usize = 40;

/// Where files are kept. It is shared as an `Arc<dyn Store>`.
///
/// These methods are what a new kind of store has to provide. Callers mostly want those of `dyn Store`, such as
/// `read_source` and `save`, whose errors name the file.
pub trait Store: Debug + Send + Sync {
    /// What is at `path`.
    fn info(&self, path: &Path) -> Result<FileInfo, StoreError>;

    /// The path of everything directly in `folder`, hidden or not, in order.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError>;

    /// Opens a file. Anything else is [`StoreError::NotAFile`].
    fn open(&self, path: &Path) -> Result<Box<dyn FileReader>, StoreError>;

    /// Writes the file at `path`, or the one that it links to, all at once. Its folder is made if need be.
    fn write(&self, path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), StoreError>;

    /// Finds out whether [`Store::write`] could replace `path`, and leaves nothing behind.
    fn probe_write(&self, path: &Path) -> Result<(), StoreError>;

    /// Begins a file that is too large to be written at once. Its folder is made if need be.
    fn stream(&self, path: &Path) -> Result<Box<dyn FileStream>, StoreError>;

    /// Gives a file or a link another path, in a folder that exists on the same disk. It replaces any file there.
    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError>;

    /// Deletes a file or a link.
    fn remove(&self, path: &Path) -> Result<(), StoreError>;

    /// Makes a folder and those above it, unless they exist.
    fn make_folder(&self, folder: &Path) -> Result<(), StoreError>;

    /// The absolute path of something that exists, with no link and no `..` in it.
    fn real_path(&self, path: &Path) -> Result<PathBuf, StoreError>;

    /// Whether two paths lead to one file, through whatever links. Equal paths do, even if nothing is there.
    fn is_same_file(&self, a: &Path, b: &Path) -> bool;

    /// The path that `path` links to, if it is a symbolic link.
    fn link_target(&self, path: &Path) -> Option<PathBuf>;

    /// Waits until nobody else has this lock on `folder`, which is made if need be.
    fn lock_folder(&self, folder: &Path) -> Result<FileLock, StoreError>;

    /// Claims `folder`, which is made if need be, through a file `lock` in it. Gives `None` if somebody else has it.
    fn try_claim_folder(&self, folder: &Path) -> Result<Option<FileLock>, StoreError>;

    /// The bytes that are free on the disk that holds `folder`, or would once it is made; if that is known.
    fn free_space(&self, folder: &Path) -> Option<u64>;

    /// A watch on no folder yet. [`Watcher`](crate::Watcher) is built on it.
    fn watch(&self, listener: ChangeListener) -> Result<Box<dyn FolderWatch>, StoreError>;
}

/// Looking around.
impl dyn Store + '_ {
    /// Whether anything is at `path`.
    pub fn exists(&self, path: &Path) -> bool {
        self.info(path).is_ok()
    }

    /// Whether an ordinary file is at `path`.
    pub fn is_file(&self, path: &Path) -> bool {
        self.info(path).is_ok_and(|info| info.kind == FileKind::File)
    }

    /// Whether a folder is at `path`.
    pub fn is_folder(&self, path: &Path) -> bool {
        self.info(path).is_ok_and(|info| info.kind == FileKind::Folder)
    }

    /// The files of `folder` with this extension in either case, in order. Hidden files, which editors leave, are
    /// skipped.
    pub fn files_in(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = self.list(folder).unwrap_or_default();
        paths.retain(|path| has_extension(path, extension) && !is_hidden(path));
        paths
    }

    /// `stem.extension` in `folder`, or the first of `stem-2.extension`, `stem-3.extension` and so on that is free.
    pub fn unused_path(&self, folder: &Path, stem: &str, extension: &str) -> PathBuf {
        let mut path: PathBuf = folder.join(format!("{stem}.{extension}"));
        let mut number: u64 = 1;
        // A link that leads nowhere takes up its name too.
        while self.exists(&path) || self.link_target(&path).is_some() {
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        path
    }

    /// `path`, and then each path that it links to, whether or not the last exists.
    pub(crate) fn link_chain(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        std::iter::successors(Some(path.to_owned()), |link| self.link_target(link)).take(MOST_LINKS)
    }

    /// Where the links that begin at `path` end.
    pub(crate) fn final_target(&self, path: &Path) -> PathBuf {
        self.link_chain(path).last().unwrap_or_else(|| path.to_owned())
    }
}

/// Reading.
impl dyn Store + '_ {
    /// The text of a file of at most `megabytes`.
    pub fn read_source(&self, path: &Path, megabytes: usize) -> Result<Source, Problem> {
        let bytes: Vec<u8> = self.read(path, megabytes).map_err(Problem::new)?;
        decode_text(&path.display().to_string(), &bytes)
    }

    /// The bytes of a file of at most `megabytes`.
    pub fn read(&self, path: &Path, megabytes: usize) -> Result<Vec<u8>, ReadError> {
        let limit: usize = megabytes.saturating_mul(MEGABYTE);
        let outcome: Result<Vec<u8>, StoreError> = self.read_beginning(path, limit.saturating_add(1));
        let path: PathBuf = path.to_owned();
        match outcome {
            Ok(bytes) if bytes.len() <= limit => Ok(bytes),
            Ok(_) => Err(ReadError::TooLarge { path, megabytes }),
            Err(StoreError::NotAFile) => Err(ReadError::NotAFile { path }),
            Err(reason) => Err(ReadError::Unreadable { path, reason }),
        }
    }

    /// The first `most` bytes of a file, or all of a shorter one.
    pub fn read_beginning(&self, path: &Path, most: usize) -> Result<Vec<u8>, StoreError> {
        let mut bytes: Vec<u8> = Vec::new();
        self.open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Saving, which never leaves half a file.
impl dyn Store + '_ {
    /// Replaces the file at `path`, or the one that it links to, all at once. Its folder is made if need be.
    pub fn save(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), SaveError> {
        self.write(path, bytes.as_ref(), IfExists::Replace)
            .map_err(|reason| not_saved(path, reason))
    }

    /// As `save`, for a file that must not exist yet.
    pub fn save_new(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), SaveError> {
        match self.write(path, bytes.as_ref(), IfExists::Refuse) {
            Ok(()) => Ok(()),
            Err(StoreError::AlreadyExists) => Err(SaveError::Exists { path: path.to_owned() }),
            Err(reason) => Err(not_saved(path, reason)),
        }
    }

    /// Finds out whether `save` would be allowed, before the work that makes the bytes.
    pub fn check_writable(&self, path: &Path) -> Result<(), SaveError> {
        self.probe_write(path).map_err(|reason| not_saved(path, reason))
    }

    /// Saves a file's bytes under another path as well.
    pub fn copy(&self, from: &Path, to: &Path) -> Result<(), SaveError> {
        let bytes: Vec<u8> = self
            .read_beginning(from, usize::MAX)
            .map_err(|reason| not_moved(from, reason))?;
        self.save(to, bytes)
    }

    /// Moves a file, even to another disk. A link is moved as a link, where that can be done.
    pub fn transfer(&self, from: &Path, to: &Path) -> Result<(), SaveError> {
        if self.link_target(from).is_some() && self.move_link(from, to).is_ok() {
            return Ok(());
        }
        self.copy(from, to)?;
        self.remove(from).map_err(|reason| not_moved(from, reason))
    }

    fn move_link(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        self.make_folder(folder_of(to))?;
        self.rename(from, to)
    }

    /// Waits until no other Tablas program is reading, changing and saving `path`, and keeps them from doing so.
    ///
    /// The folder is locked, since saving replaces the file. Where a folder cannot be locked, this does nothing.
    pub fn lock_for_change(&self, path: &Path) -> FileLock {
        let target: PathBuf = self.final_target(path);
        self.lock_folder(folder_of(&target))
            .unwrap_or_else(|_| FileLock::new(()))
    }
}

fn not_saved(path: &Path, reason: StoreError) -> SaveError {
    SaveError::Write {
        path: path.to_owned(),
        reason,
    }
}

fn not_moved(path: &Path, reason: StoreError) -> SaveError {
    SaveError::Move {
        path: path.to_owned(),
        reason,
    }
}

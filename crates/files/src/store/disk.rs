//! The computer's own file system, as a store.

use super::disk_saving::{self, PartFile};
use super::disk_watch::DiskWatch;
use super::error::StoreError;
use super::interface::Store;
use super::vocabulary::{ChangeListener, FileInfo, FileKind, FileLock, FileReader, FileStream, FolderWatch, IfExists};
use crate::paths::folder_of;
use std::fs::{self, File, Metadata, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The computer's file system. Its locks hold between programs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Disk {
    /// The disk, as the rest of the program takes it.
    pub fn shared() -> Arc<dyn Store> {
        Arc::new(Disk)
    }
}

impl Store for Disk {
    fn info(&self, path: &Path) -> Result<FileInfo, StoreError> {
        let metadata: Metadata = path.metadata()?;
        let kind: FileKind = if metadata.is_file() {
            FileKind::File
        } else if metadata.is_dir() {
            FileKind::Folder
        } else {
            FileKind::Special
        };
        Ok(FileInfo {
            kind,
            bytes: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        let mut paths: Vec<PathBuf> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        Ok(paths)
    }

    fn open(&self, path: &Path) -> Result<Box<dyn FileReader>, StoreError> {
        // Opening a pipe or a device could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(StoreError::NotAFile);
        }
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), StoreError> {
        disk_saving::write(&<dyn Store>::final_target(self, path), bytes, if_exists)
    }

    fn probe_write(&self, path: &Path) -> Result<(), StoreError> {
        disk_saving::probe(&<dyn Store>::final_target(self, path))
    }

    fn stream(&self, path: &Path) -> Result<Box<dyn FileStream>, StoreError> {
        Ok(Box::new(PartFile::begin(path)?))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        Ok(fs::rename(from, to)?)
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        Ok(fs::remove_file(path)?)
    }

    fn make_folder(&self, folder: &Path) -> Result<(), StoreError> {
        disk_saving::make_folder(folder)
    }

    fn real_path(&self, path: &Path) -> Result<PathBuf, StoreError> {
        Ok(path.canonicalize()?)
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        // Comparing opens them, which for a pipe or a device could wait for ever.
        a == b || (a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false))
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        let target: PathBuf = path.read_link().ok()?;
        Some(folder_of(path).join(target))
    }

    fn lock_folder(&self, folder: &Path) -> Result<FileLock, StoreError> {
        self.make_folder(folder)?;
        let handle: File = File::open(folder)?;
        handle.lock()?;
        Ok(FileLock::new(handle))
    }

    fn try_claim_folder(&self, folder: &Path) -> Result<Option<FileLock>, StoreError> {
        self.make_folder(folder)?;
        let file: File = File::create(folder.join("lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Where the file system has no locks, every claim succeeds.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(FileLock::new(file))),
        }
    }

    fn free_space(&self, folder: &Path) -> Option<u64> {
        folder
            .ancestors()
            .find_map(|ancestor| fs4::available_space(ancestor).ok())
    }

    fn watch(&self, listener: ChangeListener) -> Result<Box<dyn FolderWatch>, StoreError> {
        Ok(Box::new(DiskWatch::new(listener)?))
    }
}

//! The files and folders of a store in memory.

use super::error::StoreError;
use super::vocabulary::{FileInfo, FileKind, IfExists};
use crate::paths::names_a_folder;
use std::collections::BTreeMap;
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// Files and folders by their [`absolute`] paths. The folders above each are there too.
#[derive(Debug)]
pub(super) struct MemoryTree {
    entries: BTreeMap<PathBuf, MemoryEntry>,
    /// Goes on by a second with each file that is written, so that their order is known without a real clock.
    clock: SystemTime,
    real_clock: Option<fn() -> SystemTime>,
    is_read_only: bool,
    /// The paths that have changed since they were last taken.
    changes: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
enum MemoryEntry {
    Folder,
    File { bytes: Arc<[u8]>, modified: SystemTime },
}

/// The one spelling of a path. There are no links and no drives, and the current folder is the root.
pub(super) fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::from(MAIN_SEPARATOR_STR);
    for component in path.components() {
        match component {
            Component::Normal(name) => absolute.push(name),
            Component::ParentDir => {
                absolute.pop();
            }
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    absolute
}

impl Default for MemoryTree {
    fn default() -> MemoryTree {
        MemoryTree {
            entries: BTreeMap::from([(PathBuf::from(MAIN_SEPARATOR_STR), MemoryEntry::Folder)]),
            clock: SystemTime::UNIX_EPOCH,
            real_clock: None,
            is_read_only: false,
            changes: Vec::new(),
        }
    }
}

impl MemoryTree {
    pub(super) fn use_clock(&mut self, now: fn() -> SystemTime) {
        self.real_clock = Some(now);
    }

    pub(super) fn set_modified(&mut self, path: &Path, time: SystemTime) {
        if let Some(MemoryEntry::File { modified, .. }) = self.entries.get_mut(&absolute(path)) {
            *modified = time;
        }
    }

    pub(super) fn refuse_writes(&mut self) {
        self.is_read_only = true;
    }

    pub(super) fn allow_writes(&mut self) {
        self.is_read_only = false;
    }

    pub(super) fn take_changes(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.changes)
    }

    pub(super) fn info(&self, path: &Path) -> Result<FileInfo, StoreError> {
        Ok(match self.entry(path)? {
            MemoryEntry::Folder => FileInfo {
                kind: FileKind::Folder,
                bytes: 0,
                modified: None,
            },
            MemoryEntry::File { bytes, modified } => FileInfo {
                kind: FileKind::File,
                bytes: bytes.len() as u64,
                modified: Some(*modified),
            },
        })
    }

    pub(super) fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        self.check_is_folder(folder)?;
        let parent: PathBuf = absolute(folder);
        let children = self.entries.keys().filter(|path| path.parent() == Some(&parent));
        let names = children.filter_map(|path| path.file_name());
        Ok(names.map(|name| folder.join(name)).collect())
    }

    pub(super) fn bytes(&self, path: &Path) -> Result<Arc<[u8]>, StoreError> {
        match self.entry(path)? {
            MemoryEntry::File { bytes, .. } => Ok(bytes.clone()),
            MemoryEntry::Folder => Err(StoreError::NotAFile),
        }
    }

    pub(super) fn check_replaceable(&self, path: &Path) -> Result<(), StoreError> {
        if names_a_folder(path) {
            return Err(StoreError::NamesAFolder);
        }
        match self.bytes(path) {
            Ok(_) | Err(StoreError::NotFound) => self.check_writes_allowed(),
            Err(error) => Err(error),
        }
    }

    pub(super) fn write(&mut self, path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), StoreError> {
        if if_exists == IfExists::Refuse && self.entry(path).is_ok() {
            return Err(StoreError::AlreadyExists);
        }
        self.check_replaceable(path)?;
        self.make_folder(&path.join(Component::ParentDir))?;

        self.clock = match self.real_clock {
            Some(now) => now(),
            None => self.clock + Duration::from_secs(1),
        };
        self.insert(
            path,
            MemoryEntry::File {
                bytes: bytes.into(),
                modified: self.clock,
            },
        );
        Ok(())
    }

    pub(super) fn rename(&mut self, from: &Path, to: &Path) -> Result<(), StoreError> {
        let file: MemoryEntry = self.entry(from)?.clone();
        self.check_replaceable(to)?;
        self.check_is_folder(&to.join(Component::ParentDir))?;

        self.remove(from)?;
        self.insert(to, file);
        Ok(())
    }

    pub(super) fn remove(&mut self, path: &Path) -> Result<(), StoreError> {
        if let MemoryEntry::Folder = self.entry(path)? {
            return Err(StoreError::NotAFile);
        }
        self.check_writes_allowed()?;

        self.entries.remove(&absolute(path));
        self.changes.push(absolute(path));
        Ok(())
    }

    pub(super) fn make_folder(&mut self, folder: &Path) -> Result<(), StoreError> {
        match self.check_is_folder(folder) {
            Err(StoreError::NotFound) => {
                self.check_writes_allowed()?;
                self.make_folder(&folder.join(Component::ParentDir))?;
                self.insert(folder, MemoryEntry::Folder);
                Ok(())
            }
            settled => settled,
        }
    }

    fn entry(&self, path: &Path) -> Result<&MemoryEntry, StoreError> {
        let path: PathBuf = absolute(path);
        if let Some(entry) = self.entries.get(&path) {
            return Ok(entry);
        }
        match path.ancestors().find_map(|above| self.entries.get(above)) {
            Some(MemoryEntry::File { .. }) => Err(StoreError::NotAFolder),
            _ => Err(StoreError::NotFound),
        }
    }

    fn insert(&mut self, path: &Path, entry: MemoryEntry) {
        self.entries.insert(absolute(path), entry);
        self.changes.push(absolute(path));
    }

    fn check_is_folder(&self, path: &Path) -> Result<(), StoreError> {
        match self.entry(path)? {
            MemoryEntry::Folder => Ok(()),
            MemoryEntry::File { .. } => Err(StoreError::NotAFolder),
        }
    }

    fn check_writes_allowed(&self) -> Result<(), StoreError> {
        if self.is_read_only {
            return Err(StoreError::PermissionDenied);
        }
        Ok(())
    }
}

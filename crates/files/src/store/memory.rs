//! A store that touches no disk.

use super::error::StoreError;
use super::interface::Store;
use super::memory_tree::{MemoryTree, absolute};
use super::vocabulary::{
    ChangeListener, FileChange, FileInfo, FileLock, FileReader, FileStream, FileUpdate, FolderWatch, IfExists,
};
use crate::paths::folder_of;
use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::time::SystemTime;

/// Files that last as long as the program. Clones share them, as two windows share a disk.
///
/// There are no links, and a relative path starts at the root. Watches hear of a change on the thread that makes it.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    tree: Arc<Mutex<MemoryTree>>,
    /// The paths that have been changed through the store, and not yet reported.
    journal: Arc<Mutex<BTreeSet<PathBuf>>>,
    locks: Arc<LockTable>,
    watches: Arc<Mutex<Vec<Weak<MemoryWatch>>>>,
}

impl Memory {
    /// An empty store.
    pub fn new() -> Memory {
        Memory::default()
    }

    /// These same files, as the rest of the program takes them.
    pub fn shared(&self) -> Arc<dyn Store> {
        Arc::new(self.clone())
    }

    /// From now on, every change fails with [`StoreError::PermissionDenied`].
    pub fn refuse_writes(&self) {
        lock(&self.tree).refuse_writes();
    }

    /// Undoes [`Memory::refuse_writes`].
    pub fn allow_writes(&self) {
        lock(&self.tree).allow_writes();
    }

    fn change(&self, edit: impl FnOnce(&mut MemoryTree) -> Result<(), StoreError>) -> Result<(), StoreError> {
        let changed: Vec<PathBuf> = self.change_unrecorded(edit)?;
        lock(&self.journal).extend(changed);
        Ok(())
    }

    /// Changes the tree, and then tells the watches. Nothing is locked by then, so a listener may use the store.
    fn change_unrecorded(
        &self,
        edit: impl FnOnce(&mut MemoryTree) -> Result<(), StoreError>,
    ) -> Result<Vec<PathBuf>, StoreError> {
        let changed: Vec<PathBuf> = {
            let mut tree: MutexGuard<'_, MemoryTree> = lock(&self.tree);
            edit(&mut tree)?;
            tree.take_changes()
        };

        let watches: Vec<Arc<MemoryWatch>> = lock(&self.watches).iter().filter_map(Weak::upgrade).collect();
        for watch in watches {
            watch.report(&changed);
        }
        Ok(changed)
    }
}

/// Keeping a copy of the files elsewhere, such as in a browser's storage.
impl Memory {
    /// An empty store that dates its files by `now`.
    pub fn with_clock(now: fn() -> SystemTime) -> Memory {
        let memory = Memory::new();
        lock(&memory.tree).use_clock(now);
        memory
    }

    /// Each file that has been written or removed through the store since the last call, as it is now.
    pub fn take_updates(&self) -> Vec<FileUpdate> {
        let paths: BTreeSet<PathBuf> = std::mem::take(&mut lock(&self.journal));
        let tree: MutexGuard<'_, MemoryTree> = lock(&self.tree);
        let update_of = |path: PathBuf| match (tree.bytes(&path), tree.info(&path)) {
            (Ok(bytes), Ok(info)) => Some(FileUpdate::Written {
                modified: info.modified?,
                path,
                bytes,
            }),
            (Err(StoreError::NotAFile), _) => None,
            _ => Some(FileUpdate::Removed { path }),
        };
        paths.into_iter().filter_map(update_of).collect()
    }

    /// Follows a change that was made to the copy. Watches hear of it, but it is not among the updates to be taken.
    pub fn follow(&self, update: &FileUpdate) -> Result<(), StoreError> {
        self.change_unrecorded(|tree| match update {
            FileUpdate::Written { path, bytes, modified } => {
                tree.write(path, bytes, IfExists::Replace)?;
                tree.set_modified(path, *modified);
                Ok(())
            }
            FileUpdate::Removed { path } if tree.info(path).is_err() => Ok(()),
            FileUpdate::Removed { path } => tree.remove(path),
        })?;
        Ok(())
    }
}

impl Store for Memory {
    fn info(&self, path: &Path) -> Result<FileInfo, StoreError> {
        lock(&self.tree).info(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        lock(&self.tree).list(folder)
    }

    fn open(&self, path: &Path) -> Result<Box<dyn FileReader>, StoreError> {
        let bytes: Arc<[u8]> = lock(&self.tree).bytes(path)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn write(&self, path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), StoreError> {
        self.change(|tree| tree.write(path, bytes, if_exists))
    }

    fn probe_write(&self, path: &Path) -> Result<(), StoreError> {
        lock(&self.tree).check_replaceable(path)
    }

    fn stream(&self, path: &Path) -> Result<Box<dyn FileStream>, StoreError> {
        self.probe_write(path)?;
        self.make_folder(folder_of(path))?;
        Ok(Box::new(MemoryStream {
            store: self.clone(),
            target: path.to_owned(),
            bytes: Vec::new(),
        }))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        self.change(|tree| tree.rename(from, to))
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.change(|tree| tree.remove(path))
    }

    fn make_folder(&self, folder: &Path) -> Result<(), StoreError> {
        self.change(|tree| tree.make_folder(folder))
    }

    fn real_path(&self, path: &Path) -> Result<PathBuf, StoreError> {
        self.info(path)?;
        Ok(absolute(path))
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        a == b || (<dyn Store>::is_file(self, a) && absolute(a) == absolute(b))
    }

    fn link_target(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    fn lock_folder(&self, folder: &Path) -> Result<FileLock, StoreError> {
        self.make_folder(folder)?;
        Ok(self.locks.wait_for(absolute(folder)))
    }

    fn try_claim_folder(&self, folder: &Path) -> Result<Option<FileLock>, StoreError> {
        let file: PathBuf = absolute(folder).join("lock");
        self.write(&file, &[], IfExists::Replace)?;
        Ok(self.locks.try_take(file))
    }

    fn free_space(&self, _folder: &Path) -> Option<u64> {
        None
    }

    fn watch(&self, listener: ChangeListener) -> Result<Box<dyn FolderWatch>, StoreError> {
        let watch = Arc::new(MemoryWatch {
            folders: Mutex::default(),
            listener,
        });
        lock(&self.watches).push(Arc::downgrade(&watch));
        Ok(Box::new(watch))
    }
}

/// No change is left half made, so what a thread held when it panicked is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct MemoryStream {
    store: Memory,
    target: PathBuf,
    bytes: Vec<u8>,
}

impl Write for MemoryStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl FileStream for MemoryStream {
    fn finish(self: Box<Self>) -> Result<(), StoreError> {
        self.store.write(&self.target, &self.bytes, IfExists::Replace)
    }
}

struct MemoryWatch {
    folders: Mutex<BTreeSet<PathBuf>>,
    listener: ChangeListener,
}

impl MemoryWatch {
    fn report(&self, changed: &[PathBuf]) {
        let is_watched = |path: &&PathBuf| lock(&self.folders).contains(folder_of(path));
        let watched: Vec<PathBuf> = changed.iter().filter(is_watched).cloned().collect();
        if !watched.is_empty() {
            (self.listener)(FileChange::At(&watched));
        }
    }
}

impl FolderWatch for Arc<MemoryWatch> {
    fn set_folders(&mut self, folders: &BTreeSet<PathBuf>) {
        *lock(&self.folders) = folders.iter().map(|folder| absolute(folder)).collect();
    }
}

/// The paths that are locked.
#[derive(Debug, Default)]
struct LockTable {
    held: Mutex<BTreeSet<PathBuf>>,
    released: Condvar,
}

impl LockTable {
    fn try_take(self: &Arc<Self>, path: PathBuf) -> Option<FileLock> {
        let was_free: bool = lock(&self.held).insert(path.clone());
        if !was_free {
            return None;
        }
        Some(FileLock::new(HeldLock {
            table: self.clone(),
            path,
        }))
    }

    fn wait_for(self: &Arc<Self>, path: PathBuf) -> FileLock {
        let mut held: MutexGuard<'_, BTreeSet<PathBuf>> = lock(&self.held);
        while held.contains(&path) {
            held = self.released.wait(held).unwrap_or_else(PoisonError::into_inner);
        }
        held.insert(path.clone());
        FileLock::new(HeldLock {
            table: self.clone(),
            path,
        })
    }
}

#[derive(Debug)]
struct HeldLock {
    table: Arc<LockTable>,
    path: PathBuf,
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        lock(&self.table.held).remove(&self.path);
        self.table.released.notify_all();
    }
}

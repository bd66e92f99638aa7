//! A store that counts the calls of each thread, to show that the window never waits for a file.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_files::{
    ChangeListener, FileInfo, FileLock, FileReader, FileStream, FolderWatch, IfExists, Store, StoreError,
};

thread_local! {
    /// The calls that this thread has made, while it is being counted.
    static CALLS: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Runs `work`, and lists the calls that it makes on this thread to the store of any home.
pub fn store_calls_during<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer_calls = CALLS.replace(Some(Vec::new()));
    let result = work();
    let calls = CALLS.replace(outer_calls).unwrap();
    (result, calls)
}

/// Runs what must leave all files to the runner.
#[track_caller]
pub fn without_store_calls<T>(work: impl FnOnce() -> T) -> T {
    let (result, calls) = store_calls_during(work);
    assert!(calls.is_empty(), "the window's thread used the store: {calls:?}");
    result
}

#[derive(Debug)]
pub(super) struct CountingStore(pub Arc<dyn Store>);

impl CountingStore {
    fn counted(&self, call: &str, path: &Path) -> &dyn Store {
        CALLS.with_borrow_mut(|calls| {
            if let Some(calls) = calls {
                calls.push(format!("{call} {}", path.display()));
            }
        });
        &*self.0
    }
}

impl Store for CountingStore {
    fn info(&self, path: &Path) -> Result<FileInfo, StoreError> {
        self.counted("info", path).info(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        self.counted("list", folder).list(folder)
    }

    fn open(&self, path: &Path) -> Result<Box<dyn FileReader>, StoreError> {
        self.counted("open", path).open(path)
    }

    fn write(&self, path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), StoreError> {
        self.counted("write", path).write(path, bytes, if_exists)
    }

    fn probe_write(&self, path: &Path) -> Result<(), StoreError> {
        self.counted("probe_write", path).probe_write(path)
    }

    fn stream(&self, path: &Path) -> Result<Box<dyn FileStream>, StoreError> {
        self.counted("stream", path).stream(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        self.counted("rename", from).rename(from, to)
    }

    fn remove(&self, path: &Path) -> Result<(), StoreError> {
        self.counted("remove", path).remove(path)
    }

    fn make_folder(&self, folder: &Path) -> Result<(), StoreError> {
        self.counted("make_folder", folder).make_folder(folder)
    }

    fn real_path(&self, path: &Path) -> Result<PathBuf, StoreError> {
        self.counted("real_path", path).real_path(path)
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        self.counted("is_same_file", a).is_same_file(a, b)
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        self.counted("link_target", path).link_target(path)
    }

    fn lock_folder(&self, folder: &Path) -> Result<FileLock, StoreError> {
        self.counted("lock_folder", folder).lock_folder(folder)
    }

    fn try_claim_folder(&self, folder: &Path) -> Result<Option<FileLock>, StoreError> {
        self.counted("try_claim_folder", folder).try_claim_folder(folder)
    }

    fn free_space(&self, folder: &Path) -> Option<u64> {
        self.counted("free_space", folder).free_space(folder)
    }

    fn watch(&self, listener: ChangeListener) -> Result<Box<dyn FolderWatch>, StoreError> {
        self.counted("watch", Path::new("")).watch(listener)
    }
}

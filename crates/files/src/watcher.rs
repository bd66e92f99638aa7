//! Noticing that variant files have changed.

use crate::paths::{folder_of, has_extension};
use crate::store::{FileChange, FolderWatch, Store, StoreError};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};
use tablas_text::Say;

/// The store cannot tell of changes.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
#[say("file-cannot-be-watched")]
pub struct WatchError {
    reason: StoreError,
}

/// Watches folders, not files, since many editors save by renaming a new file over the old.
///
/// A watch dies with its folder. So the folder above is watched too, and [`Watcher::renew`] is due after each change.
pub struct Watcher {
    store: Arc<dyn Store>,
    watch: Box<dyn FolderWatch>,
    /// The folder of the user's variants.
    folder: PathBuf,
    /// Every file that has been followed. One that has gone stays here, since it may come back.
    files: BTreeSet<PathBuf>,
    filter: NameFilter,
}

impl Watcher {
    /// Calls `changed`, from any thread, whenever a variant in `folder` or a file that is followed may have changed.
    /// Nothing is watched before the first renewal.
    pub fn new(
        store: Arc<dyn Store>,
        folder: PathBuf,
        changed: impl Fn() + Send + Sync + 'static,
    ) -> Result<Watcher, WatchError> {
        let filter = NameFilter::default();
        let listeners_filter: NameFilter = filter.clone();
        let listener = move |change: FileChange<'_>| {
            if listeners_filter.passes(change) {
                changed();
            }
        };
        let watch = store
            .watch(Box::new(listener))
            .map_err(|reason| WatchError { reason })?;
        Ok(Watcher {
            store,
            watch,
            folder,
            files: BTreeSet::new(),
            filter,
        })
    }

    /// Adds files to follow from the next renewal on, and says whether any of them is new.
    pub fn follow(&mut self, files: impl IntoIterator<Item = PathBuf>) -> bool {
        let before: usize = self.files.len();
        self.files.extend(files);
        self.files.len() > before
    }

    /// Watches the folders as they are now. Call it before reading the files, so that no change falls in between.
    pub fn renew(&mut self) {
        let mut plan: WatchPlan = self.plan();
        loop {
            self.filter.set_names(plan.names.clone());
            self.watch.set_folders(&plan.folders);

            // A folder may be made between looking for it and watching the one above, so look again.
            let latest: WatchPlan = self.plan();
            if latest == plan {
                return;
            }
            plan = latest;
        }
    }

    fn plan(&self) -> WatchPlan {
        let files: Vec<PathBuf> = self.files.iter().flat_map(|file| self.store.link_chain(file)).collect();
        let mut holders: BTreeSet<&Path> = files.iter().map(|file| folder_of(file)).collect();
        holders.insert(&self.folder);
        let folders: BTreeSet<PathBuf> = holders
            .iter()
            .flat_map(|folder| self.store.link_chain(folder))
            .collect();

        let mut plan = WatchPlan::default();
        for path in files.iter().chain(&folders) {
            plan.names.extend(path.iter().map(OsString::from));
        }
        for folder in &folders {
            let real = |path: &Path| self.store.real_path(path).ok();
            let nearest_above: Option<PathBuf> = folder.ancestors().skip(1).find_map(real);
            plan.folders.extend(real(folder));
            plan.folders.extend(nearest_above);
        }
        plan
    }
}

/// What has to be watched, as things stand.
#[derive(Default, PartialEq)]
struct WatchPlan {
    folders: BTreeSet<PathBuf>,
    /// The names of the followed files, of what they link to, and of the folders on the way.
    names: BTreeSet<OsString>,
}

/// Tells the changes that matter: those to any TOML file, and to anything with one of these names.
#[derive(Clone, Default)]
struct NameFilter(Arc<RwLock<BTreeSet<OsString>>>);

impl NameFilter {
    fn set_names(&self, names: BTreeSet<OsString>) {
        if let Ok(mut own) = self.0.write() {
            *own = names;
        }
    }

    fn passes(&self, change: FileChange<'_>) -> bool {
        match change {
            FileChange::At(paths) => paths.iter().any(|path| has_extension(path, "toml") || self.names(path)),
            FileChange::Unknown => true,
        }
    }

    fn names(&self, path: &Path) -> bool {
        let Some(name) = path.file_name() else { return false };
        self.0.read().is_ok_and(|names| names.contains(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Memory;
    use std::sync::mpsc;

    #[test]
    fn only_variants_and_followed_files_are_noticed() {
        let store: Arc<dyn Store> = Memory::new().shared();
        let (sender, notices) = mpsc::channel();
        let mut watcher =
            Watcher::new(store.clone(), "/home/variants".into(), move || sender.send(()).unwrap()).unwrap();
        let is_noticed = |path: &str| {
            store.save(Path::new(path), "").unwrap();
            notices.try_iter().count() > 0
        };

        // The folder is not there yet, so its making must be noticed.
        watcher.renew();
        assert!(is_noticed("/home/variants/first.toml"));

        watcher.renew();
        assert!(is_noticed("/home/variants/second.toml"));
        assert!(!is_noticed("/home/variants/notes.txt"));
        assert!(!is_noticed("/elsewhere/parent.txt"));

        assert!(watcher.follow(["/elsewhere/parent.txt".into()]));
        watcher.renew();
        assert!(is_noticed("/elsewhere/parent.txt"));

        drop(watcher);
        assert!(!is_noticed("/home/variants/second.toml"));
    }
}

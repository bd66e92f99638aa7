//! Noticing that variant files have changed.

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};
use tablas_files::{folder_of, link_chain};

/// Watches folders, not files, since many editors save by renaming a new file over the old.
///
/// A watch dies with its folder. So the folder above is watched too, and [`Watcher::renew`] is due after each change.
pub struct Watcher {
    inner: RecommendedWatcher,
    /// The folder of the user's variants.
    folder: PathBuf,
    /// Every file that has been followed. One that has gone stays here, since it may come back.
    files: BTreeSet<PathBuf>,
    watched: BTreeSet<PathBuf>,
    /// The names of those files, of what they link to and of the folders on the way. Any TOML file matters too.
    names: Arc<RwLock<BTreeSet<OsString>>>,
}

impl Watcher {
    /// Calls `changed`, from another thread, whenever a variant in `folder` or a file that is followed may have changed.
    pub fn new(folder: PathBuf, changed: impl Fn() + Send + 'static) -> Result<Watcher, String> {
        let names: Arc<RwLock<BTreeSet<OsString>>> = Arc::default();
        let known = names.clone();
        let matters = move |path: &PathBuf| {
            let is_toml: bool = path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
            is_toml
                || known
                    .read()
                    .is_ok_and(|known| path.file_name().is_some_and(|name| known.contains(name)))
        };
        let inner = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(event) = event else { return };
            // Reading a file is an event too, and reloading reads them all.
            let is_change: bool = !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(&matters);
            if is_change || event.need_rescan() {
                changed();
            }
        });
        let inner = inner.map_err(|error| format!("variant files cannot be watched: {error}"))?;
        Ok(Watcher {
            inner,
            folder,
            files: BTreeSet::new(),
            watched: BTreeSet::new(),
            names,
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
        // A folder may be made between looking for it and watching the one above, so look again.
        let mut wanted: BTreeSet<PathBuf> = self.wanted();
        loop {
            for folder in std::mem::replace(&mut self.watched, wanted) {
                // It fails if the folder has gone, and the watch with it.
                let _ = self.inner.unwatch(&folder);
            }
            for folder in &self.watched {
                // A folder that cannot be watched costs live reload, and nothing else.
                let _ = self.inner.watch(folder, RecursiveMode::NonRecursive);
            }
            wanted = self.wanted();
            if wanted == self.watched {
                return;
            }
        }
    }

    /// The folders to watch. It also notes the names that matter in them.
    fn wanted(&self) -> BTreeSet<PathBuf> {
        let files: Vec<PathBuf> = self.files.iter().flat_map(|file| link_chain(file)).collect();
        let holders = files.iter().map(|file| folder_of(file)).chain([&*self.folder]);
        let folders: BTreeSet<PathBuf> = holders
            .collect::<BTreeSet<&Path>>()
            .into_iter()
            .flat_map(link_chain)
            .collect();
        if let Ok(mut names) = self.names.write() {
            *names = files
                .iter()
                .chain(&folders)
                .flat_map(|path| path.iter())
                .map(OsString::from)
                .collect();
        }
        let above = |folder: &PathBuf| folder.ancestors().skip(1).find_map(|above| above.canonicalize().ok());
        let themselves = folders.iter().filter_map(|folder| folder.canonicalize().ok());
        themselves.chain(folders.iter().filter_map(above)).collect()
    }
}

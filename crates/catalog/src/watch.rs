//! Noticing that variant files have changed.

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Watches folders, not files, since many editors save by renaming a new file over the old.
pub struct Watcher {
    inner: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    /// Calls `changed`, from another thread, whenever a TOML file in a watched folder changes.
    pub fn new(changed: impl Fn() + Send + 'static) -> Result<Watcher, String> {
        let is_toml = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let inner = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Reading a file is an event too, and reloading reads them all.
            if event.is_ok_and(|event| !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_toml)) {
                changed();
            }
        });
        Ok(Watcher {
            inner: inner.map_err(|error| format!("variant files cannot be watched: {error}"))?,
            folders: BTreeSet::new(),
        })
    }

    /// Watches `folder` too, if it exists.
    pub fn watch(&mut self, folder: &Path) {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        if !self.folders.contains(folder) && self.inner.watch(folder, RecursiveMode::NonRecursive).is_ok() {
            self.folders.insert(folder.to_owned());
        }
    }
}

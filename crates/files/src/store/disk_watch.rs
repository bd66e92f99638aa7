//! Hearing from the system that folders on the disk have changed.

use super::error::StoreError;
use super::vocabulary::{ChangeListener, FileChange, FolderWatch};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::PathBuf;

pub(super) struct DiskWatch {
    system: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
}

impl DiskWatch {
    pub(super) fn new(listener: ChangeListener) -> Result<DiskWatch, StoreError> {
        let on_event = move |event: notify::Result<Event>| {
            if let Ok(event) = event
                && let Some(change) = change_in(&event)
            {
                listener(change);
            }
        };
        let system = notify::recommended_watcher(on_event).map_err(|error| StoreError::Other(error.to_string()))?;
        Ok(DiskWatch {
            system,
            folders: BTreeSet::new(),
        })
    }
}

impl FolderWatch for DiskWatch {
    fn set_folders(&mut self, folders: &BTreeSet<PathBuf>) {
        for folder in &self.folders {
            // It fails if the folder has gone, and the watch with it.
            let _ = self.system.unwatch(folder);
        }
        for folder in folders {
            // A folder that cannot be watched costs live reload, and nothing else.
            let _ = self.system.watch(folder, RecursiveMode::NonRecursive);
        }
        self.folders.clone_from(folders);
    }
}

fn change_in(event: &Event) -> Option<FileChange<'_>> {
    if event.need_rescan() {
        return Some(FileChange::Unknown);
    }
    match event.kind {
        // Reading a file is an event too, and reloading reads them all.
        EventKind::Access(_) => None,
        _ => Some(FileChange::At(&event.paths)),
    }
}

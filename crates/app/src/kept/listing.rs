//! The menu of what has been put aside.

use crate::autosave::{DESK_FILE, GAME_FILE};
use crate::stamp::Stamp;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use tablas_catalog::Catalog;
use tablas_files::{Store, stem_of};
use tablas_text::{Message, Say, message};

/// Older files stay in the folder, and can be opened from there.
const MOST_FILES_LISTED: usize = 15;

/// Where something has been put.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeptPlace {
    /// In a file.
    File(PathBuf),
    /// In memory, since it could not be written.
    InMemory(Stamp),
}

/// A line of the menu.
#[derive(Clone, Debug)]
pub struct KeptEntry {
    label: Message,
    place: KeptPlace,
}

impl KeptEntry {
    pub(super) fn new(label: Message, place: KeptPlace) -> KeptEntry {
        KeptEntry { label, place }
    }

    /// What it is called.
    pub fn label(&self) -> &Message {
        &self.label
    }

    /// Where it is.
    pub fn place(&self) -> &KeptPlace {
        &self.place
    }
}

/// The last files that were put aside, newest first, and then the work of other windows. It runs in a chore.
pub(super) fn list_files(catalog: &Catalog, own_desk: &Path) -> Vec<KeptEntry> {
    let store: &dyn Store = &**catalog.store();
    let mut files: Vec<PathBuf> = store.files_in(&catalog.folders().kept(), "toml");
    files.sort_by_cached_key(|path| Reverse(store.info(path).ok().and_then(|info| info.modified)));
    files.truncate(MOST_FILES_LISTED);
    let mut entries: Vec<KeptEntry> = files
        .into_iter()
        .map(|path| KeptEntry::new(stem_of(&path).message(), KeptPlace::File(path)))
        .collect();

    let mut desks: Vec<PathBuf> = store.list(&catalog.folders().desks()).unwrap_or_default();
    desks.retain(|desk| desk != own_desk);
    desks.sort();
    for desk in desks {
        let window: String = stem_of(&desk);
        let labelled: [(Message, PathBuf); 2] = [
            (message!("app-kept-game-of-window", window), desk.join(GAME_FILE)),
            (message!("app-kept-work-of-window", window), desk.join(DESK_FILE)),
        ];
        for (label, path) in labelled {
            if store.exists(&path) {
                entries.push(KeptEntry::new(label, KeptPlace::File(path)));
            }
        }
    }
    entries
}

//! The list of what has been put aside.

use crate::autosave::{DESK_FILE, GAME_FILE};
use crate::stamp::Stamp;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{Folders, Source, Store, stem_of};
use tablas_record::{Document, GameField, Node, Record, Score, read_game};
use tablas_rules::{Player, Setup};
use tablas_text::{Message, Say, message};

/// Older files stay in the folder, and can be opened from there.
const MOST_FILES_LISTED: usize = 30;

/// A larger file is listed by its name alone, since the dialog waits while it is read.
const MOST_MEGABYTES_PICTURED: usize = 1;

/// Where something has been put.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeptPlace {
    /// In a file.
    File(PathBuf),
    /// In memory, since it could not be written.
    InMemory(Stamp),
}

/// Something that has been put aside.
#[derive(Clone, Debug)]
pub struct KeptEntry {
    label: Message,
    place: KeptPlace,
    time: Option<SystemTime>,
    game: Option<KeptGame>,
}

/// As much of a kept game as tells it from the others.
#[derive(Clone, Debug)]
pub struct KeptGame {
    /// Its rules.
    pub variant: Arc<Variant>,
    /// The position at the end of its main line.
    pub setup: Setup,
    /// The turns that lead there.
    pub turns: u32,
    /// Its result, if it has one.
    pub score: Option<Score>,
    /// White's and Black's names. Either may be empty.
    pub names: [String; 2],
}

impl KeptGame {
    pub(super) fn of(record: &Record) -> Option<KeptGame> {
        let end: &Node = record.end();
        Some(KeptGame {
            variant: record.variant().clone(),
            setup: record.variant().game().setup(end.state()).ok()?,
            turns: end.depth() - u32::from(end.resigned().is_some()),
            score: record.score(),
            names: Player::BOTH.map(|player| record.details().get(GameField::Name(player)).to_owned()),
        })
    }
}

impl KeptEntry {
    pub(super) fn in_memory(label: Message, stamp: Stamp, game: Option<KeptGame>) -> KeptEntry {
        KeptEntry {
            label,
            place: KeptPlace::InMemory(stamp),
            time: None,
            game,
        }
    }

    /// A file that is no game, or cannot be read, is listed all the same, and says so when it is opened.
    fn of_file(catalog: &Catalog, label: Message, path: PathBuf) -> KeptEntry {
        let source: Option<Source> = catalog.store().read_source(&path, MOST_MEGABYTES_PICTURED).ok();
        let source: Option<Source> = source.filter(|source| Document::of(source) == Ok(Document::Game));
        let read = source.and_then(|source| read_game(catalog, &source).ok());
        KeptEntry {
            label,
            time: modified(&**catalog.store(), &path),
            game: read.and_then(|(record, _)| KeptGame::of(&record)),
            place: KeptPlace::File(path),
        }
    }

    /// When it was put aside.
    pub fn time(&self) -> Option<SystemTime> {
        self.time
    }

    /// The game that it is, if it is one.
    pub fn game(&self) -> Option<&KeptGame> {
        self.game.as_ref()
    }

    /// Whether it is in the folder of kept work, and not another window's or only in memory.
    pub fn is_filed(&self, folders: &Folders) -> bool {
        matches!(&self.place, KeptPlace::File(path) if path.starts_with(folders.kept()))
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
    files.sort_by_cached_key(|path| Reverse(modified(store, path)));
    files.truncate(MOST_FILES_LISTED);
    let mut entries: Vec<KeptEntry> = files
        .into_iter()
        .map(|path| KeptEntry::of_file(catalog, stem_of(&path).message(), path))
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
                entries.push(KeptEntry::of_file(catalog, label, path));
            }
        }
    }
    entries
}

fn modified(store: &dyn Store, path: &Path) -> Option<SystemTime> {
    store.info(path).ok()?.modified
}

//! The game's file.

use crate::error::AppError;
use crate::stamp::Stamp;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Catalog;
use tablas_files::{Fingerprint, Store};
use tablas_record::{MOST_MEGABYTES, Record, write_game};

/// Where a game was opened from or last saved, and what the file held then.
#[derive(Clone, Debug)]
pub(crate) struct GameFile {
    path: PathBuf,
    fingerprint: Fingerprint,
}

impl GameFile {
    pub fn new(path: &Path, text: &str) -> GameFile {
        GameFile {
            path: path.to_owned(),
            fingerprint: Fingerprint::of(text),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A way to save the game.
pub(crate) enum SaveOrder {
    /// In a file that the user has just chosen.
    As(PathBuf),
    /// In the file that it has, unless that has been changed from elsewhere.
    Again(PathBuf),
    /// Over a file that has been changed from elsewhere. The other version goes to the trash.
    Overwrite(PathBuf),
}

/// One game, as it was at one moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct GameVersion {
    /// Differs between games.
    pub game: Stamp,
    /// Changes whenever there is something new to save.
    pub edits: Stamp,
}

/// A save that waits for its turn.
pub(super) struct PendingSave {
    pub order: SaveOrder,
    pub record: Arc<Record>,
    pub version: GameVersion,
    /// That game's file, as the saves before this one have left it. Another game may be in the player by now.
    pub known: Option<GameFile>,
}

/// What came of it.
pub(super) enum SaveOutcome {
    Saved {
        file: GameFile,
        version: GameVersion,
        other_version: Option<PathBuf>,
    },
    ChangedElsewhere(PathBuf),
}

impl PendingSave {
    /// Takes in what an earlier save has written, so that it is not taken for a change from elsewhere.
    pub fn note_written(&mut self, file: &GameFile) {
        if self.known.as_ref().is_some_and(|known| known.path == file.path) {
            self.known = Some(file.clone());
        }
    }

    pub fn run(self, catalog: &Catalog) -> Result<SaveOutcome, AppError> {
        let text: String = write_game(&self.record)?;
        let store: &dyn Store = &**catalog.store();
        let is_outdated = |file: &GameFile| file.fingerprint.is_outdated_by(store, &file.path, MOST_MEGABYTES);
        let mut other_version: Option<PathBuf> = None;
        let path: PathBuf = match self.order {
            SaveOrder::Again(path) if self.known.as_ref().is_some_and(is_outdated) => {
                return Ok(SaveOutcome::ChangedElsewhere(path));
            }
            SaveOrder::As(path) | SaveOrder::Again(path) => path,
            SaveOrder::Overwrite(path) => {
                other_version = Some(catalog.copy_to_trash(&path)?);
                path
            }
        };
        store.save(&path, &text)?;
        Ok(SaveOutcome::Saved {
            file: GameFile::new(&path, &text),
            version: self.version,
            other_version,
        })
    }
}

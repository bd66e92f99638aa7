//! Whether the game is in a file, and getting it there.

use super::game_file::{GameFile, GameVersion, PendingSave, SaveOrder, SaveOutcome};
use crate::error::AppError;
use crate::services::{ChoreQueue, Lane, Services};
use crate::stamp::Stamp;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_record::Record;
use tablas_text::message;

/// What of the game in the player has been saved.
pub(super) struct SaveState {
    version: GameVersion,
    /// What the edits were when the game was last in a file.
    saved: Stamp,
    file: Option<GameFile>,
    /// They outlive the game that they were ordered for.
    saves: ChoreQueue<PendingSave, SaveOutcome>,
}

fn new_version() -> GameVersion {
    GameVersion {
        game: Stamp::fresh(),
        edits: Stamp::fresh(),
    }
}

impl SaveState {
    pub fn new() -> SaveState {
        SaveState {
            version: new_version(),
            saved: Stamp::default(),
            file: None,
            saves: ChoreQueue::default(),
        }
    }

    /// Turns to another game, which is just as `file` has it, if there is one.
    pub fn begin_game(&mut self, file: Option<GameFile>) {
        self.version = new_version();
        if file.is_some() {
            self.saved = self.version.edits;
        }
        self.file = file;
    }

    pub fn note_edit(&mut self) {
        self.version.edits = Stamp::fresh();
    }

    pub fn edits(&self) -> Stamp {
        self.version.edits
    }

    pub fn is_saved(&self) -> bool {
        self.saved == self.version.edits
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(GameFile::path)
    }

    pub fn is_busy(&self) -> bool {
        self.saves.is_busy()
    }

    pub fn save(&mut self, order: SaveOrder, record: Arc<Record>) {
        self.saves.push(PendingSave {
            order,
            record,
            version: self.version,
            known: self.file.clone(),
        });
    }

    /// Gives the game's file, if a save has found it changed from elsewhere.
    pub fn update(&mut self, services: &mut Services) -> Result<Option<PathBuf>, AppError> {
        let changed_file = match self.saves.finished() {
            Some(outcome) => outcome.map(|outcome| self.take_in(outcome, services)),
            None => Ok(None),
        };
        if let Some(save) = self.saves.next_order() {
            let task = services.start_chore(Lane::InOrder, move |catalog| save.run(catalog));
            self.saves.run(task);
        }
        changed_file
    }

    fn take_in(&mut self, outcome: SaveOutcome, services: &mut Services) -> Option<PathBuf> {
        match outcome {
            SaveOutcome::ChangedElsewhere(path) => Some(path).filter(|path| self.path() == Some(path)),
            SaveOutcome::Saved {
                file,
                version,
                other_version,
            } => {
                services.tell(match other_version {
                    Some(copy) => message!("app-saved-over", copy),
                    None => message!("app-saved", path = file.path()),
                });
                for waiting in self.saves.waiting_mut() {
                    waiting.note_written(&file);
                }
                if version.game == self.version.game {
                    self.file = Some(file);
                    self.saved = version.edits;
                }
                None
            }
        }
    }
}

//! Opening and saving games.

use crate::question::Question;
use crate::{App, Mode};
use std::path::{Path, PathBuf};
use tablas_files::{Fingerprint, Problem, Source, report, save};
use tablas_record::{MOST_MEGABYTES, Record, read_game, write_game};

/// Where a game was opened from or last saved, and what the file held then.
pub(crate) struct GameFile {
    pub path: PathBuf,
    fingerprint: Fingerprint,
}

impl App {
    /// Of a damaged game, what is sound opens. It then has no file, so that saving cannot lose the rest.
    pub(crate) fn open_game(&mut self, source: &Source, path: Option<&Path>) -> Result<(), String> {
        let (record, problems) = read_game(&self.catalog, source).map_err(|problems| report(&problems))?;
        self.mode = Mode::Play;
        self.begin(record)?;
        self.play.pause();
        if !problems.iter().all(Problem::is_warning) {
            return Err(format!(
                "only the sound part of the game was opened\n{}",
                report(&problems)
            ));
        }
        if !problems.is_empty() {
            return Err(format!(
                "the whole game was opened, but not every line of its file\n{}",
                report(&problems)
            ));
        }
        if let Some(path) = path {
            self.note_saved(path, &source.text);
        }
        Ok(())
    }

    fn note_saved(&mut self, path: &Path, text: &str) {
        self.play.file = Some(GameFile {
            path: path.to_owned(),
            fingerprint: Fingerprint::of(text),
        });
        self.play.saved = self.play.edits;
    }

    /// Saves the game in a file that the user has just chosen.
    pub fn save_game(&mut self, path: &Path) -> Result<(), String> {
        let text: String = write_game(self.play.game.record())?;
        save(path, &text)?;
        self.note_saved(path, &text);
        self.tell(format!("Saved {}", path.display()));
        Ok(())
    }

    /// Saves the game in the file that it has, or asks if that has been changed from elsewhere.
    pub fn save_game_again(&mut self) -> Result<(), String> {
        let file: &GameFile = self.play.file.as_ref().ok_or("the game has no file yet")?;
        let path: PathBuf = file.path.clone();
        if file
            .fingerprint
            .is_outdated_by(&tablas_files::Disk, &path, MOST_MEGABYTES)
        {
            self.question = Some(Question::OverwriteGame(path));
            return Ok(());
        }
        self.save_game(&path)
    }

    /// Saves the editor's position, as a game that has no turns yet.
    pub fn save_position(&mut self, path: &Path) -> Result<(), String> {
        let record = Record::new(self.editor.variant().clone(), self.editor.sound_state()?)?;
        save(path, write_game(&record)?)?;
        self.tell(format!("Saved {}", path.display()));
        Ok(())
    }

    /// Answers a question about a changed file with yes. The other version goes to the trash.
    pub fn overwrite(&mut self, question: &Question) -> Result<(), String> {
        let (Question::OverwriteGame(path) | Question::OverwriteVariant(path)) = question else {
            return Ok(());
        };
        let copy: PathBuf = self.catalog.copy_to_trash(path)?;
        match question {
            Question::OverwriteGame(_) => self.save_game(path)?,
            _ => self.write_variant()?,
        }
        self.tell(format!("Saved. The other version is now {}", copy.display()));
        Ok(())
    }
}

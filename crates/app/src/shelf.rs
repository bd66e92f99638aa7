//! Putting games aside instead of discarding them.

use crate::desk::{GAME, REST};
use crate::play::Play;
use crate::{App, Mode};
use std::cmp::Reverse;
use std::path::PathBuf;
use tablas_files::{Source, counted, file_stem_for, files_in, save, unused_path};
use tablas_record::{Document, GameField, MOST_MEGABYTES, Record, write_game};
use tablas_rules::Player;

/// Something that was put aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// A game or a variant, in a file.
    File(PathBuf),
    /// A game that could not be written, by its number.
    InMemory(usize),
}

impl App {
    /// Puts `record` in the player. The game that was there is kept, unless it is blank or in a file already.
    pub fn begin(&mut self, record: Record) -> Result<(), String> {
        let mut play = Play::new(record)?;
        (play.seats, play.analysing) = (self.play.seats, self.play.analysing);
        // A game that comes with turns is there to be looked at, and the computer must not add to it unasked.
        if play.game.record().end().depth() > 0 {
            play.pause();
        }
        let old = std::mem::replace(&mut self.play, play);
        if old.game.variant() != self.play.game.variant() {
            self.subject = None;
        }
        if old.is_unsaved() {
            self.keep(old.game.record().clone());
        }
        Ok(())
    }

    /// Deletes the turn at the cursor and all that follows it. The game as it was is kept.
    pub fn cut_line(&mut self) -> Result<(), String> {
        self.keep(self.play.game.record().clone());
        self.play.cut()
    }

    /// Deletes the comment on this position. The game as it was is kept.
    pub fn delete_comment(&mut self) {
        self.keep(self.play.game.record().clone());
        self.play.comment(String::new());
    }

    fn keep(&mut self, record: Record) {
        self.unwritten.push(record);
        self.tell("The game as it was is kept, under Game › Kept");
        let in_memory =
            |why: String| format!("the game as it was is kept under Game › Kept, but only until you quit: {why}");
        self.quietly(|app| app.write_unwritten().map_err(in_memory));
    }

    pub(crate) fn write_unwritten(&mut self) -> Result<(), String> {
        while let Some(record) = self.unwritten.last() {
            let [white, black] = Player::BOTH.map(|player| record.details().get(GameField::Name(player)));
            let turns: String = counted(record.line().len() - 1, "turn");
            let stem: String = file_stem_for(&format!("{} {turns} {white} {black}", record.variant().id()));
            save(
                &unused_path(&self.catalog.folders().kept(), &stem, "toml"),
                write_game(record)?,
            )?;
            self.unwritten.pop();
        }
        Ok(())
    }

    /// The last things that were put aside, newest first, and the work of other windows; each with a name.
    pub fn kept(&self) -> Vec<(String, Kept)> {
        let folders = self.catalog.folders();
        let mut files = files_in(&folders.kept(), "toml");
        files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        let name = |path: &PathBuf| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let desks = folders
            .desks()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|desk| desk.path());
        let of_desk = |desk: PathBuf| {
            [("game", GAME), ("position and draft", REST)]
                .map(|(what, file)| (format!("The {what} of window {}", name(&desk)), desk.join(file)))
        };
        let others = desks
            .filter(|desk| *desk != self.desk.folder)
            .flat_map(of_desk)
            .filter(|(_, file)| file.exists());
        let on_disk = files.into_iter().take(15).map(|path| (name(&path), path)).chain(others);
        let unwritten = |(index, record): (usize, &Record)| {
            (
                format!("{} (not on disk)", record.variant().name().original()),
                Kept::InMemory(index),
            )
        };
        self.unwritten
            .iter()
            .enumerate()
            .map(unwritten)
            .chain(on_disk.map(|(name, file)| (name, Kept::File(file))))
            .collect()
    }

    /// Takes up something that was put aside.
    pub fn open_kept(&mut self, kept: &Kept) -> Result<(), String> {
        match *kept {
            Kept::File(ref path) => {
                let source = Source::read(path, MOST_MEGABYTES).map_err(|problem| problem.to_string())?;
                if path.ends_with(REST) {
                    return self.restore_rest(&source);
                }
                if Document::of(&source) != Ok(Document::Game) {
                    return self.resume_draft(path, &source.text);
                }
                self.open(path)?;
                // Saving asks where, so that the kept file or another window's game is not overwritten.
                self.play.file = None;
                Ok(())
            }
            Kept::InMemory(index) if index < self.unwritten.len() => {
                let record = self.unwritten.remove(index);
                self.mode = Mode::Play;
                self.begin(record)
            }
            Kept::InMemory(_) => Ok(()),
        }
    }
}

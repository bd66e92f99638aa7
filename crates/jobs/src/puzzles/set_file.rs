//! Saving puzzles that were found.

use crate::error::JobError;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use tablas_diagram::Format;
use tablas_files::{FileLock, MEGABYTE, Store};
use tablas_loader::{Failure, Game, State};
use tablas_record::{Document, MOST_MEGABYTES, Puzzle, PuzzleSet};
use tablas_rules::Setup;

/// The bytes of a saved puzzle besides its position and its turns.
const BYTES_OF_KEYS: usize = 80;

/// The bytes of a short turn in a saved solution, with its quotes and its comma.
const BYTES_OF_A_TURN: usize = 6;

/// A set that puzzles have been saved in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSet {
    /// Its file.
    pub path: PathBuf,
    /// How many puzzles it has now.
    pub puzzles: usize,
    /// How many of those that were found it had got from elsewhere during the search.
    pub duplicates: usize,
}

/// The file that puzzles of so many turns are to be added to.
pub(crate) struct SetFile<'a> {
    scope: &'a Scope<'a>,
    path: &'a Path,
    /// The set to begin with, if the file is not there.
    empty: &'a PuzzleSet,
    turns: u16,
}

impl<'a> SetFile<'a> {
    pub fn new(scope: &'a Scope<'a>, path: &'a Path, empty: &'a PuzzleSet, turns: u16) -> SetFile<'a> {
        SetFile {
            scope,
            path,
            empty,
            turns,
        }
    }

    /// Refuses a file that could not take `count` more puzzles, and gives the positions that it has already.
    pub fn check_room(&self, count: usize) -> Result<Vec<State>, JobError> {
        let path: PathBuf = self.path.to_owned();
        if Format::of(&path).is_ok() && !self.store().exists(&path) {
            return Err(JobError::PictureName { path });
        }

        let set: PuzzleSet = self.read()?;
        let solution_turns: usize = (2 * usize::from(self.turns)).saturating_sub(1);
        let each: usize = BYTES_OF_KEYS + set.variant().start_position().len() + solution_turns * BYTES_OF_A_TURN;
        let room: usize = (MOST_MEGABYTES * MEGABYTE).saturating_sub(set.write()?.len());
        if count > room / each {
            return Err(JobError::SetTooLarge {
                path,
                count,
                megabytes: MOST_MEGABYTES,
            });
        }
        Ok(set.puzzles().map(|(_, puzzle)| puzzle.state.clone()).collect())
    }

    /// Adds the puzzles to the file, which may have grown during the search. Any that it has by now are taken out of
    /// `puzzles`.
    pub fn add(&self, puzzles: &mut Vec<Puzzle>) -> Result<SavedSet, JobError> {
        let _lock: FileLock = self.store().lock_for_change(self.path);
        let mut set: PuzzleSet = self.read()?;

        let game: &Game = self.empty.variant().game();
        let present: HashSet<Setup> = images_in(&set)?;
        let found: usize = puzzles.len();
        puzzles.retain(|puzzle| !game.setup(&puzzle.state).is_ok_and(|setup| present.contains(&setup)));

        for puzzle in puzzles.iter() {
            set.push(puzzle.clone());
        }
        if !puzzles.is_empty() || !self.store().exists(self.path) {
            self.store().save(self.path, set.write()?)?;
        }
        Ok(SavedSet {
            path: self.path.to_owned(),
            puzzles: set.slots().len(),
            duplicates: found - puzzles.len(),
        })
    }

    /// The set as its file has it now, or a new one. Anything else there is not overwritten.
    fn read(&self) -> Result<PuzzleSet, JobError> {
        if !self.store().info(self.path).is_ok_and(|file| file.bytes > 0) {
            return Ok(self.empty.clone());
        }
        let (kind, source) = Document::read(self.store(), self.path)?;
        if kind == Document::Puzzles {
            let set = PuzzleSet::read(self.scope.catalog(), &source)?;
            if set.variant().shares_wins_in(self.turns, self.empty.variant()) {
                return Ok(set);
            }
        }
        Err(JobError::NotSuchASet {
            path: self.path.to_owned(),
        })
    }

    fn store(&self) -> &dyn Store {
        self.scope.store()
    }
}

/// Every puzzle's position, with all its mirror images.
fn images_in(set: &PuzzleSet) -> Result<HashSet<Setup>, Failure> {
    let game: &Game = set.variant().game();
    let mut images: HashSet<Setup> = HashSet::new();
    for (_, puzzle) in set.puzzles() {
        images.extend(game.images(&game.setup(&puzzle.state)?));
    }
    Ok(images)
}

//! Finding puzzles.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::Progress;
use crate::output::check_output;
use crate::portable::Portable;
use crate::puzzles::set_file::{SavedSet, SetFile};
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::Limits;
use tablas_engine::puzzles::{Found, Quest};
use tablas_loader::State;
use tablas_record::{Goal, Puzzle, PuzzleSet, Record, Situation};
use tablas_text::{Language, Message, Say, message};

/// Asks for puzzles with one solution each.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindRequest {
    /// The variant, and where the games that are searched begin.
    pub start: Portable<Record>,
    /// What each puzzle asks.
    pub goal: Goal,
    /// Each is a win in exactly this many turns, or a defence against one.
    pub turns: u16,
    /// How many to find.
    pub count: usize,
    /// A set with the same rules, whose puzzles are not wanted again.
    pub known: Option<Portable<PuzzleSet>>,
    /// Where to save them.
    pub destination: Destination,
    /// The title of a new set, in place of `Variant: win in 2`.
    pub title: Option<String>,
    /// The language of that usual title.
    #[serde(with = "crate::wire::language")]
    pub language: Language,
    /// The time is for the whole search, which keeps what it has found.
    pub effort: Effort,
}

/// Where puzzles are saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    /// They are not.
    Nowhere,
    /// In this set. If it exists they are added to it, and differ from those that it has.
    File {
        /// The set's file.
        path: PathBuf,
        /// The files that the variant came from, which must not be replaced.
        sources: Vec<PathBuf>,
    },
}

/// The puzzles that were found. They are here even if they could not be saved.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindReport {
    /// The puzzles, easiest first, as a set of their own.
    #[serde(with = "crate::news::shared")]
    pub found: Arc<PuzzleSet>,
    /// Why there are fewer than were asked for, if there are.
    pub shortfall: Option<Shortfall>,
    /// What came of saving them, if that was tried.
    pub saved: Option<Result<SavedSet, JobError>>,
}

/// Fewer puzzles were found than were asked for. It is said as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortfall {
    /// How many were found.
    pub found: usize,
    /// How many were asked for.
    pub wanted: usize,
    /// How many games were searched.
    pub games: u64,
    /// Why the search ended.
    pub reason: SearchEnd,
}

/// Why a search for puzzles ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say, Serialize, Deserialize)]
pub enum SearchEnd {
    /// It was cancelled.
    #[say("find-end-stopped")]
    Stopped,
    /// Its time ran out.
    #[say("find-end-out-of-time")]
    OutOfTime,
    /// There was no game to play.
    #[say("find-end-game-over")]
    GameOver,
    /// Many games in a row brought nothing new.
    #[say("find-end-exhausted")]
    Exhausted,
}

impl Say for Shortfall {
    fn message(&self) -> Message {
        let Shortfall {
            found,
            wanted,
            games,
            reason,
        } = self;
        message!("find-shortfall", found, wanted, games, reason)
    }
}

impl FindRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<FindReport, JobError> {
        let start: Situation = scope.open(&self.start)?.situation();
        let mut set = PuzzleSet::new(&self.title_for(start.variant()), start.variant().clone());
        let mut known: Vec<State> = self.check_destination(scope, &set)?;
        if let Some(other) = &self.known {
            known.extend(scope.open(other)?.puzzles().map(|(_, puzzle)| puzzle.state.clone()));
        }
        let quest = Quest {
            known,
            goal: self.goal,
            table: scope.table_for(&start)?,
            start,
            turns: self.turns,
            count: self.count,
        };

        let limits: Limits = scope.limits(self.effort);
        let found: Found = quest.find(&limits, &|so_far: &Found| {
            scope.progress(Progress::Finding {
                found: so_far.puzzles.len(),
                games: so_far.games,
            });
        })?;
        let shortfall: Option<Shortfall> = self.shortfall(&quest.start, &found, &limits);

        let mut puzzles: Vec<Puzzle> = found.puzzles;
        let saved: Option<Result<SavedSet, JobError>> = match &self.destination {
            Destination::Nowhere => None,
            Destination::File { path, .. } => {
                Some(SetFile::new(scope, path, &set, self.goal.turns_of_each(self.turns)).add(&mut puzzles))
            }
        };
        for puzzle in puzzles {
            set.push(puzzle);
        }
        Ok(FindReport {
            found: Arc::new(set),
            shortfall,
            saved,
        })
    }

    fn title_for(&self, variant: &Variant) -> String {
        if let Some(title) = &self.title {
            return title.clone();
        }
        let variant: Message = variant.name().message();
        self.language.say(&match self.goal {
            Goal::Win => message!("find-set-title", variant, turns = self.turns),
            Goal::Defend => message!("find-defences-title", variant, turns = self.turns),
        })
    }

    /// Refuses a file that could not take the puzzles, and gives the positions that it has already.
    fn check_destination(&self, scope: &Scope<'_>, empty: &PuzzleSet) -> Result<Vec<State>, JobError> {
        let Destination::File { path, sources } = &self.destination else {
            return Ok(Vec::new());
        };
        check_output(scope.catalog(), path, sources)?;
        // With a limit on the time, the count is only the most that may come.
        let expected: usize = if self.effort.time.is_some() { 1 } else { self.count };
        SetFile::new(scope, path, empty, self.goal.turns_of_each(self.turns)).check_room(expected)
    }

    fn shortfall(&self, start: &Situation, found: &Found, limits: &Limits) -> Option<Shortfall> {
        if found.puzzles.len() >= self.count {
            return None;
        }
        let reason: SearchEnd = if limits.cancel.is_cancelled() {
            SearchEnd::Stopped
        } else if limits.interrupted() {
            SearchEnd::OutOfTime
        } else if start.mover().is_none() {
            SearchEnd::GameOver
        } else {
            SearchEnd::Exhausted
        };
        Some(Shortfall {
            found: found.puzzles.len(),
            wanted: self.count,
            games: found.games,
            reason,
        })
    }
}

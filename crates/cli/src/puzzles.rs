//! `puzzles`.

use crate::arguments::Puzzles;
use crate::interrupt;
use crate::output::{Output, Refused, columns, note};
use crate::position::{table_for, warn_of_damage};
use crate::progress::Progress;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_diagram::Format;
use tablas_engine::Limits;
use tablas_engine::puzzles::{Found, Quest};
use tablas_files::{ChangeLock, MEGABYTE, counted, save};
use tablas_loader::State;
use tablas_record::{Document, MOST_MEGABYTES, Puzzle, PuzzleSet, Record};
use tablas_rules::Setup;

/// The bytes of a saved puzzle besides its position and its turns.
const BYTES_OF_KEYS: usize = 80;

/// The bytes of a short turn in a saved solution, with its quotes and its comma.
const BYTES_OF_A_TURN: usize = 6;

pub(crate) fn puzzles(catalog: &Catalog, arguments: &Puzzles, out: Output) -> Result<(), Refused> {
    let record: Record = arguments.at.record(catalog)?;
    let target: Option<Target<'_>> = arguments.output.as_deref().map(|path| Target {
        catalog,
        path,
        variant: record.variant(),
        arguments,
    });
    let known: Vec<State> = target.as_ref().map(Target::check).transpose()?.unwrap_or_default();
    let table = table_for(catalog, &record);
    let count: usize = arguments.count as usize;
    let quest = Quest {
        start: record.situation(),
        turns: arguments.turns,
        count,
        known,
        table: table.clone(),
    };
    let limits: Limits = arguments.work.limits(arguments.time);
    interrupt::cancels(&limits.cancel);
    let progress = Progress::new();
    let report = |found: &Found| progress.show(format!("{} found in {} games", found.puzzles.len(), found.games));
    let Found { mut puzzles, games } = quest.find(&limits, &report)?;
    drop(progress);
    warn_of_damage(table.as_ref());
    if puzzles.len() < count {
        let why: &str = match () {
            () if interrupt::happened() => "the search was stopped",
            () if limits.interrupted() => "the time ran out",
            () if record.mover().is_none() => "the game is over before the search starts",
            () => "there may be no more",
        };
        note(&format!(
            "Only {} of {count} were found, in {games} games; {why}.",
            puzzles.len()
        ));
    }
    // What was found is printed even if it cannot be saved.
    let saved: Result<(), Refused> = target.map_or(Ok(()), |target| target.add(&mut puzzles));
    out.result(puzzles.iter().map(in_json).collect(), || {
        columns(&puzzles.iter().map(row).collect::<Vec<_>>())
    })?;
    saved
}

fn in_json(puzzle: &Puzzle) -> Value {
    json!({ "position": puzzle.position, "turns": puzzle.turns, "solution": puzzle.solution, "difficulty": puzzle.difficulty })
}

fn row(puzzle: &Puzzle) -> Vec<String> {
    vec![
        puzzle.position.clone(),
        "*".repeat(puzzle.difficulty.unwrap_or(0).into()),
        puzzle.solution.join(" "),
    ]
}

/// The set that the puzzles go to.
struct Target<'a> {
    catalog: &'a Catalog,
    path: &'a Path,
    variant: &'a Arc<Variant>,
    arguments: &'a Puzzles,
}

impl Target<'_> {
    /// Refuses a file that could not take the puzzles, and gives the positions that it has already.
    fn check(&self) -> Result<Vec<State>, Refused> {
        let name = self.path.display();
        self.arguments.at.check_output(self.catalog, self.path)?;
        if Format::of(self.path).is_ok() && !self.path.exists() {
            return Err(
                format!("{name} is a picture's name; save the set as .toml, and print that with `render`").into(),
            );
        }
        let set: PuzzleSet = self.read()?;
        let turns: usize = 2 * usize::from(self.arguments.turns) - 1;
        let each: usize = BYTES_OF_KEYS + self.variant.start_position().len() + turns * BYTES_OF_A_TURN;
        // With a limit on the time, the count is only the most that may come.
        let expected: usize = if self.arguments.time.is_some() {
            1
        } else {
            self.arguments.count as usize
        };
        if set.write()?.len() + expected * each > MOST_MEGABYTES * MEGABYTE {
            let why = format!(
                "{} would take {name} past the limit of {MOST_MEGABYTES} MB",
                counted(expected, "more puzzle")
            );
            return Err(format!("{why}; ask for fewer, or choose another file").into());
        }
        Ok(set.puzzles().map(|(_, puzzle)| puzzle.state.clone()).collect())
    }

    /// The set as its file has it now, or a new one. Anything else there is not overwritten.
    fn read(&self) -> Result<PuzzleSet, Refused> {
        let turns: u16 = self.arguments.turns;
        if !self.path.metadata().is_ok_and(|file| file.len() > 0) {
            let title: String = self
                .arguments
                .title
                .clone()
                .unwrap_or(format!("{}: win in {turns}", self.variant.name().original()));
            return Ok(PuzzleSet::new(&title, self.variant.clone()));
        }
        let (kind, source) = Document::read(&tablas_files::Disk, self.path)?;
        let set: Option<PuzzleSet> = (kind == Document::Puzzles)
            .then(|| PuzzleSet::read(self.catalog, &source))
            .transpose()?;
        let other = || {
            format!(
                "{} exists and is not a puzzle set with these rules; choose another file",
                self.path.display()
            )
        };
        Ok(set
            .filter(|set| set.variant().shares_wins_in(turns, self.variant))
            .ok_or_else(other)?)
    }

    /// Adds the puzzles to the file, which may have grown during the search. Any that it has by now are dropped.
    fn add(&self, puzzles: &mut Vec<Puzzle>) -> Result<(), Refused> {
        let _lock = ChangeLock::take(self.path);
        let mut set: PuzzleSet = self.read()?;
        let game = self.variant.game();
        let mut present: HashSet<Setup> = HashSet::new();
        for (_, puzzle) in set.puzzles() {
            present.extend(game.images(&game.setup(&puzzle.state)?));
        }
        let found: usize = puzzles.len();
        puzzles.retain(|puzzle| !game.setup(&puzzle.state).is_ok_and(|setup| present.contains(&setup)));
        if puzzles.len() < found {
            note(&format!(
                "{} of them came into the set from elsewhere meanwhile.",
                found - puzzles.len()
            ));
        }
        for puzzle in puzzles.iter() {
            set.put(set.slots().len(), puzzle.clone());
        }
        if !puzzles.is_empty() || !self.path.exists() {
            save(self.path, set.write()?)?;
        }
        note(&format!(
            "{} has {}",
            self.path.display(),
            counted(set.slots().len(), "puzzle")
        ));
        Ok(())
    }
}

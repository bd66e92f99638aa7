//! `check`.

use crate::arguments::commands::CheckFlags;
use crate::error::CommandError;
use crate::input::turns::fitting_variants;
use crate::session::Session;
use crate::terminal::console::{Console, ResultFormat};
use crate::terminal::progress::ProgressLine;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use tablas_catalog::{Catalog, Resolved};
use tablas_files::{Problem, ProblemList, Source, has_extension};
use tablas_jobs::{Effort, ProveRequest, Request};
use tablas_loader::conformance::{self, Coverage};
use tablas_record::{Document, Lesson, PuzzleSet, Token, Transcript, read_game};
use tablas_text::{Message, Say, message};

/// JSON lists no more of one file's problems than this.
const MOST_PROBLEMS: usize = 1_000;

/// What comes between the lines about one file.
const NEXT_LINE: &str = "\n  ";

pub(crate) fn check(session: &Session<'_>, flags: &CheckFlags) -> Result<(), CommandError> {
    let console: &Console = session.console();
    let paths: Vec<PathBuf> = files_to_check(session, &flags.paths);

    let mut json: Vec<Value> = Vec::new();
    let mut passed: Vec<Message> = Vec::new();
    for path in &paths {
        let mut check = FileCheck {
            session,
            flags,
            path,
            warnings: Vec::new(),
        };
        let result: Result<Message, ProblemList> = check.run().map_err(CommandError::into_problems);
        json.push(check.to_json(result.as_ref().err()));

        for warning in check.warnings {
            console.warn(warning);
        }
        match result {
            Ok(summary) => passed.push(Message::joined(": ", [path.message(), summary])),
            Err(problems) => console.note(Message::joined("", [problems.message(), "\n".message()])),
        }
    }

    if console.format() == ResultFormat::Json || !passed.is_empty() {
        console.result(json.into(), Message::joined("\n", &passed))?;
    }
    match (paths.len() - passed.len(), paths.as_slice()) {
        (0, _) => Ok(()),
        (_, [only]) => Err(CommandError::FileFailed { path: only.clone() }),
        (failed, _) => Err(CommandError::FilesFailed {
            failed,
            count: paths.len(),
        }),
    }
}

/// Each path, or the TOML files in it. A folder that has none stays, to be refused.
fn files_to_check(session: &Session<'_>, paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = Vec::new();
    for path in paths {
        let inside: Vec<PathBuf> = session.store().files_in(path, "toml");
        if inside.is_empty() {
            files.push(path.clone());
        } else {
            files.extend(inside);
        }
    }
    files
}

/// The checking of one file. Each kind's method gives what the file is, or all its problems.
struct FileCheck<'a> {
    session: &'a Session<'a>,
    flags: &'a CheckFlags,
    path: &'a Path,
    /// What does not make it fail.
    warnings: Vec<Problem>,
}

impl FileCheck<'_> {
    fn run(&mut self) -> Result<Message, CommandError> {
        if has_extension(self.path, std::env::consts::DLL_EXTENSION) {
            return self.library();
        }
        if self.session.store().is_folder(self.path) {
            return Err(CommandError::EmptyFolder {
                path: self.path.to_owned(),
            });
        }
        let (kind, source) = Document::read(self.session.store(), self.path)?;
        match kind {
            Document::Variant => self.variant(&source),
            Document::Game => self.game(&source),
            Document::Puzzles => self.puzzles(&source),
            Document::Lesson => self.lesson(&source),
            Document::Transcript => self.transcript(&source),
        }
    }

    fn variant(&mut self, source: &Source) -> Result<Message, CommandError> {
        let resolved: Resolved = self.session.catalog().resolve_source(self.path, source);
        self.warnings.extend_from_slice(resolved.warnings());
        let variant = resolved.into_result()?;
        Ok(message!("check-sound-variant", variant = variant.name()))
    }

    fn game(&self, source: &Source) -> Result<Message, CommandError> {
        let (record, problems) = read_game(self.session.catalog(), source)?;
        refuse_any(problems)?;
        let count: usize = record
            .tokens()
            .iter()
            .filter(|token| matches!(token, Token::Turn(_)))
            .count();
        Ok(message!("check-sound-game", variant = record.variant().name(), count))
    }

    fn puzzles(&self, source: &Source) -> Result<Message, CommandError> {
        let set = PuzzleSet::read(self.session.catalog(), source)?;
        let summary: Message = message!(
            "check-sound-puzzles",
            variant = set.variant().name(),
            count = set.slots().len()
        );
        let damage = set.problems();

        let unproven: Vec<Problem> = self.session.run_with_progress(Request::ProvePuzzles(ProveRequest {
            set: set.into(),
            effort: Effort {
                time: Some(self.flags.time),
                ..self.flags.work.effort()
            },
        }))?;
        refuse_any(damage.into_iter().chain(unproven))?;
        Ok(summary)
    }

    fn lesson(&self, source: &Source) -> Result<Message, CommandError> {
        let (lesson, warnings) = Lesson::read(self.session.catalog(), source)?;
        refuse_any(warnings)?;
        let count: usize = lesson.steps().len();
        Ok(message!("check-sound-lesson", variant = lesson.variant().name(), count))
    }

    /// Each game must be a whole game of some variant.
    fn transcript(&self, source: &Source) -> Result<Message, CommandError> {
        let catalog: &Catalog = self.session.catalog();
        let games: Vec<Transcript> = Transcript::read_all(source)?;
        let mut lines: Vec<Message> = vec![message!("check-record", count = games.len())];
        for (index, game) in games.iter().enumerate() {
            let number: usize = index + 1;
            if let Some(fits) = fitting_variants(catalog, game) {
                lines.push(message!("check-record-game", number, fits));
            } else if let Some(problem) = nearest_miss(catalog, game, number) {
                return Err(problem.into());
            } else if games.len() > 1 {
                return Err(Problem::new(message!("check-game-fits-nothing", name = source.name, number)).into());
            } else {
                return Err(Problem::new(message!("check-unknown-file", name = source.name)).into());
            }
        }
        Ok(Message::joined(NEXT_LINE, lines))
    }

    fn library(&self) -> Result<Message, CommandError> {
        let plugin = self
            .session
            .catalog()
            .plugins()
            .load_one(self.path)
            .map_err(Problem::new)?;
        let line = ProgressLine::start(self.session.console().language());
        let show = |done: usize, count: usize| line.show(message!("check-trying-options", number = done + 1, count));
        match conformance::check_plugin(&plugin, self.flags.work.seed, &show) {
            Ok(coverage) => Ok(coverage_message(&plugin.manifest().id, &coverage)),
            Err(breach) => Err(Problem::new(Message::joined(": ", [self.path.message(), breach.message()])).into()),
        }
    }

    fn to_json(&self, problems: Option<&ProblemList>) -> Value {
        json!({
            "path": self.path.to_string_lossy(),
            "ok": problems.is_none(),
            "problems": problems_json(problems.map_or(&[], |problems| problems)),
            "warnings": problems_json(&self.warnings),
        })
    }
}

/// Other commands pass over a stray line, but a file that has one is not sound.
fn refuse_any(problems: impl IntoIterator<Item = Problem>) -> Result<(), ProblemList> {
    let errors: ProblemList = problems.into_iter().map(Problem::into_error).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Where a game goes wrong in the variant that gets furthest with it, if any gets past its first turn.
fn nearest_miss(catalog: &Catalog, game: &Transcript, number: usize) -> Option<Problem> {
    let replay = game.closest(catalog).filter(|replay| replay.played() > 0)?;
    let help: Message = message!("check-nearest-variant", number, id = replay.record().variant().id());
    Some(replay.problem()?.clone().help(help))
}

fn coverage_message(id: &str, coverage: &Coverage) -> Message {
    let mut lines: Vec<Message> = vec![message!("check-plugin-conforms", id, count = coverage.positions())];
    if let Some(example) = coverage.refused().first() {
        lines.push(message!(
            "check-plugin-refuses",
            count = coverage.refused().len(),
            example
        ));
    }
    let endings: Vec<&str> = coverage.endings_not_reached();
    if !endings.is_empty() {
        lines.push(message!("check-plugin-untested", endings));
    }
    Message::joined(NEXT_LINE, lines)
}

fn problems_json(problems: &[Problem]) -> Value {
    let one = |problem: &Problem| json!({ "message": problem.message().to_string(), "line": problem.line() });
    problems.iter().take(MOST_PROBLEMS).map(one).collect()
}

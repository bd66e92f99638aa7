//! `check`.

use crate::arguments::Check;
use crate::output::{Output, Refused, note, warn};
use crate::play::fitting_in_words;
use crate::position::{table_for_set, warn_of_damage};
use crate::progress::Progress;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tablas_catalog::{Catalog, Resolved};
use tablas_engine::Solver;
use tablas_engine::puzzles::{self, Checked};
use tablas_files::{Problem, Source, counted, files_in, report};
use tablas_loader::conformance::{self, Coverage};
use tablas_record::{Document, PuzzleSet, Replay, Token, Transcript, read_game};

pub(crate) fn check(catalog: &Catalog, arguments: &Check, out: Output) -> Result<(), Refused> {
    let expand = |path: &PathBuf| {
        Some(files_in(path, "toml"))
            .filter(|files| !files.is_empty())
            .unwrap_or(vec![path.clone()])
    };
    let paths: Vec<PathBuf> = arguments.paths.iter().flat_map(expand).collect();
    let (mut json, mut text, mut failed) = (Vec::new(), String::new(), 0);
    for path in &paths {
        let mut warnings: Vec<Problem> = Vec::new();
        let result = check_file(catalog, path, arguments, &mut warnings);
        warnings.iter().cloned().for_each(warn);
        match &result {
            Ok(summary) => text += &format!("{}: {summary}\n", path.display()),
            Err(problems) => {
                note(&(report(problems) + "\n"));
                failed += 1;
            }
        }
        let problems: &[Problem] = result.as_ref().err().map_or(&[], Vec::as_slice);
        json.push(json!({
            "path": path.to_string_lossy(), "ok": result.is_ok(),
            "problems": in_json(problems), "warnings": in_json(&warnings),
        }));
    }
    if out.json || !text.is_empty() {
        out.result(json.into(), || text)?;
    }
    match (failed, &paths[..]) {
        (0, _) => Ok(()),
        (_, [only]) => Err(format!("{} did not pass", only.display()).into()),
        _ => Err(format!("{failed} of {} files did not pass", paths.len()).into()),
    }
}

fn in_json(problems: &[Problem]) -> Value {
    problems
        .iter()
        .take(1000)
        .map(|problem| json!({ "message": problem.message().to_string(), "line": problem.line() }))
        .collect()
}

/// What the file is, or all its problems. What does not make it fail goes to `warnings`.
fn check_file(
    catalog: &Catalog,
    path: &Path,
    arguments: &Check,
    warnings: &mut Vec<Problem>,
) -> Result<String, Vec<Problem>> {
    let alone = |why: String| vec![Problem::from(why)];
    if path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(std::env::consts::DLL_EXTENSION))
    {
        return check_library(catalog, path, arguments).map_err(alone);
    }
    if path.is_dir() {
        return Err(alone(format!(
            "the folder {} holds no .toml file to check",
            path.display()
        )));
    }
    let (kind, source) = Document::read(&tablas_files::Disk, path).map_err(|problem| vec![problem])?;
    let (summary, problems) = match kind {
        Document::Variant => {
            let resolved: Resolved = catalog.resolve_source(path, &source);
            warnings.extend_from_slice(resolved.warnings());
            (
                format!(
                    "a sound variant, {}",
                    resolved
                        .into_result()
                        .map_err(tablas_files::ProblemList::into_vec)?
                        .name()
                        .original()
                ),
                Vec::new(),
            )
        }
        Document::Transcript => return check_transcript(catalog, &source).map_err(|problem| vec![problem]),
        Document::Game => {
            let (record, problems) = read_game(catalog, &source).map_err(tablas_files::ProblemList::into_vec)?;
            let turns = record
                .tokens()
                .iter()
                .filter(|token| matches!(token, Token::Turn(_)))
                .count();
            (
                format!(
                    "a sound game of {}, with {}",
                    record.variant().name().original(),
                    counted(turns, "turn")
                ),
                problems,
            )
        }
        Document::Puzzles => {
            let set = PuzzleSet::read(catalog, &source).map_err(tablas_files::ProblemList::into_vec)?;
            let mut problems: Vec<Problem> = set.problems();
            problems.extend(unproven_claims(catalog, &set, arguments));
            (
                format!(
                    "{} of {}, proven",
                    counted(set.slots().len(), "puzzle"),
                    set.variant().name().original()
                ),
                problems,
            )
        }
    };
    // Other commands pass over a stray line, but a file that has one is not sound.
    if problems.is_empty() {
        Ok(summary)
    } else {
        Err(problems.into_iter().map(Problem::into_error).collect())
    }
}

/// Each game must be a whole game of some variant.
fn check_transcript(catalog: &Catalog, source: &Source) -> Result<String, Problem> {
    let games: Vec<Transcript> = Transcript::read_all(source)?;
    let mut lines: Vec<String> = vec![format!("a record of {}", counted(games.len(), "game"))];
    for (number, game) in (1..).zip(&games) {
        let Some(fits) = fitting_in_words(catalog, game) else {
            let closest: Option<Replay> = game.closest(catalog).filter(|replay| replay.played() > 0);
            let found = closest
                .as_ref()
                .and_then(|replay| Some((replay.problem()?, replay.record().variant().id())));
            return Err(match found {
                Some((problem, id)) => problem
                    .clone()
                    .help(format!("game {number} fits no variant; `{id}` gets furthest")),
                None if games.len() > 1 => format!("{}: game {number} fits no variant", source.name).into(),
                None => format!(
                    "{} is no file of Tablas, and no game of any variant in the menu",
                    source.name
                )
                .into(),
            });
        };
        lines.push(format!("game {number}: {fits}"));
    }
    Ok(lines.join("\n  "))
}

fn check_library(catalog: &Catalog, path: &Path, arguments: &Check) -> Result<String, String> {
    let plugin = catalog.plugins().load_one(path)?;
    let progress = Progress::new();
    let show = |done: usize, all: usize| progress.show(format!("trying set {} of {all} of the options", done + 1));
    let coverage: Coverage = conformance::check_plugin(&plugin, arguments.work.seed, &show)
        .map_err(|found| format!("{}: {found}", path.display()))?;
    let mut summary = format!(
        "the plugin `{}` conforms in {} positions",
        plugin.manifest().id,
        coverage.positions()
    );
    if let Some(first) = coverage.refused().first().map(tablas_text::Say::message) {
        summary += &format!(
            "\n  it refuses {} of options, such as {first}",
            counted(coverage.refused().len(), "set")
        );
    }
    let unreached: Vec<&str> = coverage.endings_not_reached();
    if !unreached.is_empty() {
        summary += &format!(
            "\n  no game came to these endings, so they are untested: {}",
            unreached.join(", ")
        );
    }
    Ok(summary)
}

/// A problem for each puzzle that is false, or was not proven in time.
fn unproven_claims(catalog: &Catalog, set: &PuzzleSet, arguments: &Check) -> Vec<Problem> {
    let table = table_for_set(catalog, set);
    let solver: Solver = match Solver::new(table.clone(), 64) {
        Ok(solver) => solver,
        Err(error) => return vec![error.to_string().into()],
    };
    let progress = Progress::new();
    let mut problems: Vec<Problem> = Vec::new();
    for (index, puzzle) in set.puzzles() {
        progress.show(format!("proving puzzle {} of {}", index + 1, set.slots().len()));
        let limits = arguments.work.limits(Some(arguments.time));
        match puzzles::check(&solver, set.variant(), puzzle, &limits) {
            Ok(Checked::Proven(_)) => {}
            Ok(Checked::NotProven) => problems.push(not_proven(set, index, arguments.time)),
            Ok(Checked::Refuted(refutation)) => {
                let (Ok(why) | Err(why)) = puzzles::describe_refutation(set.variant(), puzzle, &refutation);
                problems.push(set.slots()[index].problem(index, &why));
            }
            Err(error) => problems.push(set.slots()[index].problem(index, error.to_string())),
        }
    }
    warn_of_damage(table.as_ref());
    problems
}

/// The problem of a puzzle whose proof ran out of time.
pub(crate) fn not_proven(set: &PuzzleSet, index: usize, time: Duration) -> Problem {
    let message = format!("not proven: the time ran out after {} s", time.as_secs_f64());
    set.slots()[index]
        .problem(index, &message)
        .help("check its `turns`, or allow more with --time".to_owned())
}

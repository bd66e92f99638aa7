//! From `V`, `--set`, `--position` and `--play` to a game; and `moves`, which shows it.

use crate::arguments::{Arguments, At, Changes, Window};
use crate::output::{Output, Refused, note, only_warnings, warn};
use crate::play::{first_game, fitting_in_words, play};
use crate::text_board::text_board;
use clap::CommandFactory;
use clap::error::ErrorKind;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_engine::tables::PerfectPlay;
use tablas_files::{Problem, Source, check_writable, did_you_mean, is_same_file};
use tablas_loader::Refusal;
use tablas_record::{Document, Outcome, PuzzleSet, Record, Transcript, read_game};
use tablas_rules::Player;

impl At {
    /// The file that `V` names, if it is anything but a variant.
    pub fn document(&self, catalog: &Catalog) -> Result<Option<(Document, Source)>, Problem> {
        let Some(path) = self.file(catalog) else {
            return Ok(None);
        };
        Ok(Some(Document::read(&tablas_files::Disk, path)?).filter(|(kind, _)| *kind != Document::Variant))
    }

    /// The file that `V` names, unless it is an id.
    fn file(&self, catalog: &Catalog) -> Option<&Path> {
        Some(Path::new(&self.variant)).filter(|path| catalog.item(&self.variant).is_none() && path.is_file())
    }

    /// Refuses, before any work is done, an output that cannot be written or is the file that `V` names.
    pub fn check_output(&self, catalog: &Catalog, output: &Path) -> Result<(), Refused> {
        if self.file(catalog).is_some_and(|input| is_same_file(input, output)) {
            return Err(format!("{} is the input too; write to another file", output.display()).into());
        }
        Ok(check_writable(output)?)
    }

    pub fn record(&self, catalog: &Catalog) -> Result<Record, Refused> {
        self.record_with(catalog, |variant| variant)
    }

    /// For the commands that ignore the host's draws.
    pub fn record_without_draws(&self, catalog: &Catalog) -> Result<Record, Refused> {
        self.record_with(catalog, |variant| Arc::new(variant.without_draws()))
    }

    /// The variant that `V` and `--set` make, whatever becomes of the turns of `--play` under its draws.
    pub fn variant_with_draws(&self, catalog: &Catalog) -> Result<Arc<Variant>, Refused> {
        let unplayed = At {
            variant: self.variant.clone(),
            changes: Changes {
                play: None,
                ..self.changes.clone()
            },
        };
        Ok(unplayed.record(catalog)?.variant().clone())
    }

    fn record_with(&self, catalog: &Catalog, adjust: impl Fn(Arc<Variant>) -> Arc<Variant>) -> Result<Record, Refused> {
        let Changes {
            set,
            position,
            play: turns,
        } = &self.changes;
        let mut record: Record = match self.document(catalog)? {
            Some((Document::Game, source)) if set.is_empty() => {
                let (record, problems) = read_game(catalog, &source)?;
                only_warnings(problems)?;
                record
            }
            Some((Document::Transcript, source)) => {
                let variant: Arc<Variant> = self.open_variant(catalog, &self.variant_named_in(catalog, &source)?)?;
                first_game(
                    catalog,
                    &Record::new(adjust(variant.clone()), variant.start().clone())?,
                    &source,
                )?
            }
            Some(_) => return Err(format!("{} carries its own rules; name a variant instead", self.variant).into()),
            None => {
                let variant: Arc<Variant> = self.open_variant(catalog, &self.variant)?;
                Record::new(adjust(variant.clone()), variant.start().clone())?
            }
        };
        if let Some(text) = position {
            let unfit = |refusal: Refusal| -> Vec<Problem> {
                refusal
                    .faults()
                    .iter()
                    .map(|fault| format!("the position does not fit: {}", fault.message).into())
                    .collect()
            };
            record = Record::new(
                record.variant().clone(),
                record.variant().game().read_state(text).map_err(unfit)?,
            )?;
        }
        let Some(turns) = turns else { return Ok(record) };
        let played: Record = play(catalog, &record, turns)?;
        if position.is_some() && played.node(Record::START).turn().after != *record.state() {
            return Err("--position and --play give different starts; leave --position out"
                .to_owned()
                .into());
        }
        Ok(played)
    }

    fn open_variant(&self, catalog: &Catalog, name: &str) -> Result<Arc<Variant>, Refused> {
        let Changes { set, position, .. } = &self.changes;
        let mut resolved: Resolved = catalog.open_resolved(name, set, None)?;
        // With a position of its own, it does not matter whether the variant's start fits the new options.
        if resolved.result().is_err() && position.is_some() && !set.is_empty() {
            resolved = catalog.open_resolved(name, set, Some(""))?;
        }
        resolved.warnings().iter().cloned().for_each(warn);
        Ok(resolved.into_result()?)
    }

    /// The id of the variant that a transcript names. Without one, it cannot stand for a variant.
    fn variant_named_in(&self, catalog: &Catalog, source: &Source) -> Result<String, Problem> {
        let games: Vec<Transcript> = Transcript::read_all(source)?;
        let named: Option<Arc<Variant>> = games.first().and_then(|first| first.named_variant(catalog));
        named.map(|variant| variant.id().to_owned()).ok_or_else(|| {
            Problem::from(format!(
                "{} is no variant, and does not name the one that it is a game of",
                self.variant
            ))
            .help("name the variant, and give the text of the file to --play".to_owned())
            .help(games.first().and_then(|first| fitting_in_words(catalog, first)))
        })
    }
}

/// The table that serves the game, if there is one that can be used.
pub(crate) fn table_for(catalog: &Catalog, record: &Record) -> Option<Arc<PerfectPlay>> {
    find_table(catalog, record.variant(), record.state())
}

/// The table that serves a set's puzzles, if there is one that can be used.
pub(crate) fn table_for_set(catalog: &Catalog, set: &PuzzleSet) -> Option<Arc<PerfectPlay>> {
    let (_, first) = set.puzzles().next()?;
    find_table(catalog, set.variant(), &first.state)
}

fn find_table(catalog: &Catalog, variant: &Variant, state: &[u64]) -> Option<Arc<PerfectPlay>> {
    PerfectPlay::find(&catalog.folders().tables(), variant, state)
        .map_err(|why| note(&format!("warning: {why}")))
        .ok()?
}

/// Says so if a look-up met damage, in which case a search gave the answer.
pub(crate) fn warn_of_damage(table: Option<&Arc<PerfectPlay>>) {
    if let Some(why) = table.and_then(|table| table.damage_in_words()) {
        note(&format!("warning: {why}"));
    }
}

/// The file or the game that the window is asked to open.
pub(crate) fn for_window(
    catalog: &Catalog,
    Window { file, variant, changes }: Window,
) -> Result<(Option<PathBuf>, Option<Record>), Refused> {
    let changed = !changes.is_empty();
    let named = file.as_ref().map(|file| file.to_string_lossy().into_owned());
    if let Some(name) = named
        .as_ref()
        .filter(|name| !Path::new(name).exists() && catalog.item(name).is_none())
    {
        if name.contains(['.', '/', '\\']) {
            return Err(format!("there is no file {name}").into());
        }
        let mut usage = Arguments::command();
        let guess = did_you_mean(name, usage.get_subcommands().map(clap::Command::get_name))
            .map(|word| word.to_string())
            .unwrap_or_default();
        usage
            .error(
                ErrorKind::InvalidSubcommand,
                format!("`{name}` is no command, variant or file\n{guess}"),
            )
            .exit();
    }
    let is_file = file.as_ref().is_some_and(|file| file.exists());
    match (named, variant) {
        (Some(_), Some(_)) => Arguments::command()
            .error(ErrorKind::ArgumentConflict, "give a file or --variant, not both")
            .exit(),
        (_, None) if !changed && (is_file || file.is_none()) => Ok((file, None)),
        (named, variant) => {
            let first = || catalog.items().next().map(|(item, _)| item.id().to_owned());
            let variant = named.or(variant).or_else(first).unwrap_or_default();
            Ok((None, Some(At { variant, changes }.record(catalog)?)))
        }
    }
}

/// Null, or `{"winner", "reason"}`.
pub(crate) fn outcome_json(outcome: Option<&Outcome>) -> serde_json::Value {
    json!(outcome.map(|outcome| json!({ "winner": outcome.winner().map(Player::id), "reason": outcome.reason_id() })))
}

pub(crate) fn moves(catalog: &Catalog, at: &At, out: Output) -> Result<(), Refused> {
    let record = at.record(catalog)?;
    let (game, state, outcome) = (record.variant().game(), record.state(), record.here().outcome());
    let (setup, position) = (game.setup(state)?, game.write_state(state)?);
    let turns = if outcome.is_some() {
        Vec::new()
    } else {
        game.turns(state)?
    };
    let mut names = turns
        .iter()
        .map(|turn| game.write_turn(state, &turn.steps))
        .collect::<Result<Vec<_>, _>>()?;
    names.sort();
    let ending = outcome_json(outcome);
    out.result(
        json!({ "position": position, "to_move": setup.mover.id(), "turns": names, "outcome": ending }),
        || {
            let standing = outcome.as_ref().map_or(
                format!(
                    "{} to move, with {}:",
                    setup.mover,
                    tablas_files::counted(names.len(), "turn")
                ),
                |end| format!("{}.", end.message(record.variant())),
            );
            let lines: Vec<String> = names.chunks(8).map(|names| names.join(" ")).collect();
            format!(
                "{}\n{position}\n{standing}\n{}",
                text_board(record.variant(), &setup),
                lines.join("\n")
            )
        },
    )
}

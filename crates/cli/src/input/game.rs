//! From `V`, `--set`, `--position` and `--play` to a game.

use crate::arguments::shared::{ChangeFlags, GameFlags};
use crate::error::CommandError;
use crate::input::turns::{TurnReader, fitting_variants};
use crate::terminal::console::Console;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_files::{Problem, ProblemList, Source};
use tablas_loader::State;
use tablas_record::{Document, Record, Transcript, read_game};
use tablas_text::message;

/// Whether the host's draws can end the turns that are played.
#[derive(Clone, Copy)]
enum DrawRules {
    Kept,
    Ignored,
}

/// The game that a command's flags name, before it is read.
pub(crate) struct NamedGame<'a> {
    catalog: &'a Catalog,
    console: &'a Console,
    name: &'a str,
    changes: &'a ChangeFlags,
}

impl<'a> NamedGame<'a> {
    pub fn new(catalog: &'a Catalog, console: &'a Console, flags: &'a GameFlags) -> NamedGame<'a> {
        NamedGame {
            catalog,
            console,
            name: &flags.variant,
            changes: &flags.changes,
        }
    }

    /// The file that `V` names, unless it is an id. No output may replace it.
    pub fn sources(&self) -> Vec<PathBuf> {
        Vec::from_iter(self.file().map(Path::to_owned))
    }

    fn file(&self) -> Option<&Path> {
        let path = Path::new(self.name);
        let is_id: bool = self.catalog.item(self.name).is_some();
        (!is_id && self.catalog.store().is_file(path)).then_some(path)
    }

    /// The file that `V` names, if it is anything but a variant.
    pub fn document(&self) -> Result<Option<(Document, Source)>, CommandError> {
        let Some(path) = self.file() else {
            return Ok(None);
        };
        match Document::read(&**self.catalog.store(), path)? {
            (Document::Variant, _) => Ok(None),
            document => Ok(Some(document)),
        }
    }

    /// The game, with its cursor after all that is played.
    pub fn record(&self) -> Result<Record, CommandError> {
        self.play(self.before_play(DrawRules::Kept)?)
    }

    /// For the commands that ignore the host's draws.
    pub fn record_without_draws(&self) -> Result<Record, CommandError> {
        self.play(self.before_play(DrawRules::Ignored)?)
    }

    /// The variant that `V` and `--set` make, whatever becomes of the turns of `--play` under its draws.
    pub fn variant(&self) -> Result<Arc<Variant>, CommandError> {
        Ok(self.before_play(DrawRules::Kept)?.variant().clone())
    }

    /// The options that `--set` and the variant's files give a value.
    pub fn stated_options(&self) -> Result<Vec<String>, CommandError> {
        let name: String = match self.document()? {
            None => self.name.to_owned(),
            Some((Document::Transcript, source)) => self.variant_named_in(&source)?,
            Some(_) => return Ok(Vec::new()),
        };
        Ok(tablas_jobs::stated_options(&self.resolve(&name)?))
    }

    fn before_play(&self, draws: DrawRules) -> Result<Record, CommandError> {
        let named: Record = self.as_named(draws)?;
        match &self.changes.position {
            Some(text) => Ok(Record::new(
                named.variant().clone(),
                read_position(named.variant(), text)?,
            )?),
            None => Ok(named),
        }
    }

    /// The game that `V` and `--set` make.
    fn as_named(&self, draws: DrawRules) -> Result<Record, CommandError> {
        match self.document()? {
            None => self.new_game(self.name, draws),
            Some((Document::Game, source)) if self.changes.set.is_empty() => {
                let (record, problems) = read_game(self.catalog, &source)?;
                self.console.warn_or_refuse(&problems)?;
                Ok(record)
            }
            Some((Document::Transcript, source)) => {
                let start: Record = self.new_game(&self.variant_named_in(&source)?, draws)?;
                self.turn_reader(&start).first_game(&source)
            }
            Some(_) => Err(CommandError::HasOwnRules {
                name: self.name.to_owned(),
            }),
        }
    }

    fn play(&self, start: Record) -> Result<Record, CommandError> {
        let Some(text) = &self.changes.play else {
            return Ok(start);
        };
        let played: Record = self.turn_reader(&start).play(text)?;
        if self.changes.position.is_some() && played.start().state() != start.state() {
            return Err(CommandError::TwoStarts);
        }
        Ok(played)
    }

    fn turn_reader<'b>(&'b self, base: &'b Record) -> TurnReader<'b> {
        TurnReader::new(self.catalog, self.console, base)
    }

    fn new_game(&self, variant_name: &str, draws: DrawRules) -> Result<Record, CommandError> {
        let resolved: Resolved = self.resolve(variant_name)?;
        for warning in resolved.warnings() {
            self.console.warn(warning.clone());
        }
        let variant: Arc<Variant> = match draws {
            DrawRules::Kept => resolved.into_result()?,
            DrawRules::Ignored => Arc::new(resolved.into_result()?.without_draws()),
        };
        Ok(Record::at_start(&variant)?)
    }

    fn resolve(&self, variant_name: &str) -> Result<Resolved, CommandError> {
        let ChangeFlags { set, position, .. } = self.changes;
        let resolved: Resolved = self.catalog.open_resolved(variant_name, set, None)?;
        // With a position of its own, it does not matter whether the variant's start fits the new options.
        if resolved.variant().is_none() && position.is_some() && !set.is_empty() {
            return Ok(self.catalog.open_resolved(variant_name, set, Some(""))?);
        }
        Ok(resolved)
    }

    /// The id of the variant that a transcript names. Without one, it cannot stand for a variant.
    fn variant_named_in(&self, source: &Source) -> Result<String, CommandError> {
        let games: Vec<Transcript> = Transcript::read_all(source)?;
        let first: Option<&Transcript> = games.first();
        if let Some(variant) = first.and_then(|game| game.named_variant(self.catalog)) {
            return Ok(variant.id().to_owned());
        }
        let problem = Problem::new(message!("cli-names-no-variant", name = self.name))
            .help(message!("cli-names-no-variant-help"))
            .help(first.and_then(|game| fitting_variants(self.catalog, game)));
        Err(problem.into())
    }
}

fn read_position(variant: &Variant, text: &str) -> Result<State, ProblemList> {
    variant.game().read_state(text).map_err(|refusal| {
        let unfit = |fault| Problem::new(message!("cli-position-unfit", fault));
        refusal.faults().into_iter().map(unfit).collect()
    })
}

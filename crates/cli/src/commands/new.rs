//! `new`.

use crate::arguments::commands::NewFlags;
use crate::arguments::shared::{ChangeFlags, GameFlags};
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use tablas_catalog::{Catalog, Resolved, Variant, edit_name, fill_in, template};
use tablas_files::{Problem, Source};
use tablas_loader::Failure;
use tablas_record::Record;
use tablas_rules::OptionValue;
use tablas_text::{Language, Translated, message};

/// What `--from` names.
enum Parentage {
    /// A variant, by the id or the path that the new one extends.
    Extends(String),
    /// A game, whose rules are in no file that could be extended.
    Game,
}

pub(crate) fn new(session: &Session<'_>, flags: &NewFlags) -> Result<(), CommandError> {
    let from = GameFlags {
        variant: flags.from.clone(),
        changes: flags.changes.clone(),
    };
    let game: NamedGame<'_> = session.game(&from);
    let record: Record = game.record()?;
    let path: PathBuf = match &flags.output {
        Some(path) => path.clone(),
        None => session.catalog().path_for_new(&flags.id)?,
    };
    let parentage: Parentage = parentage(session, &game, &flags.from)?;
    let mut text: String = file_text(session, flags, &path, &record, &parentage)?;
    if flags.spell_out {
        let source = Source::new(&flags.id, &text);
        let variant = session.catalog().resolve_source(&path, &source).into_result()?;
        text = session
            .catalog()
            .spell_out(&variant, session.console().language())
            .map_err(Problem::new)?;
    }

    // A variant that would be broken is not written.
    let source = Source::new(&flags.id, &text);
    session.catalog().resolve_source(&path, &source).into_result()?;
    session.store().save_new(&path, text)?;

    let json: Value = json!({ "id": flags.id, "path": path.to_string_lossy() });
    session.console().result(json, message!("export-written", path))
}

fn parentage(session: &Session<'_>, game: &NamedGame<'_>, from: &str) -> Result<Parentage, CommandError> {
    if let Some(item) = session.catalog().item(from) {
        return Ok(Parentage::Extends(item.id().to_owned()));
    }
    if game.document()?.is_some() {
        return Ok(Parentage::Game);
    }
    match std::path::absolute(from) {
        Ok(path) => Ok(Parentage::Extends(path.display().to_string())),
        Err(error) => Err(CommandError::BadPath {
            path: from.into(),
            reason: error.into(),
        }),
    }
}

fn file_text(
    session: &Session<'_>,
    flags: &NewFlags,
    path: &Path,
    record: &Record,
    parentage: &Parentage,
) -> Result<String, CommandError> {
    let catalog: &Catalog = session.catalog();
    let language: Language = session.console().language();
    let parent: &Variant = record.variant();
    let mut text: String = match parentage {
        Parentage::Extends(extends) => template(&flags.id, parent, extends, language),
        Parentage::Game => edit_name(&parent.export(), &Translated::new(flags.id.clone()))?,
    };
    for (name, _) in &flags.changes.set {
        let option: &str = name.split('.').next().unwrap_or(name);
        let so_far: Resolved = catalog.resolve_source(path, &Source::new(&flags.id, &text));
        text = match so_far.rules().cloned() {
            Some(mut stated) if stated.is_nested(option) => stated.edit(&text, parent.game().options())?,
            _ => fill_in(&text, &format!("rules.{name}"), parent.game().options().0.get(name))?,
        };
    }
    if let Some(position) = own_start(record, &flags.changes, parentage)? {
        text = fill_in(&text, "start.position", Some(&OptionValue::Text(position)))?;
    }
    Ok(text)
}

/// The position that the new variant starts from, unless it keeps its parent's.
fn own_start(record: &Record, changes: &ChangeFlags, parentage: &Parentage) -> Result<Option<String>, Failure> {
    let is_moved: bool = changes.position.is_some() || changes.play.is_some();
    let is_over: bool = record.here().turn().status.mover().is_none();
    match parentage {
        Parentage::Extends(_) if !is_moved => Ok(None),
        // A game that is over has no position to start from, and gives its rules alone.
        Parentage::Game if is_over && changes.is_empty() => Ok(None),
        _ => record.variant().game().write_state(record.state()).map(Some),
    }
}

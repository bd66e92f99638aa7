//! No command: what the window is opened on.

use crate::arguments::program::{Arguments, WindowFlags, exit_with_usage};
use crate::arguments::shared::GameFlags;
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::terminal::console::Console;
use clap::CommandFactory;
use clap::error::ErrorKind;
use std::path::{Path, PathBuf};
use tablas_catalog::Catalog;
use tablas_files::did_you_mean;
use tablas_record::Record;

/// A file to open, a game to begin with, or neither.
#[derive(Default)]
pub(crate) struct FirstView {
    pub file: Option<PathBuf>,
    pub game: Option<Record>,
}

pub(crate) fn first_view(catalog: &Catalog, console: &Console, flags: &WindowFlags) -> Result<FirstView, CommandError> {
    if flags.is_empty() {
        return Ok(FirstView::default());
    }
    if let Some(file) = &flags.file {
        let exists: bool = catalog.store().exists(file);
        if !exists && catalog.item(&file.to_string_lossy()).is_none() {
            return Err(unknown_word(file));
        }
        if flags.variant.is_some() {
            exit_with_usage(ErrorKind::ArgumentConflict, "give a file or --variant, not both");
        }
        if exists && flags.changes.is_empty() {
            return Ok(FirstView {
                file: Some(file.clone()),
                game: None,
            });
        }
    }

    let game = GameFlags {
        variant: variant_name(catalog, flags),
        changes: flags.changes.clone(),
    };
    Ok(FirstView {
        file: None,
        game: Some(NamedGame::new(catalog, console, &game).record()?),
    })
}

/// What stands for `V`: the file, `--variant`, or else the first variant of the menu.
fn variant_name(catalog: &Catalog, flags: &WindowFlags) -> String {
    if let Some(file) = &flags.file {
        return file.to_string_lossy().into_owned();
    }
    if let Some(variant) = &flags.variant {
        return variant.clone();
    }
    let first: Option<&str> = catalog.items().next().map(|(item, _)| item.id());
    first.unwrap_or_default().to_owned()
}

/// A missing file is refused input. A bare word is more likely a misspelt command, which is a wrong call.
fn unknown_word(word: &Path) -> CommandError {
    let name = word.to_string_lossy();
    if name.contains(['.', '/', '\\']) {
        return CommandError::NoSuchFile { path: word.to_owned() };
    }

    let usage: clap::Command = Arguments::command();
    let commands = usage.get_subcommands().map(clap::Command::get_name);
    let mut complaint: String = format!("`{name}` is not a command, a variant or a file\n");
    if let Some(suggestion) = did_you_mean(&name, commands) {
        complaint += &suggestion.to_string();
    }
    exit_with_usage(ErrorKind::InvalidSubcommand, &complaint)
}

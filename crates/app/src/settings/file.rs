//! Reading and writing the settings file.

use super::values::Settings;
use crate::error::AppError;
use std::path::PathBuf;
use tablas_catalog::Catalog;
use tablas_files::Source;
use tablas_record::MOST_MEGABYTES;
use tablas_text::{Message, Say, message};

/// A file that cannot be read is moved to the trash, so that saving does not overwrite it.
pub(super) fn load(catalog: &Catalog) -> Result<Settings, AppError> {
    read(catalog).map_err(|error| AppError::SettingsUnreadable {
        reason: error.headline(),
        whereabouts: move_to_trash(catalog),
    })
}

/// Saves them together with the puzzles that another window has solved meanwhile, and gives what was saved.
pub(super) fn save(mut settings: Settings, catalog: &Catalog) -> Result<Settings, AppError> {
    settings.add_solved_of(load(catalog).unwrap_or_default());
    let text: String = toml::to_string_pretty(&settings)?;
    catalog.store().save(&catalog.folders().settings(), text)?;
    Ok(settings)
}

fn read(catalog: &Catalog) -> Result<Settings, AppError> {
    let path: PathBuf = catalog.folders().settings();
    if !catalog.store().exists(&path) {
        return Ok(Settings::default());
    }
    let source: Source = catalog.store().read_source(&path, MOST_MEGABYTES)?;
    let settings: Settings = toml::from_str(&source.text)?;
    if settings.is_of_later_version() {
        return Err(AppError::LaterVersion);
    }
    Ok(settings)
}

/// Says where the file is now.
fn move_to_trash(catalog: &Catalog) -> Message {
    match catalog.trash(&catalog.folders().settings()) {
        Ok(trashed) => message!("app-file-is-now", path = trashed.place()),
        Err(error) => error.message(),
    }
}

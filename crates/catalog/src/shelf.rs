//! Saving, renaming and deleting the user's own variants.

use crate::authoring::edit;
use crate::catalog::{Catalog, Item, is_path};
use crate::layer::MOST_MEGABYTES;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use tablas_files::{SaveError, Source, files_in, folder_of, is_same_file, save, transfer, unused_path};
use tablas_rules::OptionValue;

/// A file that was moved to the trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trashed {
    origin: PathBuf,
    place: PathBuf,
}

impl Trashed {
    /// Where it is now.
    pub fn place(&self) -> &Path {
        &self.place
    }

    /// Brings it back to where it was, or beside that if another file has taken its name. Returns the path.
    pub fn restore(&self) -> Result<PathBuf, SaveError> {
        let target: PathBuf = unused_path(folder_of(&self.origin), &stem_of(&self.origin), "toml");
        transfer(&self.place, &target)?;
        Ok(target)
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The file for `id` in `folder`, unless it exists or `id` cannot be a file's name.
fn free_path(folder: &Path, id: &str) -> Result<PathBuf, String> {
    let allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    if id.is_empty() || id.len() > 100 || !id.chars().all(allowed) {
        return Err(format!(
            "`{id}` cannot be an id; use up to 100 letters, digits, `-` and `_`"
        ));
    }
    let path: PathBuf = folder.join(format!("{id}.toml"));
    if path.exists() { Err(taken(&path)) } else { Ok(path) }
}

fn taken(path: &Path) -> String {
    format!("{} exists already; choose another id", path.display())
}

/// Makes the variant at `child` extend `parent`.
fn repoint(child: &Path, parent: String) -> Result<(), String> {
    let source: Source = Source::read(child, MOST_MEGABYTES).map_err(|problem| problem.message().to_string())?;
    Ok(save(
        child,
        edit(&source.text, "extends", Some(&OptionValue::Text(parent)))?,
    )?)
}

impl Catalog {
    /// The file for a new variant, unless `id` is taken or cannot be a file's name.
    pub fn path_for_new(&self, id: &str) -> Result<PathBuf, String> {
        let path: PathBuf = free_path(&self.folders.variants(), id)?;
        match self.item(id).map(Item::path) {
            Some(None) => Err(format!("`{id}` is a shipped variant; choose another id")),
            Some(Some(holder)) => Err(taken(holder)),
            None => Ok(path),
        }
    }

    /// `stem`, or the first of `stem-2`, `stem-3` and so on that is free.
    pub fn unused_id(&self, stem: &str) -> String {
        let numbered = (2..10_000).map(|number| format!("{stem}-{number}"));
        std::iter::once(stem.to_owned())
            .chain(numbered)
            .find(|id| self.path_for_new(id).is_ok())
            .unwrap_or_default()
    }

    /// Gives the variant at `path` another id, in the folder where it is, and points the variants that extend it there.
    /// Returns its new file, and what went wrong with any of those.
    pub fn rename(&self, path: &Path, id: &str) -> Result<(PathBuf, Vec<String>), String> {
        let is_listed: bool = self
            .item(&stem_of(path))
            .and_then(Item::path)
            .is_some_and(|own| is_same_file(own, path));
        let target: PathBuf = if is_listed {
            self.path_for_new(id)?
        } else {
            free_path(folder_of(path), id)?
        };
        let children: Vec<(PathBuf, String)> = self.children_of(path);
        std::fs::rename(path, &target).map_err(|error| format!("{} could not be renamed: {error}", path.display()))?;
        let mut troubles: Vec<String> = Vec::new();
        for (child, old_name) in children {
            // Where the menu has this id, the bare id would mean that other variant.
            let by_path: bool = is_path(&old_name) || (!is_listed && self.item(id).is_some());
            let folders: &str = old_name.trim_end_matches(|symbol: char| !matches!(symbol, '/' | '\\'));
            let new_name: String = if by_path {
                format!("{folders}{id}.toml")
            } else {
                id.to_owned()
            };
            if let Err(why) = repoint(&child, new_name) {
                troubles.push(format!("{} still extends the old id: {why}", child.display()));
            }
        }
        Ok((target, troubles))
    }

    /// The user's variants, and those beside `parent`, that extend it; each with what it calls it.
    fn children_of(&self, parent: &Path) -> Vec<(PathBuf, String)> {
        let folders = [self.folders.variants(), folder_of(parent).to_owned()];
        let real_folders: BTreeSet<PathBuf> = folders.iter().filter_map(|folder| folder.canonicalize().ok()).collect();
        let as_child = |file: PathBuf| {
            let (extended, name) = self.parent_file_of(&file)?;
            (is_same_file(&extended, parent) && !is_same_file(&file, parent)).then_some((file, name))
        };
        real_folders
            .iter()
            .flat_map(|folder| files_in(folder, "toml"))
            .filter_map(as_child)
            .collect()
    }

    /// Moves a file to the trash folder.
    pub fn trash(&self, path: &Path) -> Result<Trashed, SaveError> {
        let place: PathBuf = unused_path(&self.folders.trash(), &stem_of(path), "toml");
        transfer(path, &place)?;
        Ok(Trashed {
            origin: path.to_owned(),
            place,
        })
    }

    /// Leaves a copy of a file in the trash folder, before it is overwritten. Returns the copy's path.
    pub fn copy_to_trash(&self, path: &Path) -> Result<PathBuf, SaveError> {
        let place: PathBuf = unused_path(&self.folders.trash(), &stem_of(path), "toml");
        let bytes: Vec<u8> = std::fs::read(path).map_err(|source| SaveError::Move {
            path: path.to_owned(),
            reason: source.into(),
        })?;
        save(&place, bytes)?;
        Ok(place)
    }
}

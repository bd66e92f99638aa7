//! Saving, renaming and deleting the user's own variants.

use crate::authoring::edit;
use crate::catalog::{Catalog, Item};
use std::path::{Path, PathBuf};
use tablas_files::{save, transfer, unused_path};
use tablas_rules::OptionValue;

impl Catalog {
    /// The file for a new variant, unless `id` is taken or cannot be a file's name.
    pub fn path_for_new(&self, id: &str) -> Result<PathBuf, String> {
        let allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        if id.is_empty() || id.len() > 100 || !id.chars().all(allowed) {
            return Err(format!("`{id}` cannot be an id; use up to 100 letters, digits, `-` and `_`"));
        }
        let path = self.folders.variants().join(format!("{id}.toml"));
        match self.item(id).map(Item::path) {
            Some(None) => Err(format!("`{id}` is a shipped variant; choose another id")),
            None if !path.exists() => Ok(path),
            taken => Err(format!("{} exists already; choose another id", taken.flatten().unwrap_or(&path).display())),
        }
    }

    /// `stem`, or the first of `stem-2`, `stem-3` and so on that is free.
    pub fn unused_id(&self, stem: &str) -> String {
        let numbered = (2..10_000).map(|number| format!("{stem}-{number}"));
        std::iter::once(stem.to_owned()).chain(numbered).find(|id| self.path_for_new(id).is_ok()).unwrap_or_default()
    }

    /// Gives the variant at `path` another id, and points the variants that extend it there.
    /// Returns its new file, and what went wrong with any of those.
    pub fn rename(&self, path: &Path, id: &str) -> Result<(PathBuf, Vec<String>), String> {
        let target = self.path_for_new(id)?;
        let is_it = |name: &str| {
            self.item(name).and_then(Item::path) == Some(path) || self.folders.variants().join(name.trim()) == path
        };
        std::fs::rename(path, &target).map_err(|error| format!("{} could not be renamed: {error}", path.display()))?;
        let repoint = |child: &Item| {
            let file = child.path().filter(|&file| file != path)?;
            let saved = edit(child.text(), "extends", Some(&OptionValue::Text(id.to_owned())))
                .and_then(|text| save(file, text));
            saved.err().map(|why| format!("{} still extends the old id: {why}", file.display()))
        };
        let children = self.items().map(|(item, _)| item).filter(|item| item.parent().is_some_and(is_it));
        Ok((target, children.filter_map(repoint).collect()))
    }

    /// Moves a file to the trash folder, and returns its place there.
    pub fn trash(&self, path: &Path) -> Result<PathBuf, String> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let target = unused_path(&self.folders.trash(), &stem, "toml");
        transfer(path, &target).map(|()| target)
    }

    /// Brings a variant back from the trash.
    pub fn restore(&self, trashed: &Path) -> Result<PathBuf, String> {
        let stem = trashed.file_stem().unwrap_or_default().to_string_lossy();
        let target = unused_path(&self.folders.variants(), &stem, "toml");
        transfer(trashed, &target).map(|()| target)
    }
}

//! What the store makes of a path that is typed in the dialog for files.

use super::file_purpose::FilePurpose;
use crate::error::AppError;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use tablas_catalog::Catalog;
use tablas_files::{Store, has_extension};
use tablas_jobs::check_output;
use tablas_text::Message;

/// Of a larger folder, the rest is not listed.
const MOST_ENTRIES: usize = 5_000;
pub(super) const PARENT: &str = "..";

/// A file or a folder in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    /// Its name; `..` for the folder above.
    pub name: String,
    /// Whether it is a folder.
    pub is_folder: bool,
}

/// What the store says of the typed path.
#[derive(Default)]
pub(super) struct PathSurvey {
    /// The path that is meant.
    pub path: PathBuf,
    pub is_file: bool,
    pub is_folder: bool,
    /// The folder that it is or is in, and what that holds.
    pub folder: PathBuf,
    pub entries: Vec<FolderEntry>,
}

/// A path as people type it, perhaps without its extension. Its methods run in chores.
pub(super) struct TypedPath {
    pub path: PathBuf,
    pub purpose: FilePurpose,
}

impl TypedPath {
    fn meant(&self, store: &dyn Store) -> PathBuf {
        let names_a_folder: bool = self.path.to_string_lossy().ends_with(MAIN_SEPARATOR);
        if self.path.extension().is_none() && !names_a_folder && !store.exists(&self.path) {
            return self.path.with_extension(self.purpose.extensions()[0]);
        }
        self.path.clone()
    }

    fn has_suitable_extension(&self, path: &Path) -> bool {
        self.purpose
            .extensions()
            .iter()
            .any(|wanted| has_extension(path, wanted))
    }

    pub fn survey(&self, store: &dyn Store) -> PathSurvey {
        let path: PathBuf = self.meant(store);
        let is_folder: bool = store.is_folder(&path);
        let folder: &Path = if is_folder {
            &path
        } else {
            path.parent().unwrap_or(&path)
        };
        PathSurvey {
            entries: self.entries(folder, store),
            folder: folder.to_owned(),
            is_file: store.is_file(&path),
            is_folder,
            path,
        }
    }

    fn entries(&self, folder: &Path, store: &dyn Store) -> Vec<FolderEntry> {
        let mut entries: Vec<FolderEntry> = Vec::new();
        for path in store.list(folder).unwrap_or_default().iter().take(MOST_ENTRIES) {
            let name: String = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let is_folder: bool = store.is_folder(path);
            if !name.starts_with('.') && (is_folder || self.has_suitable_extension(path)) {
                entries.push(FolderEntry { name, is_folder });
            }
        }
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        if folder.parent().is_some() {
            let parent = FolderEntry {
                name: PARENT.to_owned(),
                is_folder: true,
            };
            entries.insert(0, parent);
        }
        entries
    }

    /// Gives the file if it will do, and nothing if the dialog is to stay open without a complaint.
    pub fn check(
        &self,
        may_replace: Option<&Path>,
        sources: &[PathBuf],
        catalog: &Catalog,
    ) -> Result<Option<PathBuf>, AppError> {
        let store: &dyn Store = &**catalog.store();
        let path: PathBuf = self.meant(store);
        if store.is_folder(&path) {
            return Ok(None);
        }
        if self.purpose == FilePurpose::Open {
            return if store.exists(&path) {
                Ok(Some(path))
            } else {
                Err(AppError::NoSuchFile { path })
            };
        }
        if self.purpose.needs_its_extension() && !self.has_suitable_extension(&path) {
            let dotted = self
                .purpose
                .extensions()
                .iter()
                .map(|extension| format!(".{extension}"));
            let extensions = Message::either(dotted);
            return Err(AppError::WrongExtension { path, extensions });
        }
        check_output(catalog, &path, sources)?;
        let would_replace_unasked: bool = store.is_file(&path) && may_replace != Some(&path);
        Ok(if would_replace_unasked { None } else { Some(path) })
    }
}

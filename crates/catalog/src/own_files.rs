//! Naming and renaming the files of the user's own variants.

use crate::ancestry::parent_of;
use crate::edit::edit;
use crate::layer::{Layer, id_of, read_source};
use crate::listing::{Item, VariantListing, is_path};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_files::{Problem, Source, Store, StoreError, TomlEntry, folder_of};
use tablas_rules::OptionValue;
use tablas_text::{Message, Say};

/// In bytes.
const LONGEST_ID: usize = 100;

/// The search for a free id gives up at this number.
const LAST_NUMBER_TRIED: u32 = 9_999;

/// Why a new variant cannot have an id.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum IdError {
    /// It cannot be a file's name.
    #[say("variant-id-unusable")]
    Unusable {
        /// The id.
        id: String,
        /// The most letters that one may have.
        longest: usize,
    },
    /// A shipped variant has it.
    #[say("variant-id-taken-by-shipped")]
    Shipped {
        /// The id.
        id: String,
    },
    /// A file has it.
    #[say("variant-id-taken")]
    Taken {
        /// That file.
        path: PathBuf,
    },
}

/// Why a variant's file is where it was.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum RenameError {
    /// The new id will not do.
    Id(#[from] IdError),
    /// The store refused.
    #[say("variant-not-renamed")]
    Refused {
        /// The file.
        path: PathBuf,
        /// Why.
        reason: StoreError,
    },
}

/// A variant that was given another id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renamed {
    /// Its file now.
    pub path: PathBuf,
    /// The variants that could not be made to follow it.
    pub left_behind: Vec<StrandedChild>,
}

/// A variant that still extends an id that has gone.
#[derive(Clone, Debug, PartialEq, Eq, Say)]
#[say("variant-still-extends-old-id")]
pub struct StrandedChild {
    path: PathBuf,
    reason: Message,
}

/// A file that extends another, and what it calls that one.
struct ChildFile {
    path: PathBuf,
    parent_name: String,
}

/// The file for a new variant of the menu.
pub(crate) fn path_for_new(listing: &VariantListing, id: &str) -> Result<PathBuf, IdError> {
    let path: PathBuf = free_path(&**listing.store(), listing.folder(), id)?;
    let Some(holder) = listing.item(id) else {
        return Ok(path);
    };
    match holder.path() {
        Some(path) => Err(IdError::Taken { path: path.to_owned() }),
        None => Err(IdError::Shipped { id: id.to_owned() }),
    }
}

/// `stem`, or the first of `stem-2`, `stem-3` and so on that is free; empty if none is.
pub(crate) fn unused_id(listing: &VariantListing, stem: &str) -> String {
    let numbered = (2..=LAST_NUMBER_TRIED).map(|number| format!("{stem}-{number}"));
    let mut candidates = std::iter::once(stem.to_owned()).chain(numbered);
    candidates
        .find(|id| path_for_new(listing, id).is_ok())
        .unwrap_or_default()
}

/// Gives the variant at `path` another id, in the folder where it is, and points the variants that extend it there.
pub(crate) fn rename(listing: &VariantListing, path: &Path, id: &str) -> Result<Renamed, RenameError> {
    let store: &dyn Store = &**listing.store();
    let listed_file: Option<&Path> = listing.item(&id_of(path)).and_then(Item::path);
    let is_listed: bool = listed_file.is_some_and(|listed| store.is_same_file(listed, path));
    let target: PathBuf = if is_listed {
        path_for_new(listing, id)?
    } else {
        free_path(store, folder_of(path), id)?
    };

    let children: Vec<ChildFile> = children_of(listing, path);
    store.rename(path, &target).map_err(|reason| RenameError::Refused {
        path: path.to_owned(),
        reason,
    })?;

    // Where the menu has this id, the bare id would mean that other variant.
    let is_shadowed: bool = !is_listed && listing.item(id).is_some();
    let mut left_behind: Vec<StrandedChild> = Vec::new();
    for ChildFile { path, parent_name } in children {
        let new_name: String = if is_shadowed || is_path(&parent_name) {
            let folders: &str = parent_name.trim_end_matches(|symbol: char| !matches!(symbol, '/' | '\\'));
            format!("{folders}{id}.toml")
        } else {
            id.to_owned()
        };
        if let Err(problem) = set_parent(store, &path, new_name) {
            let reason: Message = problem.message();
            left_behind.push(StrandedChild { path, reason });
        }
    }
    Ok(Renamed {
        path: target,
        left_behind,
    })
}

/// The file for `id` in `folder`, unless it exists or `id` cannot be a file's name.
fn free_path(store: &dyn Store, folder: &Path, id: &str) -> Result<PathBuf, IdError> {
    let is_allowed = |symbol: char| symbol.is_alphanumeric() || symbol == '-' || symbol == '_';
    if id.is_empty() || id.len() > LONGEST_ID || !id.chars().all(is_allowed) {
        return Err(IdError::Unusable {
            id: id.to_owned(),
            longest: LONGEST_ID,
        });
    }

    let path: PathBuf = folder.join(format!("{id}.toml"));
    if store.exists(&path) {
        return Err(IdError::Taken { path });
    }
    Ok(path)
}

/// The user's variants, and those beside `parent`, that extend it.
fn children_of(listing: &VariantListing, parent: &Path) -> Vec<ChildFile> {
    let store: &dyn Store = &**listing.store();
    let folders: BTreeSet<PathBuf> = [listing.folder(), folder_of(parent)]
        .into_iter()
        .filter_map(|folder| store.real_path(folder).ok())
        .collect();
    let files = folders.iter().flat_map(|folder| store.files_in(folder, "toml"));
    files.filter_map(|file| as_child_of(listing, parent, file)).collect()
}

/// The file at `path`, if it extends `parent` as it stands now, whatever it said when the menu was read.
fn as_child_of(listing: &VariantListing, parent: &Path, path: PathBuf) -> Option<ChildFile> {
    let store: &dyn Store = &**listing.store();
    let child = Layer::read(store, &path);
    let extends: &TomlEntry = child.extends()?;
    let extended: Arc<Layer> = parent_of(listing, &child, extends).ok()?;
    if !store.is_same_file(extended.path()?, parent) || store.is_same_file(&path, parent) {
        return None;
    }
    let parent_name: String = extends.text().ok()?.trim().to_owned();
    Some(ChildFile { path, parent_name })
}

fn set_parent(store: &dyn Store, child: &Path, parent: String) -> Result<(), Problem> {
    let source: Source = read_source(store, child)?;
    let text: String = edit(&source.text, "extends", Some(&OptionValue::Text(parent))).map_err(Problem::new)?;
    store.save(child, text).map_err(Problem::new)
}

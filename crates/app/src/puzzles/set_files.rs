//! Reading and changing the files of puzzle sets. It runs in chores.

use super::action::SetChoice;
use super::listed_set::ListedSet;
use crate::error::AppError;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Shipped, Variant};
use tablas_files::{FileLock, Source, file_stem_for};
use tablas_loader::State;
use tablas_record::{MOST_MEGABYTES, Puzzle, PuzzleSet};
use tablas_text::{Language, Message, Say, message};

/// A change to a set. Puzzles are named by their indices.
pub(super) enum SetChange {
    Swap(usize, usize),
    Retitle(String),
    Delete(usize),
}

/// A proven puzzle on its way to a set.
pub(crate) struct NewPuzzle {
    pub puzzle: Puzzle,
    pub variant: Arc<Variant>,
    pub set: SetChoice,
    /// The position of the puzzle that it takes the place of.
    pub replaces: Option<State>,
}

/// What came of a chore.
pub(super) enum SetNews {
    Loaded(Vec<ListedSet>),
    /// With the place of a deleted puzzle in the trash.
    Changed(ListedSet, Option<PathBuf>),
    ChangedElsewhere(PathBuf),
    Added {
        path: PathBuf,
        number: usize,
        title: Message,
    },
}

/// The shipped sets, those of the user's folder, and those that were `opened` from elsewhere.
pub(super) fn load(catalog: &Catalog, shipped: Shipped, opened: &[PathBuf]) -> SetNews {
    let folder: PathBuf = catalog.folders().puzzles();
    let mut paths: Vec<PathBuf> = catalog.store().files_in(&folder, "toml");
    let is_elsewhere = |path: &&PathBuf| path.parent() != Some(&folder) && catalog.store().exists(path);
    paths.extend(opened.iter().filter(is_elsewhere).cloned());

    let built_in = shipped
        .iter()
        .map(|(stem, text)| ListedSet::shipped(catalog, stem, text));
    let own = paths.iter().map(|path| ListedSet::read(catalog, path));
    SetNews::Loaded(built_in.chain(own).collect())
}

/// Changes a set, unless its file has been changed from elsewhere since it was read.
pub(super) fn change(
    catalog: &Catalog,
    listed: &ListedSet,
    change: SetChange,
    language: Language,
) -> Result<SetNews, AppError> {
    let path: &Path = listed.path().ok_or(AppError::SetShipped)?;
    let mut set = PuzzleSet::clone(listed.set().ok_or(AppError::SetUnreadable)?);
    let _lock: FileLock = catalog.store().lock_for_change(path);
    let on_disk = catalog.store().read_source(path, MOST_MEGABYTES);
    if !on_disk.is_ok_and(|source| *source.text == *listed.text()) {
        return Ok(SetNews::ChangedElsewhere(path.to_owned()));
    }

    let mut trashed: Option<PathBuf> = None;
    match change {
        SetChange::Swap(one, other) => set.swap(one, other)?,
        SetChange::Retitle(title) => set.retitle(&title)?,
        SetChange::Delete(index) => {
            trashed = Some(copy_to_trash(catalog, &set, index, language)?);
            set.remove(index)?;
        }
    }
    let text: String = set.write()?;
    catalog.store().save(path, &text)?;

    let changed: ListedSet = if listed.problems().is_empty() {
        ListedSet::in_file(path, text.into(), Ok(set))
    } else {
        // The damage has moved to other lines.
        ListedSet::read(catalog, path)
    };
    Ok(SetNews::Changed(changed, trashed))
}

pub(super) fn add(catalog: &Catalog, new: NewPuzzle, language: Language) -> Result<SetNews, AppError> {
    match &new.set {
        SetChoice::Existing(path) => {
            let _lock: FileLock = catalog.store().lock_for_change(path);
            let source: Source = catalog.store().read_source(path, MOST_MEGABYTES)?;
            let set = PuzzleSet::read(catalog, &source)?;
            put(catalog, path.clone(), set, new, language)
        }
        SetChoice::New(title) => {
            let title: String = match title.trim() {
                "" => language.say(&message!("app-new-set-title", variant = new.variant.name())),
                given => given.to_owned(),
            };
            let folder: PathBuf = catalog.folders().puzzles();
            let path: PathBuf = catalog.store().unused_path(&folder, &file_stem_for(&title), "toml");
            let set = PuzzleSet::new(&title, new.variant.clone());
            put(catalog, path, set, new, language)
        }
    }
}

fn put(
    catalog: &Catalog,
    path: PathBuf,
    mut set: PuzzleSet,
    new: NewPuzzle,
    language: Language,
) -> Result<SetNews, AppError> {
    let title: Message = set.title().message();
    if !set.variant().shares_wins_in(new.puzzle.turns, &new.variant) {
        return Err(AppError::SetHasOtherRules { title });
    }
    let replaced = set.puzzles().find(|(_, old)| Some(&old.state) == new.replaces.as_ref());
    let index: usize = match replaced {
        Some((index, _)) => {
            copy_to_trash(catalog, &set, index, language)?;
            index
        }
        None => set.slots().len(),
    };
    set.put(index, new.puzzle);
    catalog.store().save(&path, set.write()?)?;
    Ok(SetNews::Added {
        path,
        number: index + 1,
        title,
    })
}

/// Leaves one puzzle in the trash, as a set of one.
fn copy_to_trash(catalog: &Catalog, set: &PuzzleSet, index: usize, language: Language) -> Result<PathBuf, AppError> {
    let title: String = language.say(&message!("app-deleted-puzzle-title"));
    let mut copy = PuzzleSet::new(&title, set.variant().clone());
    copy.push_slot(set.slot(index)?.clone());
    let path: PathBuf = catalog
        .store()
        .unused_path(&catalog.folders().trash(), "deleted-puzzle", "toml");
    catalog.store().save(&path, copy.write()?)?;
    Ok(path)
}

//! Reading the files of puzzle sets, and changing one. It runs in chores.

use super::listed_set::ListedSet;
use super::undoing::{Reversal, SetNews, UndoStep, has_text};
use crate::error::AppError;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Shipped, Trashed};
use tablas_files::FileLock;
use tablas_record::PuzzleSet;
use tablas_text::{Language, Message, message};

/// A change to a set. Puzzles are named by their indices.
pub(super) enum SetChange {
    Swap(usize, usize),
    Retitle(String),
    /// Sets the author's own words for the rules, in each of these languages.
    Reword(Vec<(Language, String)>),
    /// Leaves the puzzles in the trash.
    Delete(BTreeSet<usize>),
    /// Takes out puzzles that are in another set now.
    Withdraw(BTreeSet<usize>),
}

/// The shipped sets, those of the user's folder, and those that were `opened` from elsewhere.
pub(super) fn load(catalog: &Catalog, shipped: Shipped, opened: &[PathBuf]) -> Vec<ListedSet> {
    let folder: PathBuf = catalog.folders().puzzles();
    let mut paths: Vec<PathBuf> = catalog.store().files_in(&folder, "toml");
    let is_elsewhere = |path: &&PathBuf| path.parent() != Some(&folder) && catalog.store().exists(path);
    paths.extend(opened.iter().filter(is_elsewhere).cloned());

    let built_in = shipped
        .iter()
        .map(|(stem, text)| ListedSet::shipped(catalog, stem, text));
    let own = paths.iter().map(|path| ListedSet::read(catalog, path));
    built_in.chain(own).collect()
}

/// Refuses a set whose file has been changed from elsewhere since it was read, and gives the path of any other.
pub(super) fn unchanged_file<'a>(catalog: &Catalog, listed: &'a ListedSet) -> Result<&'a Path, AppError> {
    let path: &Path = listed.path().ok_or(AppError::SetShipped)?;
    if !has_text(catalog, path, listed.text()) {
        return Err(AppError::SetChangedElsewhere);
    }
    Ok(path)
}

pub(super) fn change(
    catalog: &Catalog,
    listed: &ListedSet,
    change: SetChange,
    language: Language,
) -> Result<SetNews, AppError> {
    let mut set = PuzzleSet::clone(listed.set().ok_or(AppError::SetUnreadable)?);
    let _lock: FileLock = catalog
        .store()
        .lock_for_change(listed.path().ok_or(AppError::SetShipped)?);
    let path: &Path = unchanged_file(catalog, listed)?;

    let mut news = SetNews::default();
    let label: Message = match change {
        SetChange::Swap(one, other) => {
            set.swap(one, other)?;
            message!("app-undo-move")
        }
        SetChange::Retitle(title) => {
            set.retitle(&title)?;
            message!("app-undo-renaming")
        }
        SetChange::Reword(translations) => {
            for (language, words) in translations {
                set.reword(language, &words)?;
            }
            message!("app-undo-rewording")
        }
        SetChange::Delete(indices) => {
            let path: PathBuf = copy_to_trash(catalog, &set, &indices, language)?;
            news.notice = Some(message!("app-puzzle-deleted", path));
            remove(&mut set, &indices)?;
            message!("app-undo-deletion")
        }
        SetChange::Withdraw(indices) => {
            remove(&mut set, &indices)?;
            message!("app-undo-move")
        }
    };

    let (written, reversal) = save(catalog, path, set, Some(listed.text().clone()))?;
    news.written.push(written);
    news.undo = Some(UndoStep {
        label,
        reversals: vec![reversal],
    });
    Ok(news)
}

pub(super) fn delete_set(catalog: &Catalog, path: PathBuf) -> Result<SetNews, AppError> {
    let deleted: ListedSet = ListedSet::read(catalog, &path);
    let trashed: Trashed = catalog.trash(&path)?;
    Ok(SetNews {
        removed: Some(path),
        notice: Some(message!(
            "app-set-deleted",
            title = deleted.name(),
            path = trashed.place()
        )),
        undo: Some(UndoStep {
            label: message!("app-undo-deletion"),
            reversals: vec![Reversal::Restore(trashed)],
        }),
        ..SetNews::default()
    })
}

/// Saves a set in a file that had the text `before`. Gives it as it is listed, and the way back.
pub(super) fn save(
    catalog: &Catalog,
    path: &Path,
    set: PuzzleSet,
    before: Option<Arc<str>>,
) -> Result<(ListedSet, Reversal), AppError> {
    let text: Arc<str> = set.write()?.into();
    match before {
        Some(_) => catalog.store().save(path, &*text)?,
        None => catalog.store().save_new(path, &*text)?,
    }

    let listed: ListedSet = if set.problems().is_empty() {
        ListedSet::in_file(path, text.clone(), Ok(set))
    } else {
        // The damage has moved to other lines.
        ListedSet::read(catalog, path)
    };
    let reversal = Reversal::Rewrite {
        path: path.to_owned(),
        now: text,
        before,
    };
    Ok((listed, reversal))
}

/// Leaves some puzzles in the trash, as a set of their own.
pub(super) fn copy_to_trash(
    catalog: &Catalog,
    set: &PuzzleSet,
    indices: &BTreeSet<usize>,
    language: Language,
) -> Result<PathBuf, AppError> {
    let title: String = language.say(&message!("app-deleted-puzzle-title"));
    let mut copy = PuzzleSet::new(&title, set.variant().clone());
    for &index in indices {
        copy.push_slot(set.slot(index)?.clone());
    }
    let path: PathBuf = catalog
        .store()
        .unused_path(&catalog.folders().trash(), "deleted-puzzle", "toml");
    catalog.store().save(&path, copy.write()?)?;
    Ok(path)
}

fn remove(set: &mut PuzzleSet, indices: &BTreeSet<usize>) -> Result<(), AppError> {
    for &index in indices.iter().rev() {
        set.remove(index)?;
    }
    Ok(())
}

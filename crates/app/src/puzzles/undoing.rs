//! The way back from a change to the files of sets. Whatever undoing takes away goes to the trash.

use super::listed_set::ListedSet;
use crate::error::AppError;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Trashed};
use tablas_files::FileLock;
use tablas_record::MOST_MEGABYTES;
use tablas_text::{Message, message};

/// What a chore has done to the files of sets.
#[derive(Default)]
pub(super) struct SetNews {
    /// The sets that were written, as they are now.
    pub written: Vec<ListedSet>,
    /// The file of a set that is gone.
    pub removed: Option<PathBuf>,
    /// The set to turn to.
    pub show: Option<PathBuf>,
    /// What to tell the user.
    pub notice: Option<Message>,
    pub undo: Option<UndoStep>,
}

/// All that takes back one change.
pub(super) struct UndoStep {
    /// The words of the button that does it.
    pub label: Message,
    /// In an order that loses nothing if it is cut off. The set of the first is shown afterwards.
    pub reversals: Vec<Reversal>,
}

/// What takes back a change to one file.
pub(super) enum Reversal {
    /// The file has the text `now`. It had the text `before`, or was not there.
    Rewrite {
        path: PathBuf,
        now: Arc<str>,
        before: Option<Arc<str>>,
    },
    Restore(Trashed),
}

/// Whether the file at `path` has this text.
pub(super) fn has_text(catalog: &Catalog, path: &Path, text: &str) -> bool {
    let on_disk = catalog.store().read_source(path, MOST_MEGABYTES);
    on_disk.is_ok_and(|source| *source.text == *text)
}

impl UndoStep {
    /// Nothing is done if one of the files has been changed since.
    pub fn run(self, catalog: &Catalog) -> Result<SetNews, AppError> {
        for reversal in &self.reversals {
            if let Reversal::Rewrite { path, now, .. } = reversal
                && !has_text(catalog, path, now)
            {
                return Err(AppError::TooLateToUndo { path: path.clone() });
            }
        }

        let mut news = SetNews::default();
        for reversal in self.reversals {
            let path: PathBuf = match reversal {
                Reversal::Restore(trashed) => trashed.restore(&**catalog.store())?,
                Reversal::Rewrite { path, before, .. } => {
                    let _lock: FileLock = catalog.store().lock_for_change(&path);
                    let Some(before) = before else {
                        catalog.trash(&path)?;
                        news.removed = Some(path);
                        continue;
                    };
                    catalog.copy_to_trash(&path)?;
                    catalog.store().save(&path, &*before)?;
                    path
                }
            };
            news.written.push(ListedSet::read(catalog, &path));
            news.show.get_or_insert(path);
        }
        news.notice = Some(message!("app-change-undone"));
        Ok(news)
    }
}

//! Taking up what the last window at a desk left.

use super::desk_file::{DESK_FILE, GAME_FILE};
use super::resumed::ResumedWork;
use crate::error::AppError;
use crate::goto::Goto;
use crate::navigation;
use crate::play::{ComputerReply, Navigation, PlayAction};
use crate::services::Services;
use crate::tabs::Tabs;
use std::path::{Path, PathBuf};
use tablas_catalog::Catalog;
use tablas_files::{ProblemList, Source};
use tablas_record::{MOST_MEGABYTES, NodeId, Record, read_game};
use tablas_text::{Message, Say, message};

/// As much of a desk's work as could be read.
pub(crate) struct Recovery {
    game: Option<Record>,
    work: Option<ResumedWork>,
    is_first_start: bool,
}

/// Reads a file. What it had to leave out goes into the list.
type DeskReader<T> = fn(&Catalog, &Source, &mut Vec<AppError>) -> Result<T, AppError>;

impl Recovery {
    pub fn read(catalog: &Catalog, folder: &Path, troubles: &mut Vec<AppError>) -> Recovery {
        let desks: Vec<PathBuf> = catalog.store().list(&catalog.folders().desks()).unwrap_or_default();
        Recovery {
            // A further window has a new desk, but its user is no newcomer.
            is_first_start: desks.iter().all(|desk| !catalog.store().exists(&desk.join(DESK_FILE))),
            game: recover(catalog, &folder.join(GAME_FILE), read_record, troubles),
            work: recover(catalog, &folder.join(DESK_FILE), ResumedWork::read, troubles),
        }
    }

    /// Whether no window has ever been open.
    pub fn is_first_start(&self) -> bool {
        self.is_first_start
    }

    /// The tabs must be new, so that there is nothing in them to keep.
    pub fn restore(self, tabs: &mut Tabs, services: &mut Services) -> Result<(), AppError> {
        if let Some(record) = self.game {
            tabs.play.begin(record, None, ComputerReply::AtOnce)?;
            if let Ok(fresh) = services.catalog().get(tabs.play.game().variant().id()) {
                tabs.play.meet(&fresh, None)?;
            }
            let cursor: NodeId = tabs.play.record().cursor();
            tabs.play.handle(PlayAction::Go(Navigation::To(cursor)), services)?;
        }
        if let Some(work) = self.work {
            if work.is_game_disposable {
                tabs.play.disown();
            }
            navigation::go(Goto::Resume(Box::new(work)), tabs, services)?;
        }
        Ok(())
    }
}

fn read_record(catalog: &Catalog, source: &Source, losses: &mut Vec<AppError>) -> Result<Record, AppError> {
    let (record, problems) = read_game(catalog, source)?;
    if !problems.is_empty() {
        losses.push(ProblemList::from(problems).into());
    }
    Ok(record)
}

/// A file that cannot be read whole is moved aside, so that it is not overwritten.
fn recover<T>(catalog: &Catalog, path: &Path, reader: DeskReader<T>, troubles: &mut Vec<AppError>) -> Option<T> {
    if !catalog.store().exists(path) {
        return None;
    }
    let mut losses: Vec<AppError> = Vec::new();
    let source: Result<Source, AppError> = catalog
        .store()
        .read_source(path, MOST_MEGABYTES)
        .map_err(AppError::from);
    let recovered: Option<T> = match source.and_then(|source| reader(catalog, &source, &mut losses)) {
        Ok(recovered) => Some(recovered),
        Err(error) => {
            losses.push(error);
            None
        }
    };
    if !losses.is_empty() {
        troubles.push(AppError::WorkNotResumed {
            whereabouts: move_aside(catalog, path),
            report: Message::joined("\n", &losses),
        });
    }
    recovered
}

/// Says where the file is now.
fn move_aside(catalog: &Catalog, path: &Path) -> Message {
    let aside: PathBuf = catalog
        .store()
        .unused_path(&catalog.folders().kept(), "unfinished", "toml");
    match catalog.store().transfer(path, &aside) {
        Ok(()) => message!("app-file-kept-as", path = aside),
        Err(error) => error.message(),
    }
}

//! Noticing changes to the work in progress, and writing them.

use super::desk_file::{DESK_FILE, GAME_FILE};
use super::resumed::{ResumedPosition, ResumedWork};
use crate::error::AppError;
use crate::invent::Draft;
use crate::learn::LessonPlace;
use crate::mode::Mode;
use crate::services::{Lane, Services, Task};
use crate::stamp::Stamp;
use crate::tabs::Tabs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Catalog;
use tablas_engine::Level;
use tablas_files::FileLock;
use tablas_record::{Record, write_game};
use tablas_text::{Message, message};

/// A window's folder, and its claim on it. A chore shares it, so that the claim outlasts the last write.
struct Desk {
    folder: PathBuf,
    _claim: Option<FileLock>,
}

/// Differs whenever the game's file would.
#[derive(PartialEq)]
struct GameStamp {
    edits: Stamp,
    cursor: Stamp,
}

/// Differs whenever the desk's file would.
#[derive(PartialEq)]
struct DeskStamp {
    mode: Mode,
    seats: [Option<Level>; 2],
    is_paused: bool,
    lab_follows_draft: bool,
    has_own_work: bool,
    lesson: Option<LessonPlace>,
    editor: Stamp,
    draft: Option<Stamp>,
}

/// Writes one state at a time. Of those that pass meanwhile, only the newest is written.
pub(crate) struct Autosave {
    desk: Arc<Desk>,
    /// What was last handed to a chore.
    game_stamp: Option<GameStamp>,
    desk_stamp: Option<DeskStamp>,
    writing: Option<Task<()>>,
    /// Why the last write failed.
    failure: Option<Message>,
}

impl Autosave {
    /// Takes the first desk at which no other window is working.
    pub fn claim(catalog: &Catalog) -> Autosave {
        let mut number: u32 = 1;
        let desk: Desk = loop {
            let folder: PathBuf = catalog.folders().desks().join(number.to_string());
            match catalog.store().try_claim_folder(&folder) {
                Ok(None) => number += 1,
                // If the folder cannot be made, the first write says why.
                claim => {
                    break Desk {
                        folder,
                        _claim: claim.unwrap_or(None),
                    };
                }
            }
        };
        Autosave {
            desk: Arc::new(desk),
            game_stamp: None,
            desk_stamp: None,
            writing: None,
            failure: None,
        }
    }

    pub fn folder(&self) -> &Path {
        &self.desk.folder
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
    }

    pub fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    /// After a failure, has everything written again even if nothing changes.
    pub fn try_again(&mut self) {
        if self.failure.is_some() {
            self.game_stamp = None;
        }
    }

    /// Of failures in a row, only the first is given.
    pub fn update(&mut self, tabs: &Tabs, services: &mut Services) -> Result<(), AppError> {
        let result: Result<(), AppError> = match Task::result(&mut self.writing) {
            Some(written) => self.take_in(written, services),
            None => Ok(()),
        };
        if self.writing.is_none() {
            self.save_changes(tabs, services);
        }
        result
    }

    pub fn save_changes(&mut self, tabs: &Tabs, services: &Services) {
        let game_stamp: Option<GameStamp> = Some(GameStamp::of(tabs));
        let desk_stamp: Option<DeskStamp> = Some(DeskStamp::of(tabs));
        let is_game_changed: bool = game_stamp != self.game_stamp;
        let is_desk_changed: bool = desk_stamp != self.desk_stamp;
        if !is_game_changed && !is_desk_changed {
            return;
        }
        self.game_stamp = game_stamp;
        self.desk_stamp = desk_stamp;

        // A failure may have left either file behind.
        let is_behind: bool = self.failure.is_some();
        let game: Option<Arc<Record>> = (is_game_changed || is_behind).then(|| tabs.play.game().shared_record());
        let work: Option<ResumedWork> = (is_desk_changed || is_behind).then(|| work_of(tabs));
        let desk: Arc<Desk> = self.desk.clone();
        self.writing = Some(services.start_chore(Lane::InOrder, move |catalog| {
            if let Some(record) = game {
                catalog
                    .store()
                    .save(&desk.folder.join(GAME_FILE), write_game(&record)?)?;
            }
            if let Some(work) = work {
                catalog.store().save(&desk.folder.join(DESK_FILE), work.write()?)?;
            }
            Ok(())
        }));
    }

    fn take_in(&mut self, written: Result<(), AppError>, services: &mut Services) -> Result<(), AppError> {
        let had_failed: bool = self.failure.is_some();
        self.failure = written.err().map(|error| error.headline());
        match &self.failure {
            Some(reason) if !had_failed => return Err(AppError::NotBeingSaved { reason: reason.clone() }),
            None if had_failed => services.tell(message!("app-being-saved-again")),
            _ => {}
        }
        Ok(())
    }
}

impl GameStamp {
    fn of(tabs: &Tabs) -> GameStamp {
        GameStamp {
            edits: tabs.play.edits(),
            cursor: tabs.play.game().stamp(),
        }
    }
}

impl DeskStamp {
    fn of(tabs: &Tabs) -> DeskStamp {
        DeskStamp {
            mode: tabs.mode,
            seats: tabs.play.opponents().seats(),
            is_paused: tabs.play.is_paused(),
            lab_follows_draft: tabs.lab_follows_draft,
            has_own_work: tabs.play.has_own_work(),
            lesson: tabs.learn.place().cloned(),
            editor: tabs.editor.stamp(),
            draft: tabs.invent.draft().map(Draft::stamp),
        }
    }
}

fn work_of(tabs: &Tabs) -> ResumedWork {
    let position = || ResumedPosition {
        variant: tabs.editor.variant().clone(),
        setup: tabs.editor.setup().clone(),
        words: tabs.editor.form().original_texts(),
        goal: tabs.editor.goal(),
    };
    ResumedWork {
        mode: tabs.mode,
        seats: tabs.play.opponents().seats(),
        is_paused: tabs.play.is_paused(),
        lab_follows_draft: tabs.lab_follows_draft,
        is_game_disposable: !tabs.play.has_own_work(),
        lesson: tabs.learn.place().cloned(),
        position: (!tabs.editor.is_untouched()).then(position),
        draft: tabs.invent.draft().map(|draft| draft.content().clone()),
    }
}

//! Holding work until it is in a file.

use super::listing::{KeptEntry, KeptGame, list_files};
use super::work::KeptWork;
use crate::error::AppError;
use crate::services::{Lane, Services, Task};
use crate::stamp::Stamp;
use std::path::{Path, PathBuf};
use tablas_text::{Language, Message, message};

/// Work that has been put aside and is not in a file yet.
struct Unwritten {
    stamp: Stamp,
    work: KeptWork,
    writing: Option<Task<()>>,
    /// Why the last try failed.
    failure: Option<Message>,
}

/// All that has been put aside.
pub(crate) struct KeptShelf {
    own_desk: PathBuf,
    unwritten: Vec<Unwritten>,
    files: Vec<KeptEntry>,
    is_list_wanted: bool,
    listing: Option<Task<Vec<KeptEntry>>>,
}

impl KeptShelf {
    pub fn new(own_desk: &Path) -> KeptShelf {
        KeptShelf {
            own_desk: own_desk.to_owned(),
            unwritten: Vec::new(),
            files: Vec::new(),
            is_list_wanted: false,
            listing: None,
        }
    }

    pub fn entries(&self) -> Vec<KeptEntry> {
        let failed = self
            .unwritten
            .iter()
            .rev()
            .filter(|unwritten| unwritten.failure.is_some());
        failed.map(Unwritten::entry).chain(self.files.iter().cloned()).collect()
    }

    pub fn failure(&self) -> Option<&Message> {
        self.unwritten.iter().find_map(|unwritten| unwritten.failure.as_ref())
    }

    pub fn is_writing(&self) -> bool {
        self.unwritten.iter().any(|unwritten| unwritten.writing.is_some())
    }

    pub fn is_listing(&self) -> bool {
        self.is_list_wanted || self.listing.is_some()
    }

    pub fn list(&mut self) {
        self.is_list_wanted = true;
    }

    /// Its file is ordered at once, so that it is written before the work in progress is overwritten.
    pub fn keep(&mut self, work: KeptWork, services: &mut Services) {
        services.tell(match work {
            KeptWork::Game(_) => message!("app-game-kept"),
            KeptWork::Draft(_) => message!("app-draft-kept"),
        });
        self.unwritten.push(Unwritten {
            stamp: Stamp::fresh(),
            work,
            writing: None,
            failure: None,
        });
        self.write_all(services);
    }

    /// Orders a file for all that has none, even if that has failed before.
    pub fn write_all(&mut self, services: &Services) {
        let language: Language = services.language();
        for unwritten in self
            .unwritten
            .iter_mut()
            .filter(|unwritten| unwritten.writing.is_none())
        {
            let work: KeptWork = unwritten.work.clone();
            unwritten.writing = Some(services.start_chore(Lane::InOrder, move |catalog| work.write(language, catalog)));
        }
    }

    /// Hands back work that could not be written.
    pub fn take(&mut self, stamp: Stamp) -> Option<KeptWork> {
        let index: usize = self.unwritten.iter().position(|unwritten| unwritten.stamp == stamp)?;
        Some(self.unwritten.remove(index).work)
    }

    pub fn update(&mut self, services: &Services) -> Result<(), AppError> {
        let mut result: Result<(), AppError> = Ok(());
        for unwritten in &mut self.unwritten {
            if let Some(written) = Task::result(&mut unwritten.writing) {
                unwritten.failure = written.err().map(|error| error.headline());
                if let Some(reason) = unwritten.failure.clone() {
                    result = Err(AppError::KeptInMemory { reason });
                }
            }
        }
        self.unwritten
            .retain(|unwritten| unwritten.writing.is_some() || unwritten.failure.is_some());

        // Reading the games may be long, so it does not queue up with the saves. It waits for them here instead.
        if self.is_list_wanted && !self.is_writing() {
            let own_desk: PathBuf = self.own_desk.clone();
            self.listing = Some(services.start_chore(Lane::Apart, move |catalog| Ok(list_files(catalog, &own_desk))));
            self.is_list_wanted = false;
        }
        if let Some(files) = Task::result(&mut self.listing) {
            self.files = files?;
        }
        result
    }
}

impl Unwritten {
    fn entry(&self) -> KeptEntry {
        let label: Message = message!("app-kept-not-on-disk", name = self.work.name());
        let game: Option<KeptGame> = match &self.work {
            KeptWork::Game(record) => KeptGame::of(record),
            KeptWork::Draft(_) => None,
        };
        KeptEntry::in_memory(label, self.stamp, game)
    }
}

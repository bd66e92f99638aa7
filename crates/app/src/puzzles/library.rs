//! Every puzzle set, and which one is on show.

use super::listed_set::ListedSet;
use super::set_files::{self, NewPuzzle, SetChange, SetNews};
use crate::error::AppError;
use crate::handoff::{Followup, Handoff};
use crate::services::{ChoreQueue, Lane, Services, Task};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Shipped, Variant};
use tablas_record::{Puzzle, PuzzleSet, Slot};
use tablas_text::{Language, message};

enum SetOrder {
    Load,
    /// With the set as it was on show, since that is what the indices of the change refer to.
    Change(Box<ListedSet>, SetChange),
    Add(Box<NewPuzzle>),
}

/// The sets, shipped ones first.
pub struct Library {
    sets: Vec<ListedSet>,
    shown: usize,
    shipped: Shipped,
    /// Sets that have been opened, from any folder.
    opened: Vec<PathBuf>,
    /// Sets that were found and could not be saved. They can still be solved and printed.
    unsaved: Vec<ListedSet>,
    /// The set to show once it is loaded.
    wanted: Option<PathBuf>,
    orders: ChoreQueue<SetOrder, SetNews>,
    is_writing: bool,
}

/// What a view reads.
impl Library {
    /// All of them. There are none until they have been read.
    pub fn sets(&self) -> &[ListedSet] {
        &self.sets
    }

    /// The index of the one on show.
    pub fn shown_index(&self) -> usize {
        self.shown
    }

    /// The one on show.
    pub fn shown(&self) -> Option<&ListedSet> {
        self.sets.get(self.shown)
    }

    /// The user's sets that could take a puzzle of `variant`, each with its file.
    pub fn sets_for<'a>(&'a self, variant: &'a Variant) -> impl Iterator<Item = (&'a ListedSet, &'a Path)> {
        let fitting = self.sets.iter().filter(|listed| listed.has_rules_of(variant));
        fitting.filter_map(|listed| Some((listed, listed.path()?)))
    }
}

impl Library {
    pub(super) fn new(shipped: Shipped) -> Library {
        Library {
            sets: Vec::new(),
            shown: 0,
            shipped,
            opened: Vec::new(),
            unsaved: Vec::new(),
            wanted: None,
            orders: ChoreQueue::default(),
            is_writing: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.orders.is_busy()
    }

    /// Whether a change is still on its way to a file.
    pub(super) fn is_saving(&self) -> bool {
        self.is_writing || self.orders.any(|order| !matches!(order, SetOrder::Load))
    }

    pub(crate) fn shown_set(&self) -> Result<&Arc<PuzzleSet>, AppError> {
        self.shown().and_then(ListedSet::set).ok_or(AppError::SetUnreadable)
    }

    /// A puzzle of the set on show.
    pub(super) fn puzzle(&self, index: usize) -> Result<&Puzzle, AppError> {
        let slot: &Slot = self.shown_set()?.slot(index)?;
        slot.puzzle().map_err(|problems| AppError::Problems(problems.into()))
    }

    pub(super) fn show(&mut self, index: usize) {
        if index < self.sets.len() {
            self.shown = index;
        }
    }

    pub(super) fn show_first_for(&mut self, variant: &Variant) {
        if let Some(index) = self.sets.iter().position(|listed| listed.has_rules_of(variant)) {
            self.shown = index;
        }
    }

    /// Reads the sets again.
    pub(super) fn refresh(&mut self) {
        if !matches!(self.orders.last(), Some(SetOrder::Load)) {
            self.orders.push(SetOrder::Load);
        }
    }

    /// Reads them again, and then shows the one in this file.
    pub(super) fn open(&mut self, path: PathBuf) {
        if !self.opened.contains(&path) {
            self.opened.push(path.clone());
        }
        self.wanted = Some(path);
        self.refresh();
    }

    /// Adds a set that has no file, and gives its index.
    pub(super) fn add_unsaved(&mut self, set: PuzzleSet) -> usize {
        let listed = ListedSet::loose("", Ok(set));
        self.unsaved.push(listed.clone());
        self.sets.push(listed);
        self.sets.len() - 1
    }

    pub(super) fn change_shown(&mut self, change: SetChange) -> Result<(), AppError> {
        let own: Option<&ListedSet> = self.shown().filter(|listed| listed.path().is_some());
        let listed: ListedSet = own.ok_or(AppError::SetShipped)?.clone();
        self.orders.push(SetOrder::Change(Box::new(listed), change));
        Ok(())
    }

    pub(super) fn add(&mut self, puzzle: NewPuzzle) {
        self.orders.push(SetOrder::Add(Box::new(puzzle)));
    }

    /// When the sets are first read, one with the rules of `variant` is shown.
    pub(super) fn update(&mut self, variant: &Variant, services: &mut Services) -> Followup {
        let mut followup: Followup = Ok(None);
        if let Some(news) = self.orders.finished() {
            self.is_writing = false;
            followup = news.and_then(|news| self.take_in(news, variant, services));
        }
        if let Some(order) = self.orders.next_order() {
            self.is_writing = !matches!(order, SetOrder::Load);
            let task: Task<SetNews> = self.start(order, services);
            self.orders.run(task);
        }
        followup
    }

    fn index_of(&self, path: &Path) -> Option<usize> {
        self.sets.iter().position(|listed| listed.path() == Some(path))
    }

    fn start(&self, order: SetOrder, services: &Services) -> Task<SetNews> {
        let language: Language = services.language();
        match order {
            SetOrder::Load => {
                let shipped: Shipped = self.shipped;
                let opened: Vec<PathBuf> = self.opened.clone();
                services.start_chore(Lane::Apart, move |catalog| {
                    Ok(set_files::load(catalog, shipped, &opened))
                })
            }
            SetOrder::Change(listed, change) => services.start_chore(Lane::InOrder, move |catalog| {
                set_files::change(catalog, &listed, change, language)
            }),
            SetOrder::Add(puzzle) => {
                services.start_chore(Lane::InOrder, move |catalog| set_files::add(catalog, *puzzle, language))
            }
        }
    }

    fn take_in(&mut self, news: SetNews, variant: &Variant, services: &mut Services) -> Followup {
        match news {
            SetNews::Loaded(sets) => self.replace_sets(sets, variant),
            SetNews::Changed(changed, trashed) => {
                if let Some(index) = changed.path().and_then(|path| self.index_of(path)) {
                    self.sets[index] = changed;
                }
                if let Some(path) = trashed {
                    services.tell(message!("app-puzzle-deleted", path));
                }
            }
            SetNews::ChangedElsewhere(path) => {
                self.open(path);
                return Err(AppError::SetChangedElsewhere);
            }
            SetNews::Added { path, number, title } => {
                services.tell(message!("app-puzzle-saved", number, title));
                self.open(path);
                return Ok(Some(Handoff::PuzzleSaved));
            }
        }
        Ok(None)
    }

    fn replace_sets(&mut self, sets: Vec<ListedSet>, variant: &Variant) {
        let is_first: bool = self.sets.is_empty();
        let was_shown: Option<PathBuf> = self.shown().and_then(ListedSet::path).map(Path::to_owned);
        self.sets = sets;
        self.sets.extend(self.unsaved.iter().cloned());
        self.shown = self.shown.min(self.sets.len().saturating_sub(1));
        if is_first {
            self.show_first_for(variant);
        }

        if let Some(index) = was_shown.and_then(|path| self.index_of(&path)) {
            self.shown = index;
        }
        // This reading may have begun before that set was asked for, and then the next one brings it.
        if let Some(index) = self.wanted.as_ref().and_then(|path| self.index_of(path)) {
            self.shown = index;
            self.wanted = None;
        }
    }
}

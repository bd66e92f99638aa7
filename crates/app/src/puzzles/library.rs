//! Every puzzle set, which one is on show, and the changes that are on their way to the files.

use super::action::SetChoice;
use super::listed_set::ListedSet;
use super::set_additions::Addition;
use super::set_files::{self, SetChange};
use super::undoing::{SetNews, UndoStep};
use crate::error::AppError;
use crate::handoff::{Followup, Handoff};
use crate::services::{ChoreQueue, Lane, Services, Task};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Shipped, Variant};
use tablas_record::{Puzzle, PuzzleSet, Slot};
use tablas_text::{Language, Message};

/// So many changes can be undone.
const MOST_UNDO_STEPS: usize = 30;

enum SetOrder {
    Load,
    /// With the set as it was on show, since that is what the indices of the change refer to.
    Change(Box<ListedSet>, SetChange),
    Add(Box<Addition>, SetChoice),
    DeleteSet(PathBuf),
    Undo(UndoStep),
}

enum OrderResult {
    Loaded(Vec<ListedSet>),
    Changed(SetNews),
}

/// What must be known of the running order once it is done.
enum RunningOrder {
    Reading,
    SavingComposed,
    /// The puzzles, which must outlive a failure.
    SavingFound(Arc<PuzzleSet>),
    OtherChange,
}

/// Where a puzzle is saved.
#[derive(Clone, Copy, Debug)]
pub struct SavedPuzzle<'a> {
    /// Its set.
    pub set: &'a ListedSet,
    /// Its number there, from 1.
    pub number: usize,
}

/// The sets, shipped ones first.
pub struct Library {
    sets: Vec<ListedSet>,
    /// There is none while the variant that was picked has no set.
    shown: Option<usize>,
    shipped: Shipped,
    /// Sets that have been opened, from any folder.
    opened: Vec<PathBuf>,
    /// Sets that were found and could not be saved. They can still be solved and printed.
    unsaved: Vec<ListedSet>,
    /// The set to show once it is loaded.
    wanted: Option<PathBuf>,
    /// Whether the set that found puzzles go to is then shown.
    follows_finder: bool,
    orders: ChoreQueue<SetOrder, OrderResult>,
    running: Option<RunningOrder>,
    undo_steps: Vec<UndoStep>,
}

/// What a view reads.
impl Library {
    /// All of them. There are none until they have been read.
    pub fn sets(&self) -> &[ListedSet] {
        &self.sets
    }

    /// The index of the one on show.
    pub fn shown_index(&self) -> Option<usize> {
        self.shown
    }

    /// The one on show.
    pub fn shown(&self) -> Option<&ListedSet> {
        self.sets.get(self.shown?)
    }

    /// The user's sets that could take a puzzle of `variant`, each with its file.
    pub fn sets_for<'a>(&'a self, variant: &'a Variant) -> impl Iterator<Item = (&'a ListedSet, &'a Path)> {
        let fitting = self.sets.iter().filter(|listed| listed.has_rules_of(variant));
        fitting.filter_map(|listed| Some((listed, listed.path()?)))
    }

    /// The file of the set on show, if puzzles can be added to it.
    pub fn shown_file(&self) -> Option<&Path> {
        self.shown().filter(|listed| listed.set().is_some())?.path()
    }

    /// The words for undoing the last change, if there is one.
    pub fn undo_label(&self) -> Option<&Message> {
        self.undo_steps.last().map(|step| &step.label)
    }

    /// Whether the set that found puzzles go to will take the place of the one on show, unless
    /// [`PuzzlesAction::StayOnSet`](crate::PuzzlesAction::StayOnSet) comes.
    pub fn follows_finder(&self) -> bool {
        self.follows_finder
    }
}

impl Library {
    pub(super) fn new(shipped: Shipped) -> Library {
        Library {
            sets: Vec::new(),
            shown: None,
            shipped,
            opened: Vec::new(),
            unsaved: Vec::new(),
            wanted: None,
            follows_finder: false,
            orders: ChoreQueue::default(),
            running: None,
            undo_steps: Vec::new(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.orders.is_busy()
    }

    /// Whether a change is still on its way to a file.
    pub(super) fn is_saving(&self) -> bool {
        let is_writing: bool = !matches!(self.running, None | Some(RunningOrder::Reading));
        is_writing || self.orders.any(|order| !matches!(order, SetOrder::Load))
    }

    pub(crate) fn shown_set(&self) -> Result<&Arc<PuzzleSet>, AppError> {
        self.shown().and_then(ListedSet::set).ok_or(AppError::SetUnreadable)
    }

    /// Where the set in this file has the puzzle now, if it still does.
    pub(crate) fn find(&self, puzzle: &Puzzle, path: &Path) -> Option<SavedPuzzle<'_>> {
        let set: &ListedSet = &self.sets[self.index_of(path)?];
        let number: usize = set.set()?.index_of(puzzle)? + 1;
        Some(SavedPuzzle { set, number })
    }

    /// A puzzle of the set on show.
    pub(super) fn puzzle(&self, index: usize) -> Result<&Puzzle, AppError> {
        let slot: &Slot = self.shown_set()?.slot(index)?;
        slot.puzzle().map_err(|problems| AppError::Problems(problems.into()))
    }

    pub(super) fn show(&mut self, index: usize) {
        if index < self.sets.len() {
            self.shown = Some(index);
        }
    }

    /// The index of the first set that has puzzles with the rules of `variant`.
    pub fn first_set_of(&self, variant: &Variant) -> Option<usize> {
        let has_puzzles = |listed: &ListedSet| listed.set().is_some_and(|set| set.puzzles().next().is_some());
        self.sets
            .iter()
            .position(|listed| listed.has_rules_of(variant) && has_puzzles(listed))
    }

    pub(super) fn show_first_for(&mut self, variant: &Variant) {
        self.shown = self.sets.iter().position(|listed| listed.has_rules_of(variant));
    }

    pub(super) fn follow_finder(&mut self) {
        self.follows_finder = true;
    }

    pub(super) fn stay_on_set(&mut self) {
        self.follows_finder = false;
    }

    /// Reads the sets again.
    pub(super) fn refresh(&mut self) {
        if !matches!(self.orders.last(), Some(SetOrder::Load)) {
            self.orders.push(SetOrder::Load);
        }
    }

    /// Reads them again, and then shows the one in this file.
    pub(super) fn open(&mut self, path: PathBuf) {
        self.keep_listed(Some(&path));
        self.wanted = Some(path);
    }

    /// Reads the sets again, and from now on this file with them.
    fn keep_listed(&mut self, path: Option<&Path>) {
        if let Some(path) = path.filter(|path| self.opened.iter().all(|known| known != path)) {
            self.opened.push(path.to_owned());
        }
        self.refresh();
    }

    pub(super) fn change_shown(&mut self, change: SetChange) -> Result<(), AppError> {
        let listed: ListedSet = self.own_shown()?.clone();
        self.orders.push(SetOrder::Change(Box::new(listed), change));
        Ok(())
    }

    pub(super) fn delete_shown(&mut self) -> Result<(), AppError> {
        let path: &Path = self.shown().and_then(ListedSet::path).ok_or(AppError::SetShipped)?;
        self.orders.push(SetOrder::DeleteSet(path.to_owned()));
        Ok(())
    }

    pub(super) fn own_shown(&self) -> Result<&ListedSet, AppError> {
        self.shown()
            .filter(|listed| listed.path().is_some())
            .ok_or(AppError::SetShipped)
    }

    pub(super) fn add(&mut self, addition: Addition, set: SetChoice) {
        self.orders.push(SetOrder::Add(Box::new(addition), set));
    }

    pub(super) fn has_file(&self, path: &Path) -> bool {
        self.index_of(path).is_some()
    }

    pub(super) fn undo(&mut self) -> Result<(), AppError> {
        let step: UndoStep = self.undo_steps.pop().ok_or(AppError::NothingToUndo)?;
        self.orders.push(SetOrder::Undo(step));
        Ok(())
    }

    /// Where the set on show is not yet chosen, or has gone, one with the rules of `variant` is shown.
    pub(super) fn update(&mut self, variant: &Variant, services: &mut Services) -> Followup {
        let mut followup: Followup = Ok(None);
        if let Some(result) = self.orders.finished() {
            followup = self.take_in(result, variant, services);
        }
        if let Some(order) = self.orders.next_order() {
            self.running = Some(RunningOrder::of(&order));
            let task: Task<OrderResult> = self.start(order, services);
            self.orders.run(task);
        }
        followup
    }

    fn index_of(&self, path: &Path) -> Option<usize> {
        self.sets.iter().position(|listed| listed.path() == Some(path))
    }

    fn start(&self, order: SetOrder, services: &Services) -> Task<OrderResult> {
        let language: Language = services.language();
        let shipped: Shipped = self.shipped;
        let opened: Vec<PathBuf> = self.opened.clone();
        let lane: Lane = if matches!(order, SetOrder::Load) {
            Lane::Apart
        } else {
            Lane::InOrder
        };
        services.start_chore(lane, move |catalog: &Catalog| {
            let news: SetNews = match order {
                SetOrder::Load => return Ok(OrderResult::Loaded(set_files::load(catalog, shipped, &opened))),
                SetOrder::Change(listed, change) => set_files::change(catalog, &listed, change, language)?,
                SetOrder::Add(addition, set) => addition.run(catalog, &set, language)?,
                SetOrder::DeleteSet(path) => set_files::delete_set(catalog, path)?,
                SetOrder::Undo(step) => step.run(catalog)?,
            };
            Ok(OrderResult::Changed(news))
        })
    }

    fn take_in(
        &mut self,
        result: Result<OrderResult, AppError>,
        variant: &Variant,
        services: &mut Services,
    ) -> Followup {
        let order: Option<RunningOrder> = self.running.take();
        match result {
            Ok(OrderResult::Loaded(sets)) => self.replace_sets(sets, variant),
            Ok(OrderResult::Changed(mut news)) => {
                if matches!(order, Some(RunningOrder::SavingFound(_))) && !self.follows_finder {
                    news.show = None;
                }
                self.take_in_change(news, variant, services);
                if matches!(order, Some(RunningOrder::SavingComposed)) {
                    return Ok(Some(Handoff::PuzzleSaved));
                }
            }
            Err(error) => {
                match order {
                    Some(RunningOrder::SavingFound(found)) => self.add_unsaved(PuzzleSet::clone(&found)),
                    Some(RunningOrder::Reading) | None => {}
                    // The files may not be as they were read.
                    Some(RunningOrder::SavingComposed | RunningOrder::OtherChange) => self.refresh(),
                }
                return Err(error);
            }
        }
        Ok(None)
    }

    fn take_in_change(&mut self, news: SetNews, variant: &Variant, services: &mut Services) {
        for written in news.written {
            match written.path().and_then(|path| self.index_of(path)) {
                Some(index) => self.sets[index] = written,
                None => {
                    self.keep_listed(written.path());
                    self.sets.push(written);
                }
            }
        }
        if let Some(index) = news.removed.and_then(|path| self.index_of(&path)) {
            self.sets.remove(index);
            match self.shown {
                Some(shown) if shown == index => self.show_first_for(variant),
                Some(shown) if shown > index => self.shown = Some(shown - 1),
                _ => {}
            }
        }
        if let Some(index) = news.show.and_then(|path| self.index_of(&path)) {
            self.shown = Some(index);
        }
        if let Some(notice) = news.notice {
            services.tell(notice);
        }
        self.undo_steps.extend(news.undo);
        if self.undo_steps.len() > MOST_UNDO_STEPS {
            self.undo_steps.remove(0);
        }
    }

    fn add_unsaved(&mut self, set: PuzzleSet) {
        let listed = ListedSet::loose("", Ok(set));
        self.unsaved.push(listed.clone());
        self.sets.push(listed);
        if self.follows_finder {
            self.shown = Some(self.sets.len() - 1);
        }
    }

    fn replace_sets(&mut self, sets: Vec<ListedSet>, variant: &Variant) {
        let was_shown: Option<ListedSet> = self.shown().cloned();
        self.sets = sets;
        self.sets.extend(self.unsaved.iter().cloned());
        self.shown = was_shown.and_then(|old| match old.path() {
            Some(path) => self.index_of(path),
            None => self.sets.iter().position(|listed| listed.is_same_as(&old)),
        });
        if self.shown.is_none() {
            self.show_first_for(variant);
        }

        // This reading may have begun before that set was asked for, and then the next one brings it.
        if let Some(index) = self.wanted.as_ref().and_then(|path| self.index_of(path)) {
            self.shown = Some(index);
            self.wanted = None;
        }
    }
}

impl RunningOrder {
    fn of(order: &SetOrder) -> RunningOrder {
        match order {
            SetOrder::Load => RunningOrder::Reading,
            SetOrder::Add(addition, _) => match &**addition {
                Addition::Composed { .. } => RunningOrder::SavingComposed,
                Addition::Found(found, _) => RunningOrder::SavingFound(found.clone()),
                Addition::Nothing(_) | Addition::Sent(..) => RunningOrder::OtherChange,
            },
            SetOrder::Change(..) | SetOrder::DeleteSet(_) | SetOrder::Undo(_) => RunningOrder::OtherChange,
        }
    }
}

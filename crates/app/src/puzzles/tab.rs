//! The state of the Puzzles tab.

use super::action::{PuzzlesAction, SetChoice, Transfer};
use super::attempt::{Attempt, Stage};
use super::finder::Finder;
use super::library::Library;
use super::listed_set::ListedSet;
use super::set_additions::Addition;
use super::set_files::SetChange;
use crate::board::LiveGame;
use crate::dialog::Dialog;
use crate::editor::ReopenedPuzzle;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::services::Services;
use crate::settings::SolvedPuzzle;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::{Shipped, Variant};
use tablas_jobs::{FindReport, SearchEnd};
use tablas_record::{Puzzle, PuzzleSet};
use tablas_text::Language;

/// The sets, the finder, and the puzzle on the board.
pub struct PuzzlesTab {
    library: Library,
    /// The set on show when it was last looked at, which the next two fields are about.
    last_shown: Option<ListedSet>,
    /// Its variant, at the start.
    backdrop: Option<LiveGame>,
    selected: BTreeSet<usize>,
    finder: Finder,
    /// The file that the puzzles being found are for; none for a new set.
    finder_target: Option<PathBuf>,
    attempt: Option<Attempt>,
    /// The set whose first puzzle goes on the board once it has been read.
    set_to_solve: Option<PathBuf>,
}

/// What a view reads.
impl PuzzlesTab {
    /// The sets.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The indices of the selected puzzles of the set on show.
    pub fn selected(&self) -> &BTreeSet<usize> {
        &self.selected
    }

    /// The finder.
    pub fn finder(&self) -> &Finder {
        &self.finder
    }

    /// The puzzle being solved.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// The index of the next sound puzzle after that one.
    pub fn next_puzzle(&self) -> Option<usize> {
        let present: usize = self.attempt()?.index();
        let set = self.library.shown_set().ok()?;
        set.puzzles().map(|(index, _)| index).find(|&index| index > present)
    }
}

impl PuzzlesTab {
    pub(crate) fn new(shipped: Shipped) -> PuzzlesTab {
        PuzzlesTab {
            library: Library::new(shipped),
            last_shown: None,
            backdrop: None,
            selected: BTreeSet::new(),
            finder: Finder::default(),
            finder_target: None,
            attempt: None,
            set_to_solve: None,
        }
    }

    /// The puzzle being solved, or else the start of the variant of the set on show.
    pub(crate) fn game(&self) -> Option<&LiveGame> {
        self.attempt().map(Attempt::game).or(self.backdrop.as_ref())
    }

    pub(crate) fn is_finding(&self) -> bool {
        self.finder.found().is_some()
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.library.is_saving()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.library.is_busy() || self.is_finding() || self.attempt.as_ref().is_some_and(Attempt::is_busy)
    }

    pub(crate) fn alarm(&self) -> Option<Duration> {
        self.attempt.as_ref()?.alarm()
    }

    pub(crate) fn refresh(&mut self) {
        self.library.refresh();
    }

    /// Reads the sets, unless that has been done.
    pub(crate) fn load_once(&mut self) {
        if self.library.sets().is_empty() && !self.library.is_busy() {
            self.library.refresh();
        }
    }

    pub(crate) fn open_set(&mut self, path: PathBuf) {
        self.attempt = None;
        self.library.open(path);
    }

    /// The same, and then puts its first puzzle on the board.
    pub(crate) fn solve_set(&mut self, path: PathBuf) {
        self.open_set(path.clone());
        self.set_to_solve = Some(path);
    }

    pub(crate) fn show_set_for(&mut self, variant: &Variant) {
        self.attempt = None;
        self.library.show_first_for(variant);
    }

    /// Puts on the board the first puzzle of those with the rules of `variant`.
    pub(crate) fn open_first_for(&mut self, variant: &Variant) -> Result<(), AppError> {
        self.library
            .show(self.library.first_set_of(variant).ok_or(AppError::NoSuchPuzzle)?);
        self.follow_shown_set()?;
        self.open_first()
    }

    fn open_first(&mut self) -> Result<(), AppError> {
        let set: &Arc<PuzzleSet> = self.library.shown_set()?;
        let (index, puzzle) = set.puzzles().next().ok_or(AppError::NoSuchPuzzle)?;
        self.attempt = Some(Attempt::new(index, set.variant(), puzzle)?);
        Ok(())
    }

    pub(crate) fn stay_on_set(&mut self) {
        self.library.stay_on_set();
    }

    /// Saves the editor's puzzle, perhaps in place of a saved one.
    pub(crate) fn save(&mut self, variant: Arc<Variant>, puzzle: Puzzle, replaces: Option<Puzzle>, set: SetChoice) {
        self.attempt = None;
        let addition = Addition::Composed {
            variant,
            puzzle: Box::new(puzzle),
            replaces: replaces.map(Box::new),
        };
        self.library.add(addition, set);
    }

    /// Keeps the user's own words for the rules with the set on show, if that is theirs.
    pub(crate) fn reword(&mut self, translations: Vec<(Language, String)>) -> Result<(), AppError> {
        if translations.is_empty() || self.library.shown_file().is_none() {
            return Ok(());
        }
        self.library.change_shown(SetChange::Reword(translations))
    }

    /// `variant` is the one on show.
    pub(crate) fn handle(
        &mut self,
        action: PuzzlesAction,
        variant: &Arc<Variant>,
        services: &mut Services,
    ) -> Followup {
        match action {
            PuzzlesAction::ShowSet(index) => {
                self.library.stay_on_set();
                self.library.show(index);
                self.follow_shown_set()?;
            }
            PuzzlesAction::StayOnSet => self.stay_on_set(),
            PuzzlesAction::Retitle(title) => self.change_set(SetChange::Retitle(title))?,
            PuzzlesAction::DeleteSet => {
                self.attempt = None;
                self.library.delete_shown()?;
            }
            PuzzlesAction::AskForNewSet(transfer) => return Ok(Some(Dialog::NewSet(String::new(), transfer).into())),
            PuzzlesAction::NewSet(title) => self
                .library
                .add(Addition::Nothing(variant.clone()), SetChoice::New(title)),
            PuzzlesAction::Undo => {
                self.attempt = None;
                self.library.undo()?;
            }
            PuzzlesAction::Toggle(index) => {
                self.library.shown_set()?.slot(index)?;
                if !self.selected.remove(&index) {
                    self.selected.insert(index);
                }
            }
            PuzzlesAction::SelectAll => self.selected = (0..self.library.shown_set()?.slots().len()).collect(),
            PuzzlesAction::SelectNone => self.selected.clear(),
            PuzzlesAction::Send(transfer, set) => self.send(transfer, set)?,
            PuzzlesAction::DeleteSelected => self.change_set(SetChange::Delete(self.selection()?))?,
            PuzzlesAction::Open(index) => {
                self.library.stay_on_set();
                let variant: &Arc<Variant> = self.library.shown_set()?.variant();
                self.attempt = Some(Attempt::new(index, variant, self.library.puzzle(index)?)?);
            }
            PuzzlesAction::Edit(index) => return Ok(Some(self.take_to_editor(index)?.into())),
            PuzzlesAction::MoveEarlier(index) => self.change_set(SetChange::Swap(index, index.saturating_sub(1)))?,
            PuzzlesAction::MoveLater(index) => self.change_set(SetChange::Swap(index, index.saturating_add(1)))?,
            PuzzlesAction::Delete(index) => self.change_set(SetChange::Delete(BTreeSet::from([index])))?,
            PuzzlesAction::SetCount(count) => self.finder.set_count(count),
            PuzzlesAction::SetGoal(goal) => self.finder.set_goal(goal),
            PuzzlesAction::SetTurns(turns) => self.finder.set_turns(turns),
            PuzzlesAction::Find => {
                let known: Option<Arc<PuzzleSet>> = self.library.shown_set().ok().cloned();
                self.finder.start(variant, known, services)?;
                self.finder_target = self.library.shown_file().map(Path::to_owned);
                self.library.follow_finder();
            }
            PuzzlesAction::StopFinding => self.finder.stop(),
            PuzzlesAction::Attempt(action) => {
                let attempt: &mut Attempt = self.attempt.as_mut().ok_or(AppError::NoSuchPuzzle)?;
                attempt.handle(action, services)?;
            }
            PuzzlesAction::Analyse => {
                let attempt: &Attempt = self.attempt().ok_or(AppError::NoSuchPuzzle)?;
                return Ok(Some(Goto::Analyse(attempt.game().record().clone()).into()));
            }
            PuzzlesAction::Close => self.attempt = None,
        }
        Ok(None)
    }

    /// `variant` is the one whose sets are shown where no set has been chosen.
    pub(crate) fn update_sets(&mut self, variant: &Variant, services: &mut Services) -> Followup {
        if let Err(error) = self.take_found() {
            services.complain(&error);
        }
        let followup: Followup = self.library.update(variant, services);
        self.follow_shown_set()?;
        let awaited: Option<PathBuf> = self.set_to_solve.take_if(|_| !self.library.is_busy());
        if awaited.is_some_and(|path| self.library.shown_file() == Some(&path)) {
            self.open_first()?;
        }
        followup
    }

    pub(crate) fn update_attempt(&mut self, services: &Services) -> Followup {
        let Some(attempt) = &mut self.attempt else {
            return Ok(None);
        };
        let was_solved: bool = attempt.stage() == Stage::Solved;
        attempt.update(services)?;
        if was_solved || attempt.stage() != Stage::Solved {
            return Ok(None);
        }
        let solved = SolvedPuzzle::of(attempt.game().variant(), attempt.puzzle());
        Ok(Some(Handoff::Solved(solved)))
    }

    /// A selection is by indices, and so holds only for as long as the set stays as it is.
    fn follow_shown_set(&mut self) -> Result<(), AppError> {
        match (self.library.shown(), &self.last_shown) {
            (None, None) => return Ok(()),
            (Some(shown), Some(last)) if shown.is_same_as(last) => return Ok(()),
            _ => {}
        }
        self.last_shown = self.library.shown().cloned();
        self.selected.clear();
        self.backdrop = None;
        if let Ok(set) = self.library.shown_set() {
            self.backdrop = Some(LiveGame::at_start(set.variant())?);
        }
        Ok(())
    }

    fn selection(&self) -> Result<BTreeSet<usize>, AppError> {
        if self.selected.is_empty() {
            return Err(AppError::NothingSelected);
        }
        Ok(self.selected.clone())
    }

    fn send(&mut self, transfer: Transfer, set: SetChoice) -> Result<(), AppError> {
        let source: &ListedSet = match transfer {
            Transfer::Copy => self.library.shown().ok_or(AppError::SetUnreadable)?,
            Transfer::Move => self.library.own_shown()?,
        };
        let addition = Addition::Sent(transfer, source.clone(), self.selection()?);
        self.attempt = None;
        self.library.add(addition, set);
        Ok(())
    }

    fn change_set(&mut self, change: SetChange) -> Result<(), AppError> {
        self.attempt = None;
        self.library.change_shown(change)
    }

    fn take_to_editor(&self, index: usize) -> Result<Goto, AppError> {
        let reopened = ReopenedPuzzle {
            puzzle: self.library.puzzle(index)?.clone(),
            set: self.library.shown().and_then(ListedSet::path).map(Path::to_owned),
        };
        let variant: Arc<Variant> = self.library.shown_set()?.variant().clone();
        Ok(Goto::EditPuzzle(variant, Box::new(reopened)))
    }

    fn take_found(&mut self) -> Result<(), AppError> {
        let Some(FindReport { found, shortfall, .. }) = self.finder.update()? else {
            return Ok(());
        };
        if found.slots().is_empty() {
            let was_stopped: bool = shortfall.is_some_and(|shortfall| shortfall.reason == SearchEnd::Stopped);
            return Err(if was_stopped {
                AppError::FinderStopped
            } else {
                AppError::NoPuzzleFound
            });
        }
        // The set may have been deleted during the search.
        let set: SetChoice = match self.finder_target.take() {
            Some(path) if self.library.has_file(&path) => SetChoice::Existing(path),
            _ => SetChoice::New(String::new()),
        };
        self.library.add(Addition::Found(found, shortfall), set);
        Ok(())
    }
}

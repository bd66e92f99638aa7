//! The state of the Puzzles tab.

use super::action::PuzzlesAction;
use super::attempt::{Attempt, Stage};
use super::finder::Finder;
use super::library::Library;
use super::listed_set::ListedSet;
use super::set_files::{NewPuzzle, SetChange};
use crate::editor::ReopenedPuzzle;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::services::Services;
use crate::settings::SolvedPuzzle;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::{Shipped, Variant};
use tablas_jobs::{FindReport, SearchEnd};
use tablas_text::message;

/// The sets, the finder, and the puzzle on the board.
pub struct PuzzlesTab {
    library: Library,
    finder: Finder,
    /// Whether the set being found is shown when it is done.
    follows_finder: bool,
    attempt: Option<Attempt>,
}

/// What a view reads.
impl PuzzlesTab {
    /// Whether the set being found will take the place of the one on show, unless [`PuzzlesAction::StayOnSet`] comes.
    pub fn follows_finder(&self) -> bool {
        self.follows_finder
    }

    /// The sets.
    pub fn library(&self) -> &Library {
        &self.library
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
            finder: Finder::default(),
            follows_finder: false,
            attempt: None,
        }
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

    pub(crate) fn show_set_for(&mut self, variant: &Variant) {
        self.attempt = None;
        self.library.show_first_for(variant);
    }

    pub(crate) fn stay_on_set(&mut self) {
        self.follows_finder = false;
    }

    pub(crate) fn add(&mut self, puzzle: NewPuzzle) {
        self.attempt = None;
        self.library.add(puzzle);
    }

    /// `variant` is the one on show.
    pub(crate) fn handle(
        &mut self,
        action: PuzzlesAction,
        variant: &Arc<Variant>,
        services: &mut Services,
    ) -> Followup {
        match action {
            PuzzlesAction::ShowSet(index) => self.library.show(index),
            PuzzlesAction::StayOnSet => self.stay_on_set(),
            PuzzlesAction::Retitle(title) => self.change_set(SetChange::Retitle(title))?,
            PuzzlesAction::Open(index) => {
                let variant: &Arc<Variant> = self.library.shown_set()?.variant();
                self.attempt = Some(Attempt::new(index, variant, self.library.puzzle(index)?)?);
            }
            PuzzlesAction::Edit(index) => return Ok(Some(self.take_to_editor(index)?.into())),
            PuzzlesAction::MoveEarlier(index) => self.change_set(SetChange::Swap(index, index.saturating_sub(1)))?,
            PuzzlesAction::MoveLater(index) => self.change_set(SetChange::Swap(index, index.saturating_add(1)))?,
            PuzzlesAction::Delete(index) => self.change_set(SetChange::Delete(index))?,
            PuzzlesAction::SetCount(count) => self.finder.set_count(count),
            PuzzlesAction::SetTurns(turns) => self.finder.set_turns(turns),
            PuzzlesAction::Find => {
                self.finder.start(variant, services)?;
                self.follows_finder = true;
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

    /// `variant` is the one in the player.
    pub(crate) fn update_sets(&mut self, variant: &Variant, services: &mut Services) -> Followup {
        if let Err(error) = self.take_found(services) {
            services.complain(&error);
        }
        self.library.update(variant, services)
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

    fn take_found(&mut self, services: &mut Services) -> Result<(), AppError> {
        let Some(FindReport {
            found,
            shortfall,
            saved,
        }) = self.finder.update()?
        else {
            return Ok(());
        };
        // Once the user has turned to a set, a dialog about it may be open.
        let is_shown: bool = self.follows_finder && self.attempt.is_none();
        let path: PathBuf = match saved {
            Some(Ok(saved)) => saved.path,
            Some(Err(error)) => {
                let index: usize = self.library.add_unsaved(found);
                if is_shown {
                    self.library.show(index);
                }
                return Err(error.into());
            }
            None if shortfall.is_some_and(|shortfall| shortfall.reason == SearchEnd::Stopped) => {
                return Err(AppError::FinderStopped);
            }
            None => return Err(AppError::NoPuzzleFound),
        };

        let found: usize = found.slots().len();
        services.tell(match shortfall {
            Some(shortfall) => message!("app-puzzles-found-some", found, wanted = shortfall.wanted, path),
            None => message!("app-puzzles-found", found, path),
        });
        if is_shown {
            self.library.open(path);
        } else {
            self.library.refresh();
        }
        Ok(())
    }
}

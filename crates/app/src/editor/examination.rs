//! Everything that follows from the position in the editor.

use crate::error::AppError;
use crate::services::{JobNews, Services, Task};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::Marks;
use tablas_jobs::{ComposeRequest, Composition, Event, Report, Request};
use tablas_loader::{Failure, Game, SetupFault, State};
use tablas_record::{Goal, Outcome, Puzzle, Record};
use tablas_rules::{Overlay, Setup};
use tablas_text::{Message, Say, message};

/// What the rules and the solver say of one setup.
pub struct Examination {
    variant: Arc<Variant>,
    faults: Vec<SetupFault>,
    state: Option<State>,
    outcome: Option<Outcome>,
    overlay: Overlay,
    /// Whether the solver has been started. It may have ended since.
    has_begun: bool,
    solving: Option<Task<JobNews>>,
    composition: Option<Composition>,
}

impl Examination {
    /// Before the rules have been asked. It is also what is left if the plugin fails, so that nothing stale is shown.
    pub(super) fn blank(variant: &Arc<Variant>) -> Examination {
        Examination {
            variant: variant.clone(),
            faults: Vec::new(),
            state: None,
            outcome: None,
            overlay: Overlay::default(),
            has_begun: false,
            solving: None,
            composition: None,
        }
    }

    pub(super) fn of(variant: &Arc<Variant>, setup: &Setup) -> Result<Examination, Failure> {
        let game: &Game = variant.game();
        let mut examination = Examination::blank(variant);
        examination.overlay = game.overlay(setup, None)?;
        match game.validate(setup) {
            Ok(state) => {
                examination.outcome = Outcome::of(variant, game.status(&state)?);
                examination.state = Some(state);
            }
            Err(refusal) => examination.faults = refusal.faults(),
        }
        Ok(examination)
    }

    /// What stops the position from being played.
    pub fn faults(&self) -> &[SetupFault] {
        &self.faults
    }

    /// Whether it keeps the rules and the game is not over.
    pub fn is_playable(&self) -> bool {
        self.state.is_some() && self.outcome.is_none()
    }

    /// Whether the solver is at work.
    pub fn is_solving(&self) -> bool {
        self.solving.is_some()
    }

    /// Whether the solver has proven what makes it a puzzle, so that it can be saved as one.
    pub fn is_puzzle(&self) -> bool {
        self.puzzle().is_some()
    }

    /// What the solver says so far.
    pub fn composition(&self) -> Option<&Composition> {
        self.composition.as_ref()
    }

    /// The line above the board.
    pub fn status(&self) -> Message {
        match &self.outcome {
            Some(outcome) => message!("app-editor-over", outcome = outcome.message(&self.variant)),
            None if self.faults.is_empty() => message!("app-editor-sound"),
            None => message!("app-editor-faults", count = self.faults.len()),
        }
    }

    pub(super) fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    pub(super) fn first_fault(&self) -> Message {
        self.faults.first().map(|fault| &fault.message).message()
    }

    pub(super) fn playable_state(&self) -> Result<&State, AppError> {
        match (&self.state, &self.outcome) {
            (Some(state), None) => Ok(state),
            (None, None) => Err(AppError::PositionFaulty(self.first_fault())),
            (_, Some(outcome)) => Err(AppError::PositionOver {
                outcome: outcome.message(&self.variant),
            }),
        }
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        self.composition()?.puzzle.as_ref()
    }

    pub(super) fn marks(&self) -> Marks {
        Marks {
            overlay: self.overlay.clone(),
            faults: self.faults.iter().flat_map(|fault| &fault.sites).copied().collect(),
            ..Marks::default()
        }
    }

    /// Keeps the solver at work, looking one turn further at a time, up to `turns`.
    pub(super) fn solve(&mut self, goal: Goal, turns: u16, services: &mut Services) -> Result<(), AppError> {
        if !self.has_begun
            && self.outcome.is_none()
            && let Some(state) = &self.state
        {
            self.has_begun = true;
            let request = Request::Compose(ComposeRequest {
                game: Record::new(self.variant.clone(), state.clone())?.into(),
                goal,
                most_turns: turns,
                effort: services.effort(),
            });
            self.solving = Some(services.start_job(request));
        }
        for news in Task::drain(&mut self.solving) {
            match news? {
                JobNews::Event(Event::Composed(so_far)) => self.composition = Some(*so_far),
                JobNews::Done(Report::Composition(whole)) => self.composition = Some(whole),
                _ => {}
            }
        }
        Ok(())
    }

    /// A search that is cut short begins again the next time.
    pub(super) fn stop_solving(&mut self) {
        if self.is_solving() {
            self.solving = None;
            self.has_begun = false;
        }
    }
}

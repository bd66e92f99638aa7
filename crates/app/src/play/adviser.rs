//! The hint and the analysis of the position on show.

use super::advice;
use crate::board::LiveGame;
use crate::error::AppError;
use crate::services::{JobNews, Services, Task};
use tablas_diagram::Marks;
use tablas_engine::{Analysis, Verdict};
use tablas_jobs::{AnalyseRequest, ChoiceReport, Event, HintRequest, Report, Request};
use tablas_loader::Turn;
use tablas_text::Language;

/// What the computer says of one position. The tab makes it forget when the position changes.
#[derive(Default)]
pub struct Adviser {
    is_analysis_on: bool,
    /// Whether the analysis of this position has been started. It may have ended since.
    has_begun: bool,
    analysis: Option<Analysis>,
    analysing: Option<Task<JobNews>>,
    hint: Option<ChoiceReport>,
    hinting: Option<Task<JobNews>>,
}

impl Adviser {
    /// Whether analysis is on.
    pub fn is_analysis_on(&self) -> bool {
        self.is_analysis_on
    }

    /// What it has found for this position.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The verdict on the best turn, for the mover.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.analysis()?.turns.first()?.verdict)
    }

    /// The hinted turn, in notation.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_ref()?.line.first().map(String::as_str)
    }

    /// How the mover stands after the hinted turn.
    pub fn verdict_of_hint(&self) -> Option<Verdict> {
        Some(self.hint.as_ref()?.choice.verdict)
    }

    /// Whether a hint is on its way.
    pub fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_hinting() || self.analysing.is_some()
    }

    pub(super) fn offers(&self, turn: &Turn) -> bool {
        let has_it = |analysis: &Analysis| analysis.turns.iter().any(|assessed| assessed.turn == *turn);
        self.analysis().is_some_and(has_it)
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.is_analysis_on = !self.is_analysis_on;
        self.forget_analysis();
    }

    pub(super) fn forget_position(&mut self) {
        self.forget_analysis();
        self.hint = None;
        self.hinting = None;
    }

    pub(super) fn forget_analysis(&mut self) {
        self.has_begun = false;
        self.analysis = None;
        self.analysing = None;
    }

    pub(super) fn ask_for_hint(&mut self, game: &LiveGame, services: &mut Services) {
        let request = Request::Hint(HintRequest {
            game: game.shared_record().into(),
            effort: services.effort(),
        });
        self.hinting = Some(services.start_job(request));
    }

    /// Starts the analysis, if it is on and still to be done.
    pub(super) fn analyse(&mut self, game: &LiveGame, services: &mut Services) {
        if self.is_analysis_on && !self.has_begun && game.record().mover().is_some() {
            let request = Request::Analyse(AnalyseRequest {
                game: game.shared_record().into(),
                effort: services.effort(),
            });
            self.analysing = Some(services.start_job(request));
            self.has_begun = true;
        }
    }

    pub(super) fn update(&mut self) -> Result<(), AppError> {
        if let Some(Report::Choice(hint)) = Task::report(&mut self.hinting)? {
            self.hint = Some(hint);
        }
        for news in Task::drain(&mut self.analysing) {
            if let JobNews::Event(Event::Analysis(analysis)) = news? {
                self.analysis = Some(analysis);
            }
        }
        Ok(())
    }

    pub(super) fn mark(&self, game: &LiveGame, language: Language, marks: &mut Marks) {
        if let Some(hint) = &self.hint {
            marks
                .arrows
                .extend(game.arrows_for(&hint.choice.turn().steps, advice::FULL_WEIGHT));
        }
        if let Some(analysis) = &self.analysis {
            advice::mark_analysis(game, analysis, language, marks);
        }
    }
}

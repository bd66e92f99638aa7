//! The state of the lab.

use super::action::LabAction;
use super::results::LabResults;
use super::settings::LabSettings;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::Followup;
use crate::services::{JobNews, Services, Task};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{Effort, Event, LabEvent, LabGame, LabRequest, LabRun, Request, Subject};

/// The lab's settings and results.
#[derive(Default)]
pub struct LabTab {
    settings: LabSettings,
    results: Option<LabResults>,
    /// The variant of a fresh run, until its plan is there to replace the results.
    about_to_measure: Option<Arc<Variant>>,
    /// The seed of the results, with which they are continued.
    seed: u64,
    playing: Option<Task<JobNews>>,
}

/// What a view reads.
impl LabTab {
    /// The controls.
    pub fn settings(&self) -> &LabSettings {
        &self.settings
    }

    /// What has been played, if anything has.
    pub fn results(&self) -> Option<&LabResults> {
        self.results.as_ref()
    }

    /// Whether games are being played.
    pub fn is_running(&self) -> bool {
        self.playing.is_some()
    }

    /// The share of the games that is done.
    pub fn progress(&self) -> f32 {
        let Some(results) = &self.results else { return 0.0 };
        let done: usize = results.summaries().iter().map(|summary| summary.games).sum();
        done as f32 / (self.settings.games() * results.summaries().len()) as f32
    }

    /// Whether every game that was asked for has been played, so that continuing doubles them.
    pub fn is_finished(&self) -> bool {
        self.progress() >= 1.0
    }
}

impl LabTab {
    /// `variant` is the one on show.
    pub(crate) fn handle(&mut self, action: LabAction, variant: &Arc<Variant>, services: &mut Services) -> Followup {
        match action {
            LabAction::SetGames(games) => self.settings.set_games(games),
            LabAction::SetLevel(level) => self.settings.set_level(level),
            LabAction::Sweep(option) => self.settings.set_sweep(variant, option.as_deref()),
            LabAction::SweepRange(first, last) => self.settings.set_sweep_range(variant, first, last),
            LabAction::Compare(other) => self.settings.compare_with(other),
            LabAction::LeaveOut(index) => self.settings.leave_out(index),
            LabAction::Run => self.run(variant, services)?,
            LabAction::Continue => self.go_on(services)?,
            LabAction::Stop => {
                if let Some(playing) = &self.playing {
                    playing.stop();
                }
            }
            LabAction::ShowRun(index) => self.results.as_mut().ok_or(AppError::NoSuchGame)?.show(index),
            LabAction::OpenGame(index) => {
                let run: &LabRun = self.results().ok_or(AppError::NoSuchGame)?.shown_run();
                let game: &LabGame = run.played().get(index).ok_or(AppError::NoSuchGame)?;
                return Ok(Some(Goto::Play(run.record_of(game)?).into()));
            }
        }
        Ok(None)
    }

    pub(crate) fn update(&mut self) -> Followup {
        let mut followup: Followup = Ok(None);
        for news in Task::drain(&mut self.playing) {
            match news {
                Ok(JobNews::Event(Event::Lab(event))) => self.take_in(event),
                Ok(_) => {}
                Err(error) => followup = Err(error),
            }
        }
        match (&mut self.results, &self.playing) {
            (Some(results), Some(_)) => results.add_up_roughly(),
            (Some(results), None) => results.add_up(),
            (None, _) => {}
        }
        followup
    }

    fn take_in(&mut self, event: LabEvent) {
        match (event, self.about_to_measure.take(), &mut self.results) {
            (LabEvent::Planned(runs), Some(measured), _) => self.results = LabResults::of(measured, runs),
            (event, _, Some(results)) => results.take_in(event),
            (_, _, None) => {}
        }
    }

    fn run(&mut self, variant: &Arc<Variant>, services: &mut Services) -> Result<(), AppError> {
        let mut subjects: Vec<Subject> = Vec::new();
        for subject in std::iter::once(variant).chain(self.settings.others()) {
            subjects.push(Subject::of_variant(services.catalog(), subject)?);
        }
        let effort: Effort = services.effort();
        self.seed = effort.seed;
        self.about_to_measure = Some(variant.clone());
        self.playing = Some(services.start_job(Request::Lab(LabRequest {
            subjects,
            sweep: self.settings.sweep_for(variant),
            level: self.settings.level(),
            games: self.settings.games(),
            effort,
        })));
        Ok(())
    }

    fn go_on(&mut self, services: &mut Services) -> Result<(), AppError> {
        let is_finished: bool = self.is_finished();
        let results: &LabResults = self.results.as_ref().ok_or(AppError::NoSuchGame)?;
        if is_finished {
            self.settings.set_games(2 * results.shown_summary().games);
        }
        let effort = Effort {
            seed: self.seed,
            ..services.effort()
        };
        self.about_to_measure = None;
        self.playing = Some(services.start_job(Request::Lab(LabRequest {
            subjects: results.runs().iter().map(LabRun::subject).collect(),
            sweep: None,
            level: results.shown_run().level(),
            games: self.settings.games(),
            effort,
        })));
        Ok(())
    }
}

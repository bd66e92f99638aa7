//! The state of the lab.

use super::action::LabAction;
use super::archive::{ArchivedSeries, FromArchive, RunArchive};
use super::details::DetailChoices;
use super::results::{CountedRun, LabResults, RunsByKey};
use super::settings::LabSettings;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::Followup;
use crate::mode::Visibility;
use crate::services::{JobNews, Services, Task};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{
    Effort, Event, Experiment, LabEvent, LabGame, LabRequest, LabRun, LabWork, Request, RunKey, Subject, Summary,
};

/// A seed is below this, so that it can be read out and typed.
const SEEDS: u64 = 1_000_000;

/// The variant that the lab would measure.
pub(crate) struct VariantOnShow {
    pub variant: Arc<Variant>,
    /// The options that its text sets, if it is a draft. The catalog knows those of any other.
    pub stated_options: Option<Vec<String>>,
}

/// The lab's settings, its runs, and those of them that are on show.
#[derive(Default)]
pub struct LabTab {
    settings: LabSettings,
    runs: RunsByKey,
    shown: BTreeSet<RunKey>,
    /// The run whose details the user has asked for.
    chosen: Option<RunKey>,
    choices: DetailChoices,
    results: Option<LabResults>,
    archive: RunArchive,
    listed: Vec<ArchivedSeries>,
    /// Whether the lab was on show at the last update.
    was_shown: bool,
    /// Whether runs have been put on show yet, by the user or from the last time.
    has_begun: bool,
    playing: Option<Task<JobNews>>,
    /// The runs of the job, in the order in which it counts them.
    planned: Vec<RunKey>,
    /// The one that it has added to last.
    growing: Option<RunKey>,
}

/// What a view reads.
impl LabTab {
    /// The controls.
    pub fn settings(&self) -> &LabSettings {
        &self.settings
    }

    /// What the runs on show add up to, if there are any.
    pub fn results(&self) -> Option<&LabResults> {
        self.results.as_ref()
    }

    /// The run whose details are on show.
    pub fn detailed_run(&self) -> Option<&LabRun> {
        let key: RunKey = self.results()?.details().summary().key;
        Some(&self.runs.get(&key)?.run)
    }

    /// Every run, on show or not, newest first.
    pub fn listed(&self) -> &[ArchivedSeries] {
        &self.listed
    }

    /// Whether a run is on show.
    pub fn is_shown(&self, key: RunKey) -> bool {
        self.shown.contains(&key)
    }

    /// Whether there are deleted runs to bring back.
    pub fn can_undelete(&self) -> bool {
        self.archive.can_undelete()
    }

    /// Whether games are being played.
    pub fn is_running(&self) -> bool {
        self.playing.is_some()
    }

    /// Whether a run is among those that are being played, so that it cannot be deleted.
    pub fn is_playing(&self, key: RunKey) -> bool {
        self.is_running() && self.planned.contains(&key)
    }

    /// The first of those that lacks games.
    pub fn run_at_hand(&self) -> Option<&Summary> {
        self.planned_summaries()
            .find(|summary| summary.games < self.settings.games())
    }

    /// The share of their games that is done.
    pub fn progress(&self) -> f32 {
        let wanted: usize = self.settings.games();
        let done: usize = self.planned_summaries().map(|summary| summary.games.min(wanted)).sum();
        done as f32 / (wanted * self.planned.len()).max(1) as f32
    }

    /// Whether every run on show has the games that are asked for, so that continuing doubles them.
    pub fn is_finished(&self) -> bool {
        self.shown_runs()
            .all(|counted| counted.summary().games >= self.settings.games())
    }
}

impl LabTab {
    pub(crate) fn is_busy(&self) -> bool {
        self.is_running() || self.archive.is_busy()
    }

    /// The runs on show that have games.
    pub(crate) fn runs_to_export(&self) -> impl Iterator<Item = &LabRun> {
        self.shown_runs()
            .filter(|counted| counted.summary().games > 0)
            .map(|counted| &counted.run)
    }

    pub(crate) fn handle(&mut self, action: LabAction, on_show: VariantOnShow, services: &mut Services) -> Followup {
        let variant: &Variant = &on_show.variant;
        match action {
            LabAction::SetGames(games) => self.settings.set_games(games),
            LabAction::SetLevels(first, last) => self.settings.set_levels(first, last),
            LabAction::Sweep(option) => self.settings.set_sweep(variant, option.as_deref()),
            LabAction::SweepRange(first, last) => self.settings.set_sweep_range(variant, first, last),
            LabAction::Compare(other) => self.settings.compare_with(other, variant),
            LabAction::LeaveOut(index) => self.settings.leave_out(index),
            LabAction::Run => self.begin(on_show, services)?,
            LabAction::Continue => self.go_on(services),
            LabAction::Stop => self.playing.iter().for_each(Task::stop),
            LabAction::Include(keys) => self.include(&keys),
            LabAction::Exclude(keys) => self.shown.retain(|key| !keys.contains(key)),
            LabAction::Delete(keys) => self.delete(keys),
            LabAction::Undelete => self.archive.undelete(),
            LabAction::ShowRun(key) => self.chosen = Some(key),
            LabAction::FilterHeat(filter) => self.choices.heat = filter,
            LabAction::SortTurns(order) => self.choices.turn_order = order,
            LabAction::ShowTurn(name) => self.choices.turn = name,
            LabAction::SortGames(order) => self.choices.game_order = order,
            LabAction::OpenGame(index) => {
                let run: &LabRun = self.detailed_run().ok_or(AppError::NoSuchGame)?;
                let game: &LabGame = run.played().get(index).ok_or(AppError::NoSuchGame)?;
                return Ok(Some(Goto::PlayLabGame(run.record_of(game)?).into()));
            }
        }
        self.refresh();
        Ok(None)
    }

    /// The folder is listed whenever the lab comes on show, since another window may have added to it.
    pub(crate) fn update(&mut self, visibility: Visibility, services: &mut Services) -> Followup {
        let is_shown: bool = visibility == Visibility::Shown;
        if is_shown && !self.was_shown {
            self.archive.list();
        }
        self.was_shown = is_shown;

        let from_job: Result<(), AppError> = self.take_in_games();
        if let Some(news) = self.archive.update(services)? {
            self.take_in_files(news);
            self.refresh();
        }
        from_job.map(|()| None)
    }

    fn take_in_games(&mut self) -> Result<(), AppError> {
        if !self.is_running() {
            return Ok(());
        }
        let mut result: Result<(), AppError> = Ok(());
        let mut has_changed: bool = false;
        for news in Task::drain(&mut self.playing) {
            match news {
                Ok(JobNews::Event(Event::Lab(LabEvent::Planned(runs)))) => {
                    self.show_plan(runs);
                    has_changed = true;
                }
                Ok(JobNews::Event(Event::Lab(LabEvent::Grown { run, addition }))) => {
                    if let Some(counted) = self.planned.get(run).and_then(|key| self.runs.get_mut(key)) {
                        counted.run.take_in(addition);
                        self.growing = Some(counted.run.key());
                    }
                }
                Ok(_) => {}
                Err(error) => result = Err(error),
            }
        }

        let still_playing: bool = self.is_running();
        for counted in self.runs.values_mut() {
            has_changed |= counted.add_up(still_playing && Some(counted.run.key()) == self.growing);
        }
        if has_changed || !still_playing {
            self.refresh();
        }
        result
    }

    /// Where one variant is measured, its runs on show at other levels stay, and make a trend with the new ones.
    fn show_plan(&mut self, runs: Vec<LabRun>) {
        let planned: Vec<CountedRun> = runs.into_iter().map(CountedRun::new).collect();
        let adds_a_level = |old: &Summary| {
            let mut new_runs = planned.iter().map(CountedRun::summary);
            new_runs.all(|new| new.is_of_the_same_variant(old) && new.level() != old.level())
        };
        self.shown
            .retain(|key| self.runs.get(key).is_some_and(|old| adds_a_level(old.summary())));

        self.planned = planned.iter().map(|counted| counted.run.key()).collect();
        self.shown.extend(&self.planned);
        self.runs.extend(self.planned.iter().copied().zip(planned));
        self.has_begun = true;
    }

    fn take_in_files(&mut self, news: FromArchive) {
        match news {
            FromArchive::Listing if !self.has_begun && !self.is_running() => self.include(&self.archive.latest()),
            FromArchive::Listing => {}
            FromArchive::Run(run) => {
                // Continue goes on to what was asked for then, and not to whatever the field says now.
                if !self.is_running() && (self.shown.is_empty() || run.wanted() > self.settings.games()) {
                    self.settings.set_games(run.wanted());
                }
                self.shown.insert(run.key());
                self.runs.entry(run.key()).or_insert_with(|| CountedRun::new(*run));
            }
        }
    }

    fn include(&mut self, keys: &[RunKey]) {
        self.has_begun = true;
        for &key in keys {
            if self.runs.contains_key(&key) {
                self.shown.insert(key);
            } else {
                self.archive.open(key);
            }
        }
    }

    fn delete(&mut self, mut keys: Vec<RunKey>) {
        keys.retain(|&key| !self.is_playing(key));
        self.shown.retain(|key| !keys.contains(key));
        let in_memory = keys.iter().filter_map(|key| self.runs.remove(key));
        let files: Vec<PathBuf> = in_memory
            .filter_map(|counted| counted.run.file().map(Path::to_owned))
            .collect();
        self.archive.delete(&keys, files);
    }

    fn refresh(&mut self) {
        let shown: Vec<&CountedRun> = self.shown_runs().collect();
        self.results = LabResults::of(&shown, self.chosen, &self.choices);
        self.listed = self.archive.series(self.runs.values().map(CountedRun::heading));
    }

    fn shown_runs(&self) -> impl Iterator<Item = &CountedRun> {
        self.shown.iter().filter_map(|key| self.runs.get(key))
    }

    fn planned_summaries(&self) -> impl Iterator<Item = &Summary> {
        self.planned
            .iter()
            .filter_map(|key| self.runs.get(key))
            .map(|counted| &**counted.summary())
    }

    fn begin(&mut self, on_show: VariantOnShow, services: &mut Services) -> Result<(), AppError> {
        let mut first: Subject = Subject::of_variant(services.catalog(), &on_show.variant)?;
        if let Some(stated) = on_show.stated_options {
            first.stated_options = stated;
        }
        let mut subjects: Vec<Subject> = vec![first];
        self.settings.follow_files(services.catalog());
        for (_, other) in self.settings.others(&on_show.variant) {
            subjects.push(Subject::of_variant(services.catalog(), other)?);
        }

        let experiment = Experiment {
            subjects,
            sweep: self.settings.sweep_for(&on_show.variant),
            levels: self.settings.levels(),
            is_kept: true,
        };
        self.start(LabWork::Begin(experiment), services);
        Ok(())
    }

    fn go_on(&mut self, services: &mut Services) {
        let Some(fewest) = self.shown_runs().map(|counted| counted.summary().games).min() else {
            return;
        };
        if self.is_finished() {
            self.settings.set_games(2 * fewest);
        }
        let mut runs: Vec<&LabRun> = self.shown_runs().map(|counted| &counted.run).collect();
        runs.sort_by_key(|run| run.key().level);
        let work = LabWork::Continue(runs.into_iter().map(|run| run.log().clone()).collect());
        self.start(work, services);
    }

    fn start(&mut self, work: LabWork, services: &mut Services) {
        if self.is_running() {
            return;
        }
        let mut effort: Effort = services.effort();
        effort.seed %= SEEDS;
        self.planned.clear();
        self.playing = Some(services.start_job(Request::Lab(LabRequest {
            work,
            games: self.settings.games(),
            effort,
        })));
    }
}

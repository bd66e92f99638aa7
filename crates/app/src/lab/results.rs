//! The runs on show, and what they add up to.

use super::details::{DetailChoices, RunDetails};
use std::collections::BTreeMap;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{LabChart, LabRun, RunHeading, RunKey, Summary, Survey};

/// While games come in, a run is added up again once it has grown by this part, which keeps the whole cost in step
/// with the games.
const GROWTH_BETWEEN_SUMS: usize = 50;

/// A run that has been played or opened since the window began.
pub(super) struct CountedRun {
    pub run: LabRun,
    summary: Arc<Summary>,
    heading: RunHeading,
    /// How many of its games the summary holds.
    summed: usize,
}

pub(super) type RunsByKey = BTreeMap<RunKey, CountedRun>;

impl CountedRun {
    pub fn new(run: LabRun) -> CountedRun {
        CountedRun {
            summary: Arc::new(Summary::of(&run)),
            heading: RunHeading::of(&run),
            summed: run.played().len(),
            run,
        }
    }

    pub fn summary(&self) -> &Arc<Summary> {
        &self.summary
    }

    pub fn heading(&self) -> RunHeading {
        self.heading.clone()
    }

    /// Brings the figures up to date; or near enough, for a run that is `still_playing`. Says whether they changed.
    pub fn add_up(&mut self, still_playing: bool) -> bool {
        let slack: usize = if still_playing {
            self.summed / GROWTH_BETWEEN_SUMS
        } else {
            0
        };
        let is_behind: bool = self.run.played().len() > self.summed + slack || self.run.proof() != self.summary.proof;
        if is_behind {
            self.summary = Arc::new(Summary::of(&self.run));
            self.heading.games = self.summary.games;
            self.summed = self.run.played().len();
        }
        is_behind
    }
}

/// All that is said and drawn of the runs on show. It is made again when they change.
pub struct LabResults {
    survey: Survey,
    charts: Vec<LabChart>,
    details: RunDetails,
}

impl LabResults {
    /// There are none without a run. The details are of the `chosen` run, or else of the one that says most.
    pub(super) fn of(shown: &[&CountedRun], chosen: Option<RunKey>, choices: &DetailChoices) -> Option<LabResults> {
        let survey = Survey::of(shown.iter().map(|counted| counted.summary.clone()));
        let leading: RunKey = survey.series().first()?.leading_run().key;
        let with_key = |key: RunKey| shown.iter().find(|counted| counted.run.key() == key);
        let detailed: &CountedRun = chosen.and_then(with_key).or_else(|| with_key(leading))?;
        Some(LabResults {
            charts: LabChart::all_of(&survey),
            details: RunDetails::of(&detailed.run, detailed.summary.clone(), choices.clone()),
            survey,
        })
    }

    /// The runs, by variant and level.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// Their charts.
    pub fn charts(&self) -> &[LabChart] {
        &self.charts
    }

    /// The run that is looked at closely.
    pub fn details(&self) -> &RunDetails {
        &self.details
    }

    /// Whether any of the runs has these rules. They stay on show when the variant changes.
    pub fn are_about(&self, variant: &Variant) -> bool {
        let mut variants = self.survey.series().iter().map(|series| &series.leading_run().variant);
        variants.any(|measured| measured.plays_like(variant))
    }
}

//! The games that the lab has played, and what they add up to.

use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{LabEvent, LabRun, Summary, comparison, findings, proof_finding};
use tablas_text::{Message, message};

/// While games come in, a run is added up again once it has grown by this part, which keeps the whole cost in step
/// with the games.
const GROWTH_BETWEEN_SUMS: usize = 50;

/// The runs of one experiment.
pub struct LabResults {
    /// The variant that was on show when they were begun.
    measured: Arc<Variant>,
    runs: Vec<LabRun>,
    summaries: Vec<Summary>,
    /// For each run, how many games its summary holds.
    summed: Vec<usize>,
    shown: usize,
}

impl LabResults {
    /// The variant that they are about. They stay when another comes on show.
    pub fn measured(&self) -> &Arc<Variant> {
        &self.measured
    }

    /// The figures of each run.
    pub fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    /// The index of the run whose details are on show.
    pub fn shown_index(&self) -> usize {
        self.shown
    }

    /// That run.
    pub fn shown_run(&self) -> &LabRun {
        &self.runs[self.shown]
    }

    /// Its figures.
    pub fn shown_summary(&self) -> &Summary {
        &self.summaries[self.shown]
    }

    /// How much each site was used in it, from 0 to 1. What stood higher up counts for the ground beneath it.
    pub fn shown_heat(&self) -> Vec<f32> {
        let mut heat: Vec<f32> = self.shown_summary().heat.iter().map(|&count| count as f32).collect();
        let sites = &self.shown_run().variant().game().board().sites;
        for (index, site) in sites.iter().enumerate().rev() {
            if !site.rests_on.is_empty() {
                let share: f32 = std::mem::take(&mut heat[index]) / site.rests_on.len() as f32;
                for support in &site.rests_on {
                    heat[support.index()] += share;
                }
            }
        }
        let most: f32 = heat.iter().copied().fold(1.0, f32::max);
        heat.iter().map(|count| count / most).collect()
    }

    /// The sentences that matter most: the first finding of a single run, or the proofs among several.
    pub fn headlines(&self) -> Vec<Message> {
        if let [only] = &self.summaries[..] {
            return findings(only).into_iter().take(1).collect();
        }
        let labelled = |summary: &Summary| {
            let finding: Message = proof_finding(summary)?;
            Some(message!("app-lab-finding-of", label = summary.label, finding))
        };
        self.summaries.iter().filter_map(labelled).collect()
    }

    /// The rest: a single run's other findings, or how several differ.
    pub fn further_findings(&self) -> Vec<Message> {
        match &self.summaries[..] {
            [only] => findings(only).into_iter().skip(1).collect(),
            several => comparison(several),
        }
    }

    pub(crate) fn runs(&self) -> &[LabRun] {
        &self.runs
    }

    /// There are none without a run.
    pub(super) fn of(measured: Arc<Variant>, runs: Vec<LabRun>) -> Option<LabResults> {
        runs.first()?;
        Some(LabResults {
            measured,
            summaries: runs.iter().map(Summary::of).collect(),
            summed: runs.iter().map(|run| run.played().len()).collect(),
            runs,
            shown: 0,
        })
    }

    pub(super) fn show(&mut self, index: usize) {
        self.shown = index.min(self.runs.len() - 1);
    }

    pub(super) fn take_in(&mut self, event: LabEvent) {
        event.apply(&mut self.runs);
    }

    /// Brings the figures near enough up to date, for a lab that is still running.
    pub(super) fn add_up_roughly(&mut self) {
        self.add_up_where(|summed| summed / GROWTH_BETWEEN_SUMS);
    }

    pub(super) fn add_up(&mut self) {
        self.add_up_where(|_| 0);
    }

    /// `slack` is how many games may be missing from a summary that holds so many.
    fn add_up_where(&mut self, slack: fn(usize) -> usize) {
        for ((run, summary), summed) in self.runs.iter().zip(&mut self.summaries).zip(&mut self.summed) {
            if run.played().len() > *summed + slack(*summed) || run.proof() != summary.proof {
                *summary = Summary::of(run);
                *summed = run.played().len();
            }
        }
    }
}

//! Any runs, taken together: sorted into one series for each variant, with what can be said of each and of all.

use crate::lab::comparison::comparison;
use crate::lab::findings::{FEWEST_GAMES, findings, proof_finding};
use crate::lab::summary::{NamedRun, Summary};
use crate::lab::trend::trend;
use std::collections::BTreeSet;
use std::sync::Arc;
use tablas_text::{Message, message};

/// Runs under the same rules, each at another level.
#[derive(Clone, Debug)]
pub struct Series {
    title: Message,
    /// From the lowest level to the highest. There is at least one.
    runs: Vec<Arc<Summary>>,
}

/// Runs that are looked at together.
#[derive(Clone, Debug)]
pub struct Survey {
    series: Vec<Series>,
}

impl Series {
    /// What was played. No other series of its survey has this title.
    pub fn title(&self) -> &Message {
        &self.title
    }

    /// The runs, from the lowest level to the highest.
    pub fn runs(&self) -> &[Arc<Summary>] {
        &self.runs
    }

    /// The run that says most: the highest with enough games, or else the one with most.
    pub fn leading_run(&self) -> &Arc<Summary> {
        let rank = |run: &&Arc<Summary>| (run.games.min(FEWEST_GAMES), run.level());
        let best = self.runs.iter().filter(|run| run.games > 0).max_by_key(rank);
        best.unwrap_or(&self.runs[0])
    }

    /// Whether it is fair, and then the rest, a sentence each. A proof comes before all.
    pub fn findings(&self) -> Vec<Message> {
        let with_enough_games = self.runs.iter().filter(|run| run.games >= FEWEST_GAMES);
        let sampled: Vec<&Summary> = with_enough_games.map(Arc::as_ref).collect();
        if sampled.len() < 2 {
            return findings(self.leading_run());
        }
        let proof: Option<Message> = self.runs.iter().find_map(|run| proof_finding(run));
        proof.into_iter().chain(trend(&sampled)).collect()
    }

    /// How many of its findings are the answer: the one about fairness, and the proof if there is one.
    pub fn headline_count(&self) -> usize {
        1 + usize::from(self.leading_run().proof.is_some())
    }

    fn at(&self, level: u8) -> Option<&Arc<Summary>> {
        self.runs.iter().find(|run| run.level() == level)
    }

    fn has_room_for(&self, run: &Summary) -> bool {
        let first: &Summary = &self.runs[0];
        let is_namesake: bool = first.title.to_string() == run.title.to_string();
        is_namesake && first.plays_like(run) && self.at(run.level()).is_none()
    }
}

impl Survey {
    /// Sorts runs into series, in the order of their numbers.
    pub fn of(summaries: impl IntoIterator<Item = Arc<Summary>>) -> Survey {
        let mut runs: Vec<Arc<Summary>> = summaries.into_iter().collect();
        runs.sort_by_key(|run| run.key);

        let mut series: Vec<Series> = Vec::new();
        for begun_together in runs.chunk_by(|a, b| a.key.is_sibling_of(b.key)) {
            let takes_them = |series: &&mut Series| begun_together.iter().all(|run| series.has_room_for(run));
            match series.iter_mut().find(takes_them) {
                Some(series) => {
                    series.runs.extend_from_slice(begun_together);
                    series.runs.sort_by_key(|run| run.level());
                }
                None => series.push(Series {
                    title: begun_together[0].title.clone(),
                    runs: begun_together.to_vec(),
                }),
            }
        }
        number_namesakes(&mut series);
        Survey { series }
    }

    /// A series for each variant.
    pub fn series(&self) -> &[Series] {
        &self.series
    }

    /// Whether the runs are at more than one level.
    pub fn has_several_levels(&self) -> bool {
        self.levels().len() > 1
    }

    /// Every run, series by series.
    pub fn named_runs(&self) -> Vec<NamedRun> {
        let has_several_levels: bool = self.has_several_levels();
        let mut named: Vec<NamedRun> = Vec::new();
        for series in &self.series {
            for run in &series.runs {
                let name: Message = match (self.series.len(), has_several_levels) {
                    (_, false) => series.title.clone(),
                    (1, true) => message!("lab-level", level = run.level()),
                    (_, true) => message!("lab-title-at-level", title = series.title, level = run.level()),
                };
                let summary: Arc<Summary> = run.clone();
                named.push(NamedRun { name, summary });
            }
        }
        named
    }

    /// How the series differ, a sentence each, at the highest level that they all have enough games of.
    pub fn differences(&self) -> Vec<Message> {
        if self.series.len() < 2 {
            return Vec::new();
        }
        let shared: Option<(u8, Vec<NamedRun>)> = self.levels().into_iter().rev().find_map(|level| {
            let runs: Option<Vec<NamedRun>> = self.series.iter().map(|series| sample_at(series, level)).collect();
            Some((level, runs?))
        });
        match shared {
            Some((level, runs)) if self.has_several_levels() => {
                [vec![message!("lab-compare-at-level", level)], comparison(&runs)].concat()
            }
            Some((_, runs)) => comparison(&runs),
            None => {
                let mut runs: Vec<NamedRun> = self.named_runs();
                runs.retain(|run| self.is_leading(run));
                comparison(&runs)
            }
        }
    }

    /// Whether it is the leading run of its series.
    pub(super) fn is_leading(&self, run: &NamedRun) -> bool {
        self.series
            .iter()
            .any(|series| series.leading_run().key == run.summary.key)
    }

    fn levels(&self) -> BTreeSet<u8> {
        self.series
            .iter()
            .flat_map(|series| &series.runs)
            .map(|run| run.level())
            .collect()
    }
}

fn sample_at(series: &Series, level: u8) -> Option<NamedRun> {
    let run: &Arc<Summary> = series.at(level).filter(|run| run.games >= FEWEST_GAMES)?;
    Some(NamedRun {
        name: series.title.clone(),
        summary: run.clone(),
    })
}

/// Two versions of one draft have one name, so their runs' numbers tell them apart.
fn number_namesakes(series: &mut [Series]) {
    let titles: Vec<String> = series.iter().map(|series| series.title.to_string()).collect();
    for (series, title) in series.iter_mut().zip(&titles) {
        if titles.iter().filter(|&other| other == title).count() > 1 {
            let number: String = series.runs[0].key.number.to_string();
            series.title = message!("lab-numbered-title", title = series.title, number);
        }
    }
}

//! Any runs, taken together: sorted into one series for each variant, with what can be said of each and of all.

use crate::lab::comparison::comparison;
use crate::lab::findings::{FEWEST_GAMES, draws_finding, findings, proof_finding};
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

    /// What is said of it among others: its answer, and the highest level at which most games are drawn.
    pub fn findings_in_brief(&self) -> Vec<Message> {
        let answer = self.findings().into_iter().take(self.headline_count());
        let draws: Option<Message> = self.runs.iter().rev().find_map(|run| draws_finding(run));
        answer.chain(draws).collect()
    }

    /// Its runs, each named by its level.
    pub(super) fn runs_by_level(&self) -> Vec<NamedRun> {
        let named = |run: &Arc<Summary>| NamedRun {
            name: message!("lab-level", level = run.level()),
            summary: run.clone(),
        };
        self.runs.iter().map(named).collect()
    }

    fn at(&self, level: u8) -> Option<&Arc<Summary>> {
        self.runs.iter().find(|run| run.level() == level)
    }

    fn has_room_for(&self, run: &Summary) -> bool {
        self.runs[0].is_of_the_same_variant(run) && self.at(run.level()).is_none()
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

    /// How the series differ, a sentence each.
    pub fn differences(&self) -> Vec<Message> {
        if self.series.len() < 2 {
            return Vec::new();
        }
        let runs: Vec<NamedRun> = self.compared_runs();
        let are_all_sampled: bool = runs.iter().all(|run| run.summary.games >= FEWEST_GAMES);
        let about_levels: Option<Message> = match self.shared_level() {
            Some(level) if self.has_several_levels() => Some(message!("lab-compare-at-level", level)),
            None if are_all_sampled => Some(message!("lab-compare-across-levels")),
            _ => None,
        };
        let cautions = about_levels.into_iter().chain(same_rules_among(&runs));
        cautions.chain(comparison(&runs)).collect()
    }

    /// One run of each series: at the highest level that they all have enough games of, or else its leading one.
    pub(super) fn compared_runs(&self) -> Vec<NamedRun> {
        if let Some(level) = self.shared_level() {
            return self
                .series
                .iter()
                .filter_map(|series| sample_at(series, level))
                .collect();
        }
        let is_leading = |run: &NamedRun| {
            self.series
                .iter()
                .any(|series| series.leading_run().key == run.summary.key)
        };
        self.named_runs().into_iter().filter(is_leading).collect()
    }

    fn shared_level(&self) -> Option<u8> {
        let is_shared = |&level: &u8| self.series.iter().all(|series| sample_at(series, level).is_some());
        self.levels().into_iter().rfind(is_shared)
    }

    fn levels(&self) -> BTreeSet<u8> {
        self.series
            .iter()
            .flat_map(|series| &series.runs)
            .map(|run| run.level())
            .collect()
    }
}

/// That two of the runs differ in nothing but their names, if two do.
fn same_rules_among(runs: &[NamedRun]) -> Option<Message> {
    runs.iter().enumerate().find_map(|(index, one)| {
        let other: &NamedRun = runs[index + 1..]
            .iter()
            .find(|other| other.summary.plays_like(&one.summary))?;
        Some(message!("lab-compare-same-rules", one = one.name, other = other.name))
    })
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

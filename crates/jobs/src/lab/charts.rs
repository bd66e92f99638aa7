//! What the lab's charts show.

use crate::lab::share::Share;
use crate::lab::summary::{NamedRun, Summary};
use crate::lab::survey::{Series, Survey};
use tablas_diagram::{Curve, CurveChart, CurvePoint, OutcomeChart, OutcomeRow, Scene, Theme};
use tablas_rules::Player;
use tablas_text::{Language, Message, message};

/// Charts stand in pairs, so one with more bars than this comes last.
const MOST_ROWS_BESIDE_A_CURVE: usize = 8;

/// A curve of lengths ends once this share of the games is over. The few longest would squeeze all the rest.
const SHARE_SHOWN: f64 = 0.95;

/// A chart with its title.
#[derive(Clone, Debug)]
pub struct LabChart {
    title: Message,
    content: ChartContent,
}

#[derive(Clone, Debug)]
enum ChartContent {
    Outcomes(OutcomeChart),
    Curves(CurveChart),
}

impl LabChart {
    /// The charts of the runs that have games. The sides have the names that the first variant gives them.
    pub fn all_of(survey: &Survey) -> Vec<LabChart> {
        let mut runs: Vec<NamedRun> = survey.named_runs();
        runs.retain(|run| run.summary.games > 0);
        let Some(first) = runs.first() else { return Vec::new() };
        let sides: [Message; 2] = Player::BOTH.map(|player| first.summary.variant.side(player));

        let mut charts: Vec<LabChart> = Vec::new();
        if survey.has_several_levels() {
            charts.push(fairness_chart(survey, &sides[Player::White.index()]));
        }
        let outcomes: LabChart = outcome_chart(&runs, sides);
        let is_tall: bool = runs.len() > MOST_ROWS_BESIDE_A_CURVE;
        let lengths: LabChart = length_chart(survey, runs);
        charts.extend(if is_tall {
            [lengths, outcomes]
        } else {
            [outcomes, lengths]
        });
        charts
    }

    /// What it shows.
    pub fn title(&self) -> &Message {
        &self.title
    }

    /// Its picture, so many pixels wide.
    pub fn draw(&self, width: f32, theme: Theme, language: Language) -> Scene {
        match &self.content {
            ChartContent::Outcomes(chart) => chart.draw(width, theme, language),
            ChartContent::Curves(chart) => chart.draw(width, theme, language),
        }
    }
}

fn fairness_chart(survey: &Survey, white: &Message) -> LabChart {
    let point_of = |run: &Summary| {
        let share: Share = run.share_of_decided(Player::White);
        (share.total > 0).then(|| CurvePoint {
            number: run.level().into(),
            share: share.fraction(),
            interval: Some(share.interval()),
        })
    };
    let curve_of = |series: &Series| Curve {
        name: series.title().clone(),
        points: series.runs().iter().filter_map(|run| point_of(run)).collect(),
    };
    LabChart {
        title: message!("lab-chart-fairness", player = white),
        content: ChartContent::Curves(CurveChart {
            axis: message!("lab-axis-level"),
            marks_half: true,
            curves: survey.series().iter().map(curve_of).collect(),
        }),
    }
}

fn outcome_chart(runs: &[NamedRun], [white, black]: [Message; 2]) -> LabChart {
    let row_of = |NamedRun { name, summary }: &NamedRun| {
        let counts: [usize; 3] = [
            summary.wins_of(Player::White),
            summary.draws(),
            summary.wins_of(Player::Black),
        ];
        OutcomeRow {
            name: name.clone(),
            shares: counts.map(|count| summary.share(count).fraction()),
        }
    };
    LabChart {
        title: message!("lab-chart-outcomes"),
        content: ChartContent::Outcomes(OutcomeChart {
            results: [
                message!("lab-row-wins", player = white),
                message!("lab-drawn"),
                message!("lab-row-wins", player = black),
            ],
            rows: runs.iter().map(row_of).collect(),
        }),
    }
}

/// A curve for each level of each of several variants could not be read, so each of those has only the run that is compared.
fn length_chart(survey: &Survey, mut runs: Vec<NamedRun>) -> LabChart {
    if survey.series().len() > 1 {
        runs = survey.compared_runs();
    }
    let curve_of = |run: NamedRun| Curve {
        points: cumulative_shares(&run.summary.lengths),
        name: run.name,
    };
    LabChart {
        title: message!("lab-chart-lengths"),
        content: ChartContent::Curves(CurveChart {
            axis: message!("lab-axis-turns"),
            marks_half: false,
            curves: runs.into_iter().map(curve_of).collect(),
        }),
    }
}

/// A point for each length that occurs, with the share of the games that are no longer.
fn cumulative_shares(lengths: &[usize]) -> Vec<CurvePoint> {
    let mut sorted: Vec<usize> = lengths.to_vec();
    sorted.sort_unstable();

    let mut points: Vec<CurvePoint> = Vec::new();
    let mut over: usize = 0;
    for equally_long in sorted.chunk_by(usize::eq) {
        if points.last().is_some_and(|point| point.share >= SHARE_SHOWN) {
            break;
        }
        over += equally_long.len();
        points.push(CurvePoint {
            number: equally_long[0],
            share: over as f64 / lengths.len() as f64,
            interval: None,
        });
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_of_one_length_make_one_point() {
        let points = cumulative_shares(&[9, 4, 6, 4]);
        let places = Vec::from_iter(points.iter().map(|point| (point.number, point.share)));
        assert_eq!(places, [(4, 0.5), (6, 0.75), (9, 1.0)]);
        assert!(cumulative_shares(&[]).is_empty());
    }

    #[test]
    fn one_endless_game_does_not_stretch_the_axis() {
        let lengths = [vec![10; 30], vec![1000]].concat();
        assert_eq!(cumulative_shares(&lengths).last().unwrap().number, 10);
    }
}

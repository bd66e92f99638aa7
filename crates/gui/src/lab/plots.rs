//! The lab's pictures.

use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::widgets::plots::still_plot;
use crate::widgets::text;
use eframe::egui::{Color32, Sense, Ui, vec2};
use egui_plot::{AxisHints, Bar, BarChart, Corner, GridMark, Legend, Line, LineStyle, PlotUi};
use std::ops::RangeInclusive;
use tablas_app::LabResults;
use tablas_catalog::Variant;
use tablas_diagram::{Diagram, Marks, draw};
use tablas_jobs::{Share, Summary};
use tablas_rules::{Player, Setup};

const HEIGHT: f32 = 200.0;

/// An axis of percentages ends here, so that a line at 100 is not on its edge.
const TOP_OF_AXIS: f64 = 104.0;

/// The runs stand one unit apart, each with three bars.
const BAR_WIDTH: f64 = 0.24;
const BAR_PITCH: f64 = 0.27;

const WHITE_BAR: Color32 = Color32::from_gray(244);
const DRAW_BAR: Color32 = Color32::from_gray(160);
const BLACK_BAR: Color32 = Color32::from_gray(52);

/// The runs' names share so many letters along the axis, and none takes more than the second.
const AXIS_LETTERS: usize = 60;
const LONGEST_AXIS_NAME: usize = 20;

/// Labels along an axis fade in as the points between them grow through this range.
const LABEL_SPACING: RangeInclusive<f32> = 25.0..=30.0;

/// Each run's wins, draws and losses as bars, with their intervals.
pub fn outcomes(ui: &mut Ui, screen: &Screen, results: &LabResults) {
    let white = results.measured().side(Player::White);
    let black = results.measured().side(Player::Black);
    ui.label(text::strong(say!(screen, "gui-lab-outcomes", white, black)));

    let summaries: &[Summary] = results.summaries();
    let names: Vec<String> = axis_names(summaries.iter().map(|summary| screen.say(&summary.label)).collect());
    let name_at = |place: f64| names.get(place.round() as usize).cloned().unwrap_or_default();
    let mark_of = |index: usize| GridMark {
        value: index as f64,
        step_size: 1.0,
    };

    let ink: Color32 = ui.visuals().hyperlink_color;
    let plot = still_plot("results", HEIGHT)
        .default_y_bounds(0.0, TOP_OF_AXIS)
        .show_grid([false, true])
        .show_x(false)
        .show_y(false)
        .x_grid_spacer(|_| (0..summaries.len()).map(mark_of).collect())
        .custom_x_axes(vec![dense_axis().formatter(|mark, _| name_at(mark.value))]);
    plot.show(ui, |plot| {
        // A plot remembers its default bounds, and the next experiment may have more runs.
        plot.set_plot_bounds_x(-0.5..=summaries.len() as f64 - 0.5);
        for (index, summary) in summaries.iter().enumerate() {
            for (games, offset, fill) in [
                (summary.wins_of(Player::White), -BAR_PITCH, WHITE_BAR),
                (summary.draws(), 0.0, DRAW_BAR),
                (summary.wins_of(Player::Black), BAR_PITCH, BLACK_BAR),
            ] {
                bar_with_interval(plot, index as f64 + offset, summary.share(games), fill, ink);
            }
        }
    });
}

/// An axis that keeps its labels in a narrow plot.
fn dense_axis<'a>() -> AxisHints<'a> {
    AxisHints::new_x().label_spacing(LABEL_SPACING)
}

/// A mark between two turns gets no label.
fn whole_number(value: f64) -> String {
    if value.fract() == 0.0 {
        (value as i64).to_string()
    } else {
        String::new()
    }
}

/// The runs' names without the words that they all begin with, and cut to their share of the axis.
fn axis_names(mut names: Vec<String>) -> Vec<String> {
    while let [first, _, ..] = &names[..]
        && let Some(end) = first.find(' ')
        && names.iter().all(|name| name.starts_with(&first[..=end]))
    {
        for name in &mut names {
            name.drain(..=end);
        }
    }
    let letters: usize = (AXIS_LETTERS / names.len().max(1)).min(LONGEST_AXIS_NAME);
    names.iter().map(|name| name.chars().take(letters).collect()).collect()
}

fn bar_with_interval(plot: &mut PlotUi<'_>, place: f64, share: Share, fill: Color32, ink: Color32) {
    let bar = Bar::new(place, 100.0 * share.fraction())
        .width(BAR_WIDTH)
        .fill(fill)
        .stroke((1.0, Color32::GRAY));
    plot.bar_chart(BarChart::new("", vec![bar]));
    let interval: [[f64; 2]; 2] = share.interval().map(|end| [place, 100.0 * end]);
    plot.line(Line::new("", interval.to_vec()).color(ink).width(2.5));
}

/// For each run, the share of its games that are over by each turn.
pub fn lengths(ui: &mut Ui, screen: &Screen, summaries: &[Summary]) {
    ui.label(text::strong(say!(screen, "gui-lab-lengths")));
    // The lines are told apart by more than their colours.
    let styles: [LineStyle; 4] = [
        LineStyle::Solid,
        LineStyle::dashed_loose(),
        LineStyle::dotted_dense(),
        LineStyle::dashed_dense(),
    ];
    let plot = still_plot("lengths", HEIGHT)
        .include_x(0.0)
        .custom_x_axes(vec![dense_axis().formatter(|mark, _| whole_number(mark.value))])
        .default_y_bounds(0.0, TOP_OF_AXIS)
        .legend(Legend::default().position(Corner::RightBottom));
    plot.show(ui, |plot| {
        for (summary, style) in summaries.iter().zip(styles.into_iter().cycle()) {
            let line = Line::new(screen.say(&summary.label), cumulative_percentages(&summary.lengths));
            plot.line(line.style(style).width(2.0));
        }
    });
}

/// A point for each length that occurs: the length, and the percentage of games that are no longer.
fn cumulative_percentages(lengths: &[usize]) -> Vec<[f64; 2]> {
    let mut sorted: Vec<usize> = lengths.to_vec();
    sorted.sort_unstable();

    let mut points: Vec<[f64; 2]> = Vec::new();
    let mut over: usize = 0;
    for equally_long in sorted.chunk_by(usize::eq) {
        over += equally_long.len();
        points.push([equally_long[0] as f64, 100.0 * over as f64 / lengths.len() as f64]);
    }
    points
}

/// An empty board, coloured by how much each site was used in the run on show.
pub fn heat(ui: &mut Ui, screen: &Screen, results: &LabResults) {
    ui.label(text::strong(say!(screen, "gui-lab-heat")));
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    if !ui.is_rect_visible(room) {
        return;
    }

    let variant: &Variant = results.shown_run().variant();
    let marks = Marks {
        heat: results.shown_heat(),
        ..Marks::default()
    };
    let empty = Setup::new(vec![None; marks.heat.len()], Player::White);
    let diagram: Diagram = draw(variant, &empty, &screen.thumbnail_view(), &marks, screen.language());
    paint(ui.painter(), diagram.scene, room);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_names_runs_by_what_tells_them_apart() {
        let shortened = |names: &[&str]| axis_names(names.iter().map(|name| name.to_string()).collect());
        assert_eq!(shortened(&["My game size=4", "My game size=5"]), ["size=4", "size=5"]);
        assert_eq!(shortened(&["Mine", "Mine 2"]), ["Mine", "Mine 2"]);
        assert_eq!(shortened(&["My game"]), ["My game"]);
    }

    #[test]
    fn games_of_one_length_make_one_point() {
        assert_eq!(
            cumulative_percentages(&[9, 4, 6, 4]),
            [[4.0, 50.0], [6.0, 75.0], [9.0, 100.0]]
        );
        assert!(cumulative_percentages(&[]).is_empty());
    }
}

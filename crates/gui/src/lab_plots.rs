//! The lab's plots.

use crate::paint::paint;
use crate::style;
use eframe::egui::{Color32, Sense, Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, Legend, Line, LineStyle, Plot};
use tablas_app::Run;
use tablas_diagram::{Marks, View, draw};
use tablas_engine::lab::Summary;

const HEIGHT: f32 = 200.0;

/// A plot that cannot be dragged out of sight.
pub fn still(id: &str, height: f32) -> Plot<'static> {
    Plot::new(id)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
}

/// Two cards, side by side where there is room.
pub fn pair(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 640.0 {
        style::wide_card(ui, first);
        style::wide_card(ui, second);
    } else {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| style::wide_card(ui, first));
            right.vertical(|ui| style::wide_card(ui, second));
        });
    }
}

pub fn results(ui: &mut Ui, summaries: &[Summary]) {
    ui.label(style::strong("White's wins, draws and Black's wins, in %"));
    let (ink, last) = (ui.visuals().hyperlink_color, summaries.len() as f64 - 1.0);
    let name = |mark: GridMark, _: &std::ops::RangeInclusive<f64>| {
        let label = summaries
            .get(mark.value.round() as usize)
            .map_or("", |summary| &summary.label);
        label.chars().take(60 / summaries.len().max(3)).collect()
    };
    let marks = |_| {
        (0..summaries.len())
            .map(|index| GridMark {
                value: index as f64,
                step_size: 1.0,
            })
            .collect()
    };
    let plot = still("results", HEIGHT)
        .default_y_bounds(0.0, 104.0)
        .default_x_bounds(-0.5, last + 0.5)
        .show_grid([false, true]);
    plot.show_x(false)
        .show_y(false)
        .x_grid_spacer(marks)
        .x_axis_formatter(name)
        .show(ui, |plot| {
            for (index, summary) in summaries.iter().enumerate() {
                for (count, offset, grey) in [
                    (summary.wins[0], -0.27, 244),
                    (summary.draws(), 0.0, 160),
                    (summary.wins[1], 0.27, 52),
                ] {
                    let (share, x) = (summary.share(count), index as f64 + offset);
                    let bar = Bar::new(x, 100.0 * share.fraction())
                        .width(0.24)
                        .fill(Color32::from_gray(grey))
                        .stroke((1.0, Color32::GRAY));
                    plot.bar_chart(BarChart::new("", vec![bar]));
                    plot.line(
                        Line::new("", share.interval().map(|end| [x, 100.0 * end]).to_vec())
                            .color(ink)
                            .width(2.5),
                    );
                }
            }
        });
}

pub fn lengths(ui: &mut Ui, summaries: &[Summary]) {
    ui.label(style::strong("Games over by each turn, in %"));
    let styles = [
        LineStyle::Solid,
        LineStyle::dashed_loose(),
        LineStyle::dotted_dense(),
        LineStyle::dashed_dense(),
    ];
    let legend = Legend::default().position(egui_plot::Corner::RightBottom);
    still("lengths", HEIGHT)
        .include_x(0.0)
        .default_y_bounds(0.0, 104.0)
        .legend(legend)
        .show(ui, |plot| {
            for (summary, style) in summaries.iter().zip(styles.into_iter().cycle()) {
                let mut lengths = summary.lengths.clone();
                lengths.sort_unstable();
                let share = |length: usize| {
                    100.0 * lengths.partition_point(|&other| other <= length) as f64 / lengths.len() as f64
                };
                let points: Vec<[f64; 2]> = lengths
                    .chunk_by(usize::eq)
                    .map(|same| [same[0] as f64, share(same[0])])
                    .collect();
                plot.line(Line::new(&summary.label, points).style(style).width(2.0));
            }
        });
}

pub fn heat(ui: &mut Ui, run: &Run, view: View) {
    ui.label(style::strong("Where pieces come to stand"));
    let (variant, counts) = (&run.experiment.start.variant(), &run.summary.heat);
    // What stands higher up counts for the ground beneath it.
    let mut heat: Vec<f32> = counts.iter().map(|&count| count as f32).collect();
    for (index, site) in variant
        .game()
        .board()
        .sites
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, site)| !site.rests_on.is_empty())
    {
        let share = std::mem::take(&mut heat[index]) / site.rests_on.len() as f32;
        site.rests_on.iter().for_each(|under| heat[under.index()] += share);
    }
    let most = heat.iter().copied().fold(1.0, f32::max);
    let marks = Marks {
        heat: heat.iter().map(|count| count / most).collect(),
        ..Marks::default()
    };
    let empty = tablas_rules::Setup::new(vec![None; counts.len()], tablas_rules::Player::White);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    paint(
        ui.painter(),
        draw(
            variant,
            &empty,
            &View {
                theme: view.theme,
                ..View::default()
            },
            &marks,
            tablas_text::Language::ENGLISH,
        )
        .scene,
        rect,
    );
}

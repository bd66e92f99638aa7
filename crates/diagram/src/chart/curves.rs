//! Shares as curves over whole numbers, such as levels or turns.

use super::legend::{SAMPLE_WIDTH, add_legend};
use super::style::{ChartInk, CurveStyle, percentage};
use crate::palette::Theme;
use crate::point::{Point, point};
use crate::primitive::{Anchor, Stroke};
use crate::scene::Scene;
use tablas_text::{Language, Message};

const PLOT_HEIGHT: f32 = 160.0;
const ROOM_ABOVE: f32 = 8.0;
const ROOM_AT_LEFT: f32 = 42.0;
const ROOM_BELOW: f32 = 42.0;

/// Between the ends of the plot and the first and the last number.
const INSET: f32 = 22.0;

const GRID_SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const HALF: f64 = 0.5;

/// The numbers along the axis are at least so far apart, and so are the markers of a curve.
const LEAST_SPACING: f32 = 36.0;

/// Curves with intervals are shifted sideways by up to this much each, so that the intervals do not hide each other.
const SHIFT: f32 = 7.0;

/// One point of a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    /// Where it lies along the axis.
    pub number: usize,
    /// From 0 to 1.
    pub share: f64,
    /// How low and how high the share may be.
    pub interval: Option<[f64; 2]>,
}

/// Points in the order of their numbers.
#[derive(Clone, Debug)]
pub struct Curve {
    /// What the legend calls it.
    pub name: Message,
    /// The points.
    pub points: Vec<CurvePoint>,
}

/// Curves over one axis, which always reaches as far as they do.
#[derive(Clone, Debug)]
pub struct CurveChart {
    /// What the numbers along the axis count.
    pub axis: Message,
    /// Whether a half means something, and gets a stronger line.
    pub marks_half: bool,
    /// The curves.
    pub curves: Vec<Curve>,
}

/// Where numbers and shares lie in the scene.
struct PlotFrame {
    first: usize,
    last: usize,
    width: f32,
}

impl CurveChart {
    /// The chart, with a legend if there are several curves.
    pub fn draw(&self, width: f32, theme: Theme, language: Language) -> Scene {
        let ink = ChartInk::of(theme);
        let numbers = || {
            self.curves
                .iter()
                .flat_map(|curve| &curve.points)
                .map(|point| point.number)
        };
        let frame = PlotFrame {
            first: numbers().min().unwrap_or(0),
            last: numbers().max().unwrap_or(0),
            width,
        };

        let mut scene: Scene = Scene::blank(point(width, ROOM_ABOVE + PLOT_HEIGHT + ROOM_BELOW));
        self.draw_axes(&mut scene, &frame, ink, language);
        let shift: f32 = SHIFT.min(2.0 * INSET / self.curves.len().max(1) as f32);
        for (index, curve) in self.curves.iter().enumerate() {
            let from_middle: f32 = index as f32 - (self.curves.len() - 1) as f32 / 2.0;
            draw_curve(
                &mut scene,
                &frame,
                curve,
                CurveStyle::numbered(index),
                from_middle * shift,
            );
        }

        if self.curves.len() > 1 {
            let names: Vec<String> = self.curves.iter().map(|curve| language.say(&curve.name)).collect();
            for (index, sample) in add_legend(&mut scene, &names, ink).into_iter().enumerate() {
                CurveStyle::numbered(index).sample(&mut scene, sample, SAMPLE_WIDTH - 2.0);
            }
        }
        scene
    }

    fn draw_axes(&self, scene: &mut Scene, frame: &PlotFrame, ink: ChartInk, language: Language) {
        for share in GRID_SHARES {
            let y: f32 = height_of(share);
            let is_stressed: bool = self.marks_half && share == HALF;
            let colour = if is_stressed { ink.text } else { ink.grid };
            scene.line(
                [point(ROOM_AT_LEFT, y), point(frame.width - 1.0, y)],
                Stroke::new(1.0, colour),
            );
            ink.write(
                scene,
                point(ROOM_AT_LEFT / 2.0 - 2.0, y),
                Anchor::Centre,
                language.say(&percentage(share)),
            );
        }

        let bottom: f32 = height_of(0.0);
        for number in frame.labelled_numbers() {
            ink.write(
                scene,
                point(frame.place_of(number), bottom + 13.0),
                Anchor::Centre,
                number.to_string(),
            );
        }
        let middle: f32 = ROOM_AT_LEFT.midpoint(frame.width);
        ink.write(
            scene,
            point(middle, bottom + 30.0),
            Anchor::Centre,
            language.say(&self.axis),
        );
    }
}

impl PlotFrame {
    fn length(&self) -> f32 {
        (self.width - ROOM_AT_LEFT - 2.0 * INSET).max(1.0)
    }

    fn place_of(&self, number: usize) -> f32 {
        let share: f32 = match self.last - self.first {
            0 => 0.5,
            span => (number - self.first) as f32 / span as f32,
        };
        ROOM_AT_LEFT + INSET + share * self.length()
    }

    /// The multiples of the smallest round step that leaves room between them.
    fn labelled_numbers(&self) -> impl Iterator<Item = usize> {
        let least_step: f32 = (self.last - self.first) as f32 * LEAST_SPACING / self.length();
        let mut round_steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit: usize| digit * 10_usize.pow(power)));
        let step: usize = round_steps
            .find(|&step| step as f32 >= least_step)
            .unwrap_or(usize::MAX);
        (self.first.next_multiple_of(step)..=self.last).step_by(step)
    }
}

fn height_of(share: f64) -> f32 {
    ROOM_ABOVE + PLOT_HEIGHT * (1.0 - share as f32)
}

fn draw_curve(scene: &mut Scene, frame: &PlotFrame, curve: &Curve, style: CurveStyle, shift: f32) {
    let place_of = |along: &CurvePoint| {
        let shift: f32 = if along.interval.is_some() { shift } else { 0.0 };
        point(frame.place_of(along.number) + shift, height_of(along.share))
    };
    scene.line(
        Vec::from_iter(curve.points.iter().map(place_of)),
        Stroke::new(2.0, style.colour),
    );

    let mut last_marked: f32 = f32::MIN;
    for along in &curve.points {
        let at: Point = place_of(along);
        if let Some(interval) = along.interval {
            scene.line(
                interval.map(|end| point(at.x, height_of(end))),
                Stroke::new(1.5, style.colour),
            );
        }
        if along.interval.is_some() || at.x - last_marked >= LEAST_SPACING {
            style.mark(scene, at);
            last_marked = at.x;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_has_round_numbers_with_room_between_them() {
        let labelled = |first, last| {
            Vec::from_iter(
                PlotFrame {
                    first,
                    last,
                    width: 300.0,
                }
                .labelled_numbers(),
            )
        };
        assert_eq!(labelled(1, 5), [1, 2, 3, 4, 5]);
        assert_eq!(labelled(3, 3), [3]);
        assert_eq!(labelled(7, 1000), [200, 400, 600, 800, 1000]);
    }
}

//! The key under a chart, in as many rows as it takes.

use super::style::{ChartInk, TEXT, fitted};
use crate::point::{Point, point};
use crate::primitive::Anchor;
use crate::scene::Scene;

/// The room for the picture of an entry.
pub(super) const SAMPLE_WIDTH: f32 = 20.0;

const ROW_HEIGHT: f32 = 20.0;
const GAP_TO_NAME: f32 = 6.0;
const GAP_BETWEEN_ENTRIES: f32 = 12.0;

/// Writes the names at the bottom of `scene`, which grows. Gives the centre of each one's picture, for the caller to draw.
pub(super) fn add_legend(scene: &mut Scene, names: &[String], ink: ChartInk) -> Vec<Point> {
    let mut samples: Vec<Point> = Vec::new();
    let mut next: Point = point(0.0, scene.size.y + ROW_HEIGHT / 2.0);
    for name in names {
        let name: String = fitted(name, scene.size.x - SAMPLE_WIDTH - GAP_TO_NAME);
        let width: f32 = SAMPLE_WIDTH + GAP_TO_NAME + TEXT.width_of(&name);
        if next.x > 0.0 && next.x + width > scene.size.x {
            next = point(0.0, next.y + ROW_HEIGHT);
        }
        samples.push(next + point(SAMPLE_WIDTH / 2.0, 0.0));
        ink.write(
            scene,
            next + point(SAMPLE_WIDTH + GAP_TO_NAME, 0.0),
            Anchor::Start,
            name,
        );
        next.x += width + GAP_BETWEEN_ENTRIES;
    }
    scene.size.y = next.y + ROW_HEIGHT / 2.0;
    samples
}

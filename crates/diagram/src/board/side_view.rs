//! Where each site is seen in three dimensions. Heights come from what rests on what, so any stacking game has them.

use super::layout::Layout;
use crate::camera::Camera;
use crate::point::{Point, point};
use crate::projection::{Projection, outline};
use tablas_rules::{Description, Kind, Shape, Site, SiteInfo};

pub(super) const PLATE_THICKNESS: f32 = 0.3;
pub(super) const PLATE_ROUNDING: f32 = 0.2;

/// The thickness of every piece but a ball.
pub(super) const SLAB_THICKNESS: f32 = 0.34;

/// A ball sinks into its hole, so its centre is lower than its radius.
const CENTRE_OF_LOWEST_BALL: f32 = 0.38;

/// The room around the middle of a piece, and around the plate.
const PIECE_MARGIN: f32 = 0.6;
const PLATE_MARGIN: f32 = 0.05;

/// A board as a camera sees it.
pub(super) struct SideView {
    pub projection: Projection,
    /// From above, and turned by the nearest quarter.
    pub squared: Projection,
    pub size: Point,
    /// For each site, the height of the middle of a piece there.
    heights: Vec<f32>,
}

impl SideView {
    /// The picture has room for the plate, and for a piece on each site that is `offered`.
    pub fn new(board: &Description, kinds: &[Kind], layout: &Layout, camera: Camera, offered: &[bool]) -> SideView {
        let heights: Vec<f32> = heights(board, kinds);
        let projection = Projection::new(camera);

        let mut reaches: Vec<(Point, f32)> = Vec::new();
        for corner in plate_outline(layout) {
            reaches.push((projection.show(corner, 0.0), PLATE_MARGIN));
            reaches.push((projection.show(corner, -PLATE_THICKNESS), PLATE_MARGIN));
        }
        for (site, info) in board.each_site().filter(|(site, _)| offered[site.index()]) {
            reaches.push((projection.show(layout.site(info), heights[site.index()]), PIECE_MARGIN));
        }

        let mut low: Point = Point::square(f32::MAX);
        let mut high: Point = Point::square(f32::MIN);
        for (at, margin) in reaches {
            low = point(low.x.min(at.x - margin), low.y.min(at.y - margin));
            high = point(high.x.max(at.x + margin), high.y.max(at.y + margin));
        }
        SideView {
            projection: projection.with_origin(low * -1.0),
            squared: Projection::new(Camera::new((camera.turn() / 90.0).round() * 90.0, 0.0)),
            size: high - low,
            heights,
        }
    }

    pub fn height_of(&self, site: Site) -> f32 {
        self.heights[site.index()]
    }
}

pub(super) fn plate_outline(layout: &Layout) -> Vec<Point> {
    outline(layout.centre(0), layout.plate_size(), PLATE_ROUNDING)
}

/// Balls are one cell wide, so each is that far from those that it rests on. Other pieces lie flat on one another.
fn heights(board: &Description, kinds: &[Kind]) -> Vec<f32> {
    let has_balls: bool = kinds.iter().any(|kind| kind.shape == Shape::Ball);
    if !has_balls {
        let middle = |site: &SiteInfo| SLAB_THICKNESS * (f32::from(site.level) + 0.5);
        return board.sites.iter().map(middle).collect();
    }

    // Lower levels come first, so the height of a support is known by the time that it is needed.
    let mut heights: Vec<f32> = vec![0.0; board.sites.len()];
    for (site, info) in board.each_site() {
        let resting_on = |support: &Site| {
            let under: &SiteInfo = &board.sites[support.index()];
            let aside: f32 = (info.x - under.x).hypot(info.y - under.y);
            heights[support.index()] + (1.0 - aside * aside).max(0.0).sqrt()
        };
        let unsupported: f32 = CENTRE_OF_LOWEST_BALL + f32::from(info.level);
        let height: Option<f32> = info.rests_on.iter().map(resting_on).reduce(f32::max);
        heights[site.index()] = height.unwrap_or(unsupported);
    }
    heights
}

//! The plate as a solid thing.

use super::pile::RestingPieces;
use super::side_view::{PLATE_THICKNESS, SideView, plate_outline};
use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::pieces::BALL_RADIUS;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;

/// Draws the plate with `ground`, which is all that lies flat on it, and the shadows of the pieces.
pub(super) fn draw_plate(
    scene: &mut Scene,
    subject: &BoardSubject<'_>,
    side_view: &SideView,
    resting: &RestingPieces,
    mut ground: Scene,
) {
    const SHADOW_OFFSET: Point = point(0.06, 0.06);

    let plate: Colour = subject.palette.plate;
    let (side, edge): (Colour, Colour) = if subject.is_print() {
        (plate.darker(0.12), Colour::BLACK)
    } else {
        (plate.darker(0.32), plate.darker(0.45))
    };
    let outline: Vec<Point> = plate_outline(&subject.layout);
    let heights: [f32; 2] = [-PLATE_THICKNESS, 0.0];
    side_view
        .projection
        .draw_sides(scene, &outline, heights, side, Stroke::new(0.04, edge));

    for (site, _) in subject.sites_on_level(0).filter(|&(site, _)| !resting.shut_in(site)) {
        if subject.kind_on(site).is_some() && !subject.marks.is_away(site) && !subject.is_print() {
            let at: Point = subject.on_ground(site) + SHADOW_OFFSET;
            ground.dot(at, BALL_RADIUS + 0.04, Colour::BLACK.faded(0.26));
        }
    }
    side_view.projection.lay_down(scene, ground, 0.0);
}

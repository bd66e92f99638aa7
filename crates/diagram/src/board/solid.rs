//! The plate and the pieces as solid things.

use super::stage::{PLATE_THICKNESS, SLAB_THICKNESS, Stage, plate_outline};
use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::palette::Theme;
use crate::pieces::{BALL_RADIUS, face, outline_of, outline_stroke};
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::projection::Projection;
use crate::scene::Scene;
use tablas_rules::{Kind, Shape};

/// From the side, balls with the gaps that they have from above would seem to float.
const BALL_SCALE: f32 = 1.06;

/// Draws the plate with `ground`, which is all that lies flat on it, and the shadows of the pieces.
pub(super) fn draw_plate(scene: &mut Scene, subject: &BoardSubject<'_>, stage: &Stage, mut ground: Scene) {
    const SHADOW_OFFSET: Point = point(0.06, 0.06);

    let plate: Colour = subject.palette.plate;
    let (side, edge): (Colour, Colour) = if subject.is_print() {
        (plate.darker(0.12), Colour::BLACK)
    } else {
        (plate.darker(0.32), plate.darker(0.45))
    };
    let outline: Vec<Point> = plate_outline(&subject.layout);
    let heights: [f32; 2] = [-PLATE_THICKNESS, 0.0];
    stage
        .projection
        .draw_sides(scene, &outline, heights, side, Stroke::new(0.04, edge));

    for (site, _) in subject.sites_on_level(0) {
        if subject.kind_on(site).is_some() && !subject.marks.is_away(site) && !subject.is_print() {
            let at: Point = subject.on_ground(site) + SHADOW_OFFSET;
            ground.dot(at, BALL_RADIUS + 0.04, Colour::BLACK.faded(0.26));
        }
    }
    stage.projection.lay_down(scene, ground, 0.0);
}

/// A piece around the origin: a ball as it is, and any other as a slab with its face on top.
pub(super) fn solid_piece(kind: &Kind, colour: Colour, theme: Theme, stage: &Stage) -> Scene {
    let flat: Scene = face(kind, colour, theme);
    if kind.shape == Shape::Ball {
        return flat.scaled(BALL_SCALE);
    }

    let projection: Projection = stage.projection.with_origin(Point::ORIGIN);
    let top: f32 = SLAB_THICKNESS / 2.0;
    let edge: Stroke = outline_stroke(colour, theme);
    let mut slab = Scene::default();
    projection.draw_sides(
        &mut slab,
        &outline_of(kind.shape),
        [-top, top],
        colour.darker(0.25),
        edge,
    );
    projection.lay_down(&mut slab, flat, top);
    slab
}

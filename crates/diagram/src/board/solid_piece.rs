//! A piece as a solid thing.

use super::side_view::{SLAB_THICKNESS, SideView};
use crate::colour::Colour;
use crate::palette::Theme;
use crate::pieces::{BALL_RADIUS, face, outline_of, outline_stroke};
use crate::point::Point;
use crate::primitive::Stroke;
use crate::projection::Projection;
use crate::scene::Scene;
use tablas_rules::{Kind, Shape};

/// From the side, balls with the gaps that they have from above would seem to float.
const BALL_SCALE: f32 = 1.06;
const PAPER_MARGIN: f32 = 0.05;

/// A piece around the origin: a ball as it is, and any other as a slab with its face on top.
pub(super) fn solid_piece(kind: &Kind, colour: Colour, theme: Theme, side_view: &SideView) -> Scene {
    let flat: Scene = face(kind, colour, theme);
    if kind.shape == Shape::Ball {
        let mut ball = Scene::default();
        if theme == Theme::Print {
            // On paper, black balls that overlap would run together.
            ball.dot(Point::ORIGIN, BALL_RADIUS * BALL_SCALE + PAPER_MARGIN, Colour::WHITE);
        }
        ball.place(flat, Point::ORIGIN, BALL_SCALE);
        return ball;
    }

    let projection: Projection = side_view.projection.with_origin(Point::ORIGIN);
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

//! The pieces. Each is drawn around the origin, in lengths of a cell, and then put in its place.

use crate::colour::Colour;
use crate::palette::Theme;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::projection::outline;
use crate::scene::Scene;
use tablas_rules::{Kind, Player, Shape};

pub(crate) const BALL_RADIUS: f32 = 0.45;
const DISC_RADIUS: f32 = 0.39;
const BLOCK_SIZE: Point = Point::square(0.86);
const BLOCK_ROUNDING: f32 = 0.07;
const LETTER_SIZE: f32 = 0.46;

/// How much darker than a piece its outline is.
const OUTLINE_SHADE: f32 = 0.55;

/// How much lighter it is instead, for a dark piece on a dark screen.
const RIM_LIGHT: f32 = 0.6;

/// One piece, in a scene of one cell.
pub fn piece(kind: &Kind, theme: Theme) -> Scene {
    /// Without a board under it, a dark piece needs this to show on a dark screen.
    const BACKING: Colour = Colour::hex(0xc4c6cc);
    const BACKING_MARGIN: f32 = 0.06;

    let mut scene: Scene = Scene::blank(Point::square(1.0));
    let centre: Point = scene.size * 0.5;
    if theme == Theme::Dark
        && colour_of(kind, theme).is_dark()
        && let Some(radius) = radius_of(kind.shape)
    {
        scene.dot(centre, radius + BACKING_MARGIN, BACKING);
    }
    scene.place(flat_piece(kind, colour_of(kind, theme), theme), centre, 1.0);
    scene
}

/// A kind's colour; on paper, black for Black's, grey for a block or a shared disc with a letter, and else white.
pub(crate) fn colour_of(kind: &Kind, theme: Theme) -> Colour {
    if theme != Theme::Print {
        return Colour::opaque(kind.colour);
    }
    match kind.owner {
        Some(Player::Black) => Colour::hex(0x1a1a1a),
        None if kind.shape == Shape::Block => Colour::hex(0xb0b0b0),
        // Its letter alone would not tell it from one of White's.
        None if kind.shape == Shape::Disc && kind.letter.is_some() => Colour::hex(0xb0b0b0),
        _ => Colour::WHITE,
    }
}

/// The outline of something of this colour. On a dark screen, what is dark has a light one.
pub(crate) fn outline_stroke(colour: Colour, theme: Theme) -> Stroke {
    match theme {
        Theme::Print => Stroke::new(0.035, Colour::BLACK),
        Theme::Dark if colour.is_dark() => Stroke::new(0.026, colour.lighter(RIM_LIGHT)),
        Theme::Light | Theme::Dark => Stroke::new(0.022, colour.darker(OUTLINE_SHADE)),
    }
}

/// The corners of a piece, seen from above.
pub(crate) fn outline_of(shape: Shape) -> Vec<Point> {
    match radius_of(shape) {
        Some(radius) => outline(Point::ORIGIN, Point::square(2.0 * radius), radius),
        None => outline(Point::ORIGIN, BLOCK_SIZE, BLOCK_ROUNDING),
    }
}

/// A piece from above, with its shadow.
pub(crate) fn flat_piece(kind: &Kind, colour: Colour, theme: Theme) -> Scene {
    let mut scene = Scene::default();
    if theme != Theme::Print
        && let Some(radius) = radius_of(kind.shape)
    {
        shadow(&mut scene, radius);
    }
    scene.shapes.extend(face(kind, colour, theme).shapes);
    scene
}

/// The same without it.
pub(crate) fn face(kind: &Kind, colour: Colour, theme: Theme) -> Scene {
    let outline: Stroke = outline_stroke(colour, theme);
    let mut scene = Scene::default();
    match kind.shape {
        Shape::Ball if theme == Theme::Print => scene.circle(Point::ORIGIN, BALL_RADIUS, colour, outline),
        Shape::Ball => scene.ball(Point::ORIGIN, BALL_RADIUS, colour, outline),
        Shape::Block => block(&mut scene, colour, outline),
        Shape::Pig => pig(&mut scene, colour, outline),
        Shape::Star => star(&mut scene, colour, outline),
        Shape::Crown => crown(&mut scene, colour, outline),
        _ if kind.letter.is_some() => scene.circle(Point::ORIGIN, DISC_RADIUS, colour, outline),
        _ => disc(&mut scene, colour, outline),
    }
    // The other shapes have an emblem of their own where the letter would be.
    if let (Some(letter), Shape::Disc | Shape::Ball) = (kind.letter, kind.shape) {
        scene.label(Point::ORIGIN, &letter.to_string(), LETTER_SIZE, colour.contrast());
    }
    scene
}

/// The radius of a shape that is round.
fn radius_of(shape: Shape) -> Option<f32> {
    match shape {
        Shape::Block => None,
        Shape::Ball => Some(BALL_RADIUS),
        _ => Some(DISC_RADIUS),
    }
}

fn shadow(scene: &mut Scene, radius: f32) {
    const OFFSET: Point = point(0.02, 0.045);
    const BLUR: f32 = 0.035;

    scene.dot(OFFSET, radius + BLUR, Colour::BLACK.faded(0.1));
    scene.dot(OFFSET, radius, Colour::BLACK.faded(0.2));
}

fn disc(scene: &mut Scene, colour: Colour, outline: Stroke) {
    const GROOVE_RADIUS: f32 = 0.26;

    let groove = Stroke::new(0.022, colour.towards(colour.contrast(), 0.22));
    scene.circle(Point::ORIGIN, DISC_RADIUS, colour, outline);
    scene.ring(Point::ORIGIN, GROOVE_RADIUS, groove);
}

/// A wall of three courses of bricks.
fn block(scene: &mut Scene, colour: Colour, outline: Stroke) {
    const BRICK: f32 = 0.28;
    const HALF_BRICK: f32 = BRICK / 2.0;
    const HALF_WALL: f32 = 0.42;

    scene.rectangle(Point::ORIGIN, BLOCK_SIZE, BLOCK_ROUNDING, colour, outline);

    let mortar = Stroke::new(0.025, colour.darker(0.4));
    let mut joints_of_course = |y: f32, joints: &[f32]| {
        for &x in joints {
            scene.line([point(x, y - HALF_BRICK), point(x, y + HALF_BRICK)], mortar);
        }
    };
    joints_of_course(-BRICK, &[-HALF_BRICK, HALF_BRICK]);
    joints_of_course(0.0, &[-BRICK, 0.0, BRICK]);
    joints_of_course(BRICK, &[-HALF_BRICK, HALF_BRICK]);
    for y in [-HALF_BRICK, HALF_BRICK] {
        scene.line([point(-HALF_WALL, y), point(HALF_WALL, y)], mortar);
    }
}

fn star(scene: &mut Scene, colour: Colour, outline: Stroke) {
    const LONG_RAY: f32 = 0.28;
    const SHORT_RAY: f32 = 0.19;
    const WAIST: f32 = 0.065;

    scene.circle(Point::ORIGIN, DISC_RADIUS, colour, outline);

    // A star is not convex, so each two opposite rays are one rhombus.
    let mut rays = |degrees: f32, length: f32| {
        let corners = [
            Point::polar(length, degrees),
            Point::polar(WAIST, degrees + 90.0),
            Point::polar(length, degrees + 180.0),
            Point::polar(WAIST, degrees + 270.0),
        ];
        scene.polygon(corners, colour.contrast(), Stroke::NONE);
    };
    rays(0.0, LONG_RAY);
    rays(45.0, SHORT_RAY);
    rays(90.0, LONG_RAY);
    rays(135.0, SHORT_RAY);
}

fn crown(scene: &mut Scene, colour: Colour, outline: Stroke) {
    const TOP_OF_BAND: f32 = 0.08;
    const BAND: Point = point(0.42, 0.09);
    // The crown is not convex, so each of its points is a triangle.
    const POINTS: [[Point; 3]; 3] = [
        [point(-0.21, TOP_OF_BAND), point(-0.25, -0.17), point(0.0, TOP_OF_BAND)],
        [point(-0.14, TOP_OF_BAND), point(0.0, -0.23), point(0.14, TOP_OF_BAND)],
        [point(0.0, TOP_OF_BAND), point(0.25, -0.17), point(0.21, TOP_OF_BAND)],
    ];

    scene.circle(Point::ORIGIN, DISC_RADIUS, colour, outline);
    for corners in POINTS {
        scene.polygon(corners, colour.contrast(), Stroke::NONE);
    }
    scene.rectangle(
        point(0.0, TOP_OF_BAND + 0.07),
        BAND,
        0.02,
        colour.contrast(),
        Stroke::NONE,
    );
}

fn pig(scene: &mut Scene, colour: Colour, outline: Stroke) {
    // The right half, which is mirrored.
    const EAR: [Point; 3] = [point(0.08, -0.33), point(0.39, -0.42), point(0.35, -0.08)];
    const EYE: Point = point(0.15, -0.1);
    const NOSTRIL: Point = point(0.065, 0.13);
    const SIDES: [f32; 2] = [-1.0, 1.0];

    const FACE: Point = point(0.0, 0.02);
    const FACE_RADIUS: f32 = 0.37;
    const EYE_RADIUS: f32 = 0.04;
    const NOSTRIL_RADIUS: f32 = 0.032;
    const SNOUT: Point = point(0.0, NOSTRIL.y);
    const SNOUT_SIZE: Point = point(0.34, 0.23);

    let mirrored = |at: Point, side: f32| point(at.x * side, at.y);
    let skin: Colour = colour.darker(0.12);
    let dark: Colour = colour.darker(0.8);

    for side in SIDES {
        scene.polygon(EAR.map(|corner| mirrored(corner, side)), skin, outline);
    }
    scene.circle(FACE, FACE_RADIUS, colour, outline);
    scene.rectangle(SNOUT, SNOUT_SIZE, SNOUT_SIZE.y / 2.0, skin, outline);
    for side in SIDES {
        scene.dot(mirrored(EYE, side), EYE_RADIUS, dark);
        scene.dot(mirrored(NOSTRIL, side), NOSTRIL_RADIUS, dark);
    }
}

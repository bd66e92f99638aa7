//! The few shapes that every output can draw.

use crate::colour::Colour;
use crate::point::{Point, point};

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Primitive {
    Circle {
        centre: Point,
        radius: f32,
        fill: Colour,
        stroke: Stroke,
    },
    /// Shaded by [`ball_shades`].
    Ball {
        centre: Point,
        radius: f32,
        colour: Colour,
        rim: Stroke,
    },
    /// `corner` is the top left one, and `rounding` the radius of all four.
    Rectangle {
        corner: Point,
        size: Point,
        rounding: f32,
        fill: Colour,
        stroke: Stroke,
    },
    /// Convex.
    Polygon {
        points: Vec<Point>,
        fill: Colour,
        stroke: Stroke,
    },
    /// Its ends and joints are round, so only an opaque line should have a joint.
    Line { points: Vec<Point>, stroke: Stroke },
    Text {
        at: Point,
        text: String,
        size: f32,
        colour: Colour,
        bold: bool,
        anchor: Anchor,
    },
}

impl Primitive {
    /// The same, `scale` times as large and then moved by `offset`.
    #[must_use]
    pub fn placed(mut self, offset: Point, scale: f32) -> Primitive {
        let place = |point: Point| point * scale + offset;
        match &mut self {
            Primitive::Circle {
                centre, radius, stroke, ..
            }
            | Primitive::Ball {
                centre,
                radius,
                rim: stroke,
                ..
            } => {
                *centre = place(*centre);
                *radius *= scale;
                stroke.width *= scale;
            }
            Primitive::Rectangle {
                corner,
                size,
                rounding,
                stroke,
                ..
            } => {
                *corner = place(*corner);
                *size = *size * scale;
                *rounding *= scale;
                stroke.width *= scale;
            }
            Primitive::Polygon { points, stroke, .. } | Primitive::Line { points, stroke } => {
                for point in points {
                    *point = place(*point);
                }
                stroke.width *= scale;
            }
            Primitive::Text { at, size, .. } => {
                *at = place(*at);
                *size *= scale;
            }
        }
        self
    }

    /// The same, partly transparent. A ball loses its shading.
    pub(crate) fn faded(mut self, opacity: f32) -> Primitive {
        match &mut self {
            &mut Primitive::Ball {
                centre,
                radius,
                colour,
                rim,
            } => {
                return Primitive::Circle {
                    centre,
                    radius,
                    fill: colour.faded(opacity),
                    stroke: Stroke::new(rim.width, rim.colour.faded(opacity)),
                };
            }
            Primitive::Circle { fill, stroke, .. }
            | Primitive::Rectangle { fill, stroke, .. }
            | Primitive::Polygon { fill, stroke, .. } => {
                *fill = fill.faded(opacity);
                stroke.colour = stroke.colour.faded(opacity);
            }
            Primitive::Line { stroke, .. } => stroke.colour = stroke.colour.faded(opacity),
            Primitive::Text { colour, .. } => *colour = colour.faded(opacity),
        }
        self
    }
}

/// How a line or an outline is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Half of it lies on each side of the line.
    pub width: f32,
    /// Its colour.
    pub colour: Colour,
}

impl Stroke {
    pub(crate) const NONE: Stroke = Stroke::new(0.0, Colour::NONE);

    pub(crate) const fn new(width: f32, colour: Colour) -> Stroke {
        Stroke { width, colour }
    }
}

/// Which part of a text lies on its point. Its middle is always level with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its start.
    Start,
    /// Its centre.
    Centre,
}

/// Where the light falls on a ball, from its centre, in radii.
pub const BALL_LIGHT: Point = point(-0.32, -0.38);

/// One stop of a ball's gradient.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallShade {
    /// Its share of the way from the light to the rim.
    pub share: f32,
    /// The colour there.
    pub colour: Colour,
}

/// A ball's colours from the light outwards.
pub fn ball_shades(colour: Colour) -> [BallShade; 4] {
    let gleam: f32 = if colour.is_light() { 0.9 } else { 0.5 };
    let shadow: f32 = if colour.is_light() { 0.3 } else { 0.55 };
    [
        BallShade {
            share: 0.0,
            colour: colour.lighter(gleam),
        },
        BallShade {
            share: 0.25,
            colour: colour.lighter(gleam * 0.3),
        },
        BallShade { share: 0.6, colour },
        BallShade {
            share: 1.0,
            colour: colour.darker(shadow),
        },
    ]
}

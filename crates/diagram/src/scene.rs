//! The few shapes that every output can draw. `y` runs down.

use std::ops::{Add, Mul, Sub};

/// A point, or the way from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// Its distance from the origin.
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub(crate) fn polar(radius: f32, degrees: f32) -> Point {
        point(degrees.to_radians().sin(), -degrees.to_radians().cos()) * radius
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// Red, green, blue, and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const NONE: Colour = Colour([0; 4]);
    pub(crate) const WHITE: Colour = Colour::hex(0xffffff);
    pub(crate) const BLACK: Colour = Colour::hex(0x000000);

    pub(crate) const fn hex(rgb: u32) -> Colour {
        Colour([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub(crate) fn of([red, green, blue]: [u8; 3]) -> Colour {
        Colour([red, green, blue, 255])
    }

    pub(crate) fn faded(self, opacity: f32) -> Colour {
        let Colour([red, green, blue, alpha]) = self;
        Colour([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    pub(crate) fn towards(self, other: Colour, share: f32) -> Colour {
        Colour(std::array::from_fn(|at| {
            (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share).round() as u8
        }))
    }

    pub(crate) fn is_light(self) -> bool {
        let [red, green, blue, _] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1_400
    }

    /// Black or white, whichever shows on it.
    pub(crate) fn contrast(self) -> Colour {
        if self.is_light() {
            Colour::hex(0x1d1b18)
        } else {
            Colour::WHITE
        }
    }
}

/// A line's width and colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke(pub f32, pub Colour);

impl Stroke {
    pub(crate) const NONE: Stroke = Stroke(0.0, Colour::NONE);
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

/// A ball's colours from the light outwards, each with its share of the way to the rim.
pub fn ball_shades(colour: Colour) -> [(f32, Colour); 4] {
    let (gleam, shade) = if colour.is_light() { (0.9, 0.3) } else { (0.5, 0.55) };
    let lit = |share: f32| colour.towards(Colour::WHITE, share);
    [
        (0.0, lit(gleam)),
        (0.25, lit(gleam * 0.3)),
        (0.6, colour),
        (1.0, colour.towards(Colour::BLACK, shade)),
    ]
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    Circle {
        centre: Point,
        radius: f32,
        fill: Colour,
        stroke: Stroke,
    },
    /// Shaded by [`ball_shades`].
    Ball { centre: Point, radius: f32, colour: Colour },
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

impl Shape {
    /// The shape, `scale` times as large and then moved by `offset`.
    #[must_use]
    pub fn placed(mut self, offset: Point, scale: f32) -> Shape {
        let place = |point: &mut Point| *point = *point * scale + offset;
        match &mut self {
            Shape::Circle {
                centre: at,
                radius: size,
                ..
            }
            | Shape::Ball {
                centre: at,
                radius: size,
                ..
            }
            | Shape::Text { at, size, .. } => {
                place(at);
                *size *= scale;
            }
            Shape::Rectangle {
                corner, size, rounding, ..
            } => {
                place(corner);
                (*size, *rounding) = (*size * scale, *rounding * scale);
            }
            Shape::Polygon { points, .. } | Shape::Line { points, .. } => points.iter_mut().for_each(place),
        }
        if let Shape::Circle { stroke, .. }
        | Shape::Rectangle { stroke, .. }
        | Shape::Polygon { stroke, .. }
        | Shape::Line { stroke, .. } = &mut self
        {
            stroke.0 *= scale;
        }
        self
    }
}

/// Shapes from back to front, within a rectangle whose top left corner is the origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its width and height.
    pub size: Point,
    /// What is drawn.
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub(crate) fn circle(&mut self, centre: Point, radius: f32, fill: Colour, stroke: Stroke) {
        self.shapes.push(Shape::Circle {
            centre,
            radius,
            fill,
            stroke,
        });
    }

    pub(crate) fn ring(&mut self, centre: Point, radius: f32, stroke: Stroke) {
        self.circle(centre, radius, Colour::NONE, stroke);
    }

    pub(crate) fn rectangle(&mut self, centre: Point, size: Point, rounding: f32, fill: Colour, stroke: Stroke) {
        self.shapes.push(Shape::Rectangle {
            corner: centre - size * 0.5,
            size,
            rounding,
            fill,
            stroke,
        });
    }

    pub(crate) fn polygon(&mut self, points: impl Into<Vec<Point>>, fill: Colour, stroke: Stroke) {
        self.shapes.push(Shape::Polygon {
            points: points.into(),
            fill,
            stroke,
        });
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, stroke: Stroke) {
        self.shapes.push(Shape::Line {
            points: points.into(),
            stroke,
        });
    }

    pub(crate) fn cross(&mut self, centre: Point, reach: f32, stroke: Stroke) {
        for arm in [point(reach, reach), point(reach, -reach)] {
            self.line([centre - arm, centre + arm], stroke);
        }
    }

    pub(crate) fn label(&mut self, at: Point, text: &str, size: f32, colour: Colour) {
        self.shapes.push(Shape::Text {
            at,
            text: text.to_owned(),
            size,
            colour,
            bold: true,
            anchor: Anchor::Centre,
        });
    }

    /// Draws `other` as large as fits in a rectangle, in the middle of its top. Returns the height that it took.
    pub(crate) fn inset(&mut self, other: Scene, corner: Point, room: Point) -> f32 {
        let scale = (room.x / other.size.x).min(room.y / other.size.y);
        let offset = corner + point((room.x - other.size.x * scale) / 2.0, 0.0);
        self.shapes
            .extend(other.shapes.into_iter().map(|shape| shape.placed(offset, scale)));
        other.size.y * scale
    }
}

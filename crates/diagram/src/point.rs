//! Places in a scene. `y` runs down.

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
    pub(crate) const ORIGIN: Point = point(0.0, 0.0);

    /// Its distance from the origin.
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The size of a square.
    pub(crate) const fn square(side: f32) -> Point {
        point(side, side)
    }

    /// The point at this distance from the origin, so many degrees clockwise from straight up.
    pub(crate) fn polar(radius: f32, degrees: f32) -> Point {
        let radians: f32 = degrees.to_radians();
        point(radians.sin(), -radians.cos()) * radius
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

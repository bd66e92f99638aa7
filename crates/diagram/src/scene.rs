//! A picture as a list of shapes, and the ways of adding to one.

use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::{Anchor, Primitive, Stroke};

/// Shapes from back to front, within a rectangle whose top left corner is the origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its width and height.
    pub size: Point,
    /// What is drawn.
    pub shapes: Vec<Primitive>,
}

impl Scene {
    pub(crate) fn blank(size: Point) -> Scene {
        Scene {
            size,
            shapes: Vec::new(),
        }
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f32, fill: Colour, stroke: Stroke) {
        self.shapes.push(Primitive::Circle {
            centre,
            radius,
            fill,
            stroke,
        });
    }

    /// A circle without an outline.
    pub(crate) fn dot(&mut self, centre: Point, radius: f32, fill: Colour) {
        self.circle(centre, radius, fill, Stroke::NONE);
    }

    /// The outline of a circle.
    pub(crate) fn ring(&mut self, centre: Point, radius: f32, stroke: Stroke) {
        self.circle(centre, radius, Colour::NONE, stroke);
    }

    pub(crate) fn ball(&mut self, centre: Point, radius: f32, colour: Colour, rim: Stroke) {
        self.shapes.push(Primitive::Ball {
            centre,
            radius,
            colour,
            rim,
        });
    }

    pub(crate) fn rectangle(&mut self, centre: Point, size: Point, rounding: f32, fill: Colour, stroke: Stroke) {
        let corner: Point = centre - size * 0.5;
        self.shapes.push(Primitive::Rectangle {
            corner,
            size,
            rounding,
            fill,
            stroke,
        });
    }

    pub(crate) fn polygon(&mut self, points: impl Into<Vec<Point>>, fill: Colour, stroke: Stroke) {
        self.shapes.push(Primitive::Polygon {
            points: points.into(),
            fill,
            stroke,
        });
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, stroke: Stroke) {
        self.shapes.push(Primitive::Line {
            points: points.into(),
            stroke,
        });
    }

    /// A line with square ends, which is cheaper where round ones would lie unseen. A high pile has thousands.
    pub(crate) fn bar(&mut self, [from, to]: [Point; 2], stroke: Stroke) {
        let along: Point = to - from;
        if along.length() > 0.0 {
            let across: Point = point(along.y, -along.x) * (stroke.width / 2.0 / along.length());
            let corners: [Point; 4] = [from + across, to + across, to - across, from - across];
            self.polygon(corners, stroke.colour, Stroke::NONE);
        }
    }

    pub(crate) fn cross(&mut self, centre: Point, reach: f32, stroke: Stroke) {
        for arm in [point(reach, reach), point(reach, -reach)] {
            self.line([centre - arm, centre + arm], stroke);
        }
    }

    /// A few bold characters, centred on a point.
    pub(crate) fn label(&mut self, at: Point, text: &str, size: f32, colour: Colour) {
        self.shapes.push(Primitive::Text {
            at,
            text: text.to_owned(),
            size,
            colour,
            bold: true,
            anchor: Anchor::Centre,
        });
    }

    /// The same, `scale` times as large.
    #[must_use]
    pub fn scaled(self, scale: f32) -> Scene {
        let mut scaled: Scene = Scene::blank(self.size * scale);
        scaled.place(self, Point::ORIGIN, scale);
        scaled
    }

    /// The same, partly transparent.
    pub(crate) fn faded(self, opacity: f32) -> Scene {
        Scene {
            size: self.size,
            shapes: self.shapes.into_iter().map(|shape| shape.faded(opacity)).collect(),
        }
    }

    /// Draws `other`, `scale` times as large, with its origin at `offset`.
    pub(crate) fn place(&mut self, other: Scene, offset: Point, scale: f32) {
        let placed = other.shapes.into_iter().map(|shape| shape.placed(offset, scale));
        self.shapes.extend(placed);
    }
}

//! From a flat scene and heights above it to a picture. Rays are parallel, so a ball is a circle of one size anywhere.

use crate::camera::Camera;
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::{Primitive, Stroke};
use crate::scene::Scene;

/// A circle that is laid down becomes a polygon, with so many corners to each quarter.
const CORNERS_PER_QUARTER: u8 = 6;

/// Shows the flat scene's origin at `origin`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection {
    /// The sine and the cosine of each angle.
    turn: (f32, f32),
    tilt: (f32, f32),
    origin: Point,
}

impl Projection {
    pub fn new(camera: Camera) -> Projection {
        Projection {
            turn: camera.turn().to_radians().sin_cos(),
            tilt: camera.tilt().to_radians().sin_cos(),
            origin: Point::ORIGIN,
        }
    }

    pub fn with_origin(self, origin: Point) -> Projection {
        Projection { origin, ..self }
    }

    /// Where a point is seen that lies `height` above the flat scene.
    pub fn show(&self, flat: Point, height: f32) -> Point {
        let (rise, squash) = self.tilt;
        let turned: Point = self.turned(flat);
        self.origin + point(turned.x, turned.y * squash - height * rise)
    }

    /// The greater, the nearer that point is to the eye.
    pub fn nearness(&self, flat: Point, height: f32) -> f32 {
        let (rise, squash) = self.tilt;
        self.turned(flat).y * rise + height * squash
    }

    fn turned(&self, flat: Point) -> Point {
        let (sine, cosine) = self.turn;
        point(flat.x * cosine - flat.y * sine, flat.x * sine + flat.y * cosine)
    }

    /// Draws `flat` as if it lay at this height. Its words stay upright.
    pub fn lay_down(&self, scene: &mut Scene, flat: Scene, height: f32) {
        for shape in flat.shapes {
            scene.shapes.push(self.laid_down(shape, height));
        }
    }

    /// Draws the sides of a slab that has this convex outline and lies between two heights.
    pub fn draw_sides(&self, scene: &mut Scene, outline: &[Point], [low, high]: [f32; 2], fill: Colour, edge: Stroke) {
        let top: Vec<Point> = self.show_all(outline, high);
        let bottom: Vec<Point> = self.show_all(outline, low);
        // A side is seen if it faces the eye, which is down the picture. The outline runs clockwise.
        let faces_the_eye = |corner: usize| top[(corner + 1) % top.len()].x < top[corner].x;

        let mut silhouette: Vec<Point> = Vec::new();
        for corner in 0..top.len() {
            let previous: usize = (corner + top.len() - 1) % top.len();
            match (faces_the_eye(previous), faces_the_eye(corner)) {
                (false, false) => silhouette.push(top[corner]),
                (false, true) => silhouette.extend([top[corner], bottom[corner]]),
                (true, true) => silhouette.push(bottom[corner]),
                (true, false) => silhouette.extend([bottom[corner], top[corner]]),
            }
        }
        silhouette.dedup();
        scene.polygon(silhouette, fill, edge);
    }

    fn show_all(&self, points: &[Point], height: f32) -> Vec<Point> {
        points.iter().map(|&flat| self.show(flat, height)).collect()
    }

    fn laid_down(&self, mut shape: Primitive, height: f32) -> Primitive {
        let polygon = |outline: Vec<Point>, fill: Colour, stroke: Stroke| Primitive::Polygon {
            points: self.show_all(&outline, height),
            fill,
            stroke,
        };
        match &mut shape {
            &mut Primitive::Circle {
                centre,
                radius,
                fill,
                stroke,
            } => return polygon(outline(centre, Point::square(2.0 * radius), radius), fill, stroke),
            &mut Primitive::Rectangle {
                corner,
                size,
                rounding,
                fill,
                stroke,
            } => return polygon(outline(corner + size * 0.5, size, rounding), fill, stroke),
            Primitive::Polygon { points, .. } | Primitive::Line { points, .. } => {
                *points = self.show_all(points, height);
            }
            Primitive::Ball { centre: at, .. } | Primitive::Text { at, .. } => *at = self.show(*at, height),
        }
        shape
    }
}

/// The corners of a rounded rectangle, clockwise. A circle is one whose rounding is half of its size.
pub(crate) fn outline(centre: Point, size: Point, rounding: f32) -> Vec<Point> {
    const QUARTERS: [(f32, Point); 4] = [
        (0.0, point(1.0, -1.0)),
        (90.0, point(1.0, 1.0)),
        (180.0, point(-1.0, 1.0)),
        (270.0, point(-1.0, -1.0)),
    ];

    let rounding: f32 = rounding.min(size.x.min(size.y) / 2.0);
    let inner: Point = size * 0.5 - Point::square(rounding);
    let mut corners: Vec<Point> = Vec::new();
    for (first_angle, side) in QUARTERS {
        let pivot: Point = centre + point(inner.x * side.x, inner.y * side.y);
        // No corner lies where two quarters meet, since a circle would have it twice.
        for corner in 0..CORNERS_PER_QUARTER {
            let angle: f32 = first_angle + 90.0 * (f32::from(corner) + 0.5) / f32::from(CORNERS_PER_QUARTER);
            corners.push(pivot + Point::polar(rounding, angle));
        }
    }
    corners.dedup();
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_straight_above_height_moves_nothing_and_is_all_of_nearness() {
        let projection = Projection::new(Camera::new(0.0, 0.0));
        assert_eq!(projection.show(point(2.0, 3.0), 5.0), point(2.0, 3.0));
        assert_eq!(projection.nearness(point(2.0, 3.0), 5.0), 5.0);
    }

    #[test]
    fn half_a_turn_brings_the_far_side_near() {
        let [far, near] = [point(0.0, -1.0), point(0.0, 1.0)];
        let front = Projection::new(Camera::new(0.0, 45.0));
        let back = Projection::new(Camera::new(180.0, 45.0));
        assert!(front.nearness(near, 0.0) > front.nearness(far, 0.0));
        assert!(back.nearness(near, 0.0) < back.nearness(far, 0.0));
        assert!(front.show(near, 1.0).y < front.show(near, 0.0).y);
    }
}

//! A diagram's scene, on screen.

use crate::style;
use eframe::egui::{
    self, Align2, Color32, FontFamily, FontId, Mesh, Painter, Pos2, Rect, Shape, StrokeKind, Vec2, pos2, vec2,
};
use std::f32::consts::TAU;
use tablas_diagram::{Anchor, BALL_LIGHT, BallShade, Colour, Point, Primitive, Scene, Stroke, ball_shades};

/// Text of fewer points than this could not be read, and is left out.
const SMALLEST_TEXT: f32 = 4.0;

/// Each size of text costs a set of glyphs, so there are only so many to a point. It is rounded down, so that it fits.
const SIZE_STEPS: f32 = 2.0;

/// A ball is a polygon with a side for each point of its radius, within these bounds.
const FEWEST_SIDES: u32 = 16;
const MOST_SIDES: u32 = 64;

/// Where a scene lies on screen.
#[derive(Clone, Copy)]
pub struct ScenePlacement {
    origin: Pos2,
    scale: f32,
}

impl ScenePlacement {
    /// As large as fits, in the middle of `room`.
    pub fn fit(scene: &Scene, room: Rect) -> ScenePlacement {
        let size: Vec2 = vec2(scene.size.x, scene.size.y);
        let scale: f32 = (room.size() / size).min_elem().max(1.0);
        ScenePlacement {
            origin: room.center() - size * scale / 2.0,
            scale,
        }
    }

    /// The points on screen for one unit of the scene.
    pub fn scale(self) -> f32 {
        self.scale
    }

    pub fn to_screen(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.scale
    }

    pub fn to_scene(self, position: Pos2) -> Point {
        let Vec2 { x, y } = (position - self.origin) / self.scale;
        Point { x, y }
    }
}

/// Draws `scene` as large as fits in `room`.
pub fn paint(painter: &Painter, scene: Scene, room: Rect) {
    let placement = ScenePlacement::fit(&scene, room);
    paint_placed(painter, scene, placement);
}

/// Draws a sheet of paper that fills `room`, with `page` on it.
pub fn paint_page(painter: &Painter, page: Scene, room: Rect) {
    painter.rect(room, 0, Color32::WHITE, (1.0, Color32::GRAY), StrokeKind::Inside);
    let placement = ScenePlacement {
        origin: room.min,
        scale: room.width() / page.size.x,
    };
    paint_placed(painter, page, placement);
}

fn paint_placed(painter: &Painter, scene: Scene, placement: ScenePlacement) {
    let Pos2 { x, y } = placement.origin;
    for primitive in scene.shapes {
        paint_primitive(painter, primitive.placed(Point { x, y }, placement.scale));
    }
}

/// Draws a primitive that is already in the screen's coordinates.
fn paint_primitive(painter: &Painter, primitive: Primitive) {
    match primitive {
        Primitive::Circle {
            centre,
            radius,
            fill,
            stroke,
        } => {
            // egui strokes outside the radius, where SVG strokes across it.
            let inner_radius: f32 = radius - stroke.width / 2.0;
            painter.circle(to_position(centre), inner_radius, to_colour(fill), to_stroke(stroke));
        }
        Primitive::Ball {
            centre,
            radius,
            colour,
            rim,
        } => {
            painter.add(ball(
                to_position(centre),
                radius,
                colour,
                rim,
                1.0 / painter.pixels_per_point(),
            ));
        }
        Primitive::Rectangle {
            corner,
            size,
            rounding,
            fill,
            stroke,
        } => {
            let rect = Rect::from_min_size(to_position(corner), vec2(size.x, size.y));
            painter.rect(rect, rounding, to_colour(fill), to_stroke(stroke), StrokeKind::Middle);
        }
        Primitive::Polygon { points, fill, stroke } => {
            let corners: Vec<Pos2> = points.into_iter().map(to_position).collect();
            painter.add(Shape::convex_polygon(corners, to_colour(fill), to_stroke(stroke)));
        }
        Primitive::Line { points, stroke } => paint_rounded_line(painter, &points, to_stroke(stroke)),
        Primitive::Text { size, .. } if size < SMALLEST_TEXT => {}
        Primitive::Text {
            at,
            text,
            size,
            colour,
            bold,
            anchor,
        } => {
            let family: FontFamily = if bold { style::bold() } else { FontFamily::Proportional };
            let font = FontId::new((size * SIZE_STEPS).floor() / SIZE_STEPS, family);
            painter.text(to_position(at), to_alignment(anchor), text, font, to_colour(colour));
        }
    }
}

/// egui has no round ends or joints, so each gets a disc.
fn paint_rounded_line(painter: &Painter, points: &[Point], stroke: egui::Stroke) {
    for pair in points.windows(2) {
        painter.line_segment([to_position(pair[0]), to_position(pair[1])], stroke);
    }
    for &point in points {
        painter.circle_filled(to_position(point), stroke.width / 2.0, stroke.color);
    }
}

/// Rings of colour that drift from the light to the rim, as SVG's focal gradient does, and then the rim itself, which
/// fades out over one `pixel`. A stroked circle of egui's would take three times the memory, and a pile has hundreds.
fn ball(centre: Pos2, radius: f32, colour: Colour, rim: Stroke, pixel: f32) -> Mesh {
    let shaded_radius: f32 = radius - (rim.width + pixel) / 2.0;
    let outer_radius: f32 = radius + (rim.width + pixel) / 2.0;
    let [light, shades @ ..] = ball_shades(colour);
    let ring_of = |shade: BallShade| {
        let middle: Pos2 = centre + vec2(BALL_LIGHT.x, BALL_LIGHT.y) * radius * (1.0 - shade.share);
        (middle, shaded_radius * shade.share, to_colour(shade.colour))
    };
    let rim_rings = [
        (centre, radius, to_colour(rim.colour)),
        (centre, outer_radius, Color32::TRANSPARENT),
    ];

    let sides: u32 = (radius as u32).clamp(FEWEST_SIDES, MOST_SIDES);
    let directions: Vec<Vec2> = (0..sides)
        .map(|side| Vec2::angled(TAU * side as f32 / sides as f32))
        .collect();
    let ring_count: usize = shades.len() + rim_rings.len();
    let mut mesh = Mesh::default();
    mesh.reserve_vertices(1 + ring_count * directions.len());
    mesh.reserve_triangles(2 * ring_count * directions.len());

    let (gleam, _, gleam_colour) = ring_of(light);
    mesh.colored_vertex(gleam, gleam_colour);
    for (ring, (middle, reach, colour)) in (0..).zip(shades.map(ring_of).into_iter().chain(rim_rings)) {
        for (side, &direction) in (0..).zip(&directions) {
            mesh.colored_vertex(middle + direction * reach, colour);
            let here: u32 = 1 + ring * sides + side;
            let next: u32 = 1 + ring * sides + (side + 1) % sides;
            if ring == 0 {
                mesh.add_triangle(here, next, 0);
            } else {
                mesh.add_triangle(here, next, here - sides);
                mesh.add_triangle(next, next - sides, here - sides);
            }
        }
    }
    mesh
}

fn to_position(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

fn to_colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn to_stroke(stroke: Stroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width, to_colour(stroke.colour))
}

fn to_alignment(anchor: Anchor) -> Align2 {
    if anchor == Anchor::Centre {
        Align2::CENTER_CENTER
    } else {
        Align2::LEFT_CENTER
    }
}

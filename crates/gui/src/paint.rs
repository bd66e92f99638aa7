//! A diagram's scene, on screen.

use crate::style;
use eframe::egui::{
    self, Align2, Color32, FontFamily, FontId, Mesh, Painter, Pos2, Rect, StrokeKind, Vec2, pos2, vec2,
};
use tablas_diagram::{Anchor, BALL_LIGHT, Colour, Point, Primitive, Scene, Stroke, ball_shades};

/// Where a scene lies on screen.
#[derive(Clone, Copy)]
pub struct Placement {
    origin: Pos2,
    pub scale: f32,
}

impl Placement {
    /// As large as fits, in the middle of `room`.
    pub fn fit(scene: &Scene, room: Rect) -> Placement {
        let size = vec2(scene.size.x, scene.size.y);
        let scale = (room.size() / size).min_elem().max(1.0);
        Placement {
            origin: room.center() - size * scale / 2.0,
            scale,
        }
    }

    pub fn to_screen(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.scale
    }

    pub fn to_scene(self, position: Pos2) -> Point {
        let Vec2 { x, y } = (position - self.origin) / self.scale;
        Point { x, y }
    }
}

fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn stroke(Stroke { width, colour: line }: Stroke) -> egui::Stroke {
    egui::Stroke::new(width, colour(line))
}

/// Draws `scene` as large as fits in `room`.
pub fn paint(painter: &Painter, scene: Scene, room: Rect) {
    let Placement { origin, scale } = Placement::fit(&scene, room);
    let at = |point: &Point| pos2(point.x, point.y);
    for shape in scene.shapes {
        match shape.placed(
            Point {
                x: origin.x,
                y: origin.y,
            },
            scale,
        ) {
            Primitive::Circle {
                centre,
                radius,
                fill,
                stroke: line,
            } => {
                // egui strokes outside the radius, where SVG strokes across it.
                painter.circle(at(&centre), radius - line.width / 2.0, colour(fill), stroke(line));
            }
            Primitive::Ball { centre, radius, colour } => painter.extend([ball(at(&centre), radius, colour).into()]),
            Primitive::Rectangle {
                corner,
                size,
                rounding,
                fill,
                stroke: line,
            } => {
                let rect = Rect::from_min_size(at(&corner), vec2(size.x, size.y));
                painter.rect(rect, rounding, colour(fill), stroke(line), StrokeKind::Middle);
            }
            Primitive::Polygon {
                points,
                fill,
                stroke: line,
            } => {
                painter.add(egui::Shape::convex_polygon(
                    points.iter().map(at).collect(),
                    colour(fill),
                    stroke(line),
                ));
            }
            Primitive::Line { points, stroke: line } => {
                painter.extend(
                    points
                        .windows(2)
                        .map(|pair| egui::Shape::line_segment([at(&pair[0]), at(&pair[1])], stroke(line))),
                );
                painter.extend(
                    points
                        .iter()
                        .map(|point| egui::Shape::circle_filled(at(point), line.width / 2.0, colour(line.colour))),
                );
            }
            Primitive::Text {
                at: point,
                text,
                size,
                colour: ink,
                bold,
                anchor,
            } if size >= 5.0 => {
                let font = FontId::new(
                    size.round(),
                    if bold { style::bold() } else { FontFamily::Proportional },
                );
                let align = if anchor == Anchor::Centre {
                    Align2::CENTER_CENTER
                } else {
                    Align2::LEFT_CENTER
                };
                painter.text(at(&point), align, text, font, colour(ink));
            }
            Primitive::Text { .. } => {}
        }
    }
}

/// Rings of colour that drift from the light to the rim, as SVG's focal gradient does.
fn ball(centre: Pos2, radius: f32, base: Colour) -> Mesh {
    let (mut mesh, sides) = (Mesh::default(), (radius as u32).clamp(12, 48));
    for (ring, tablas_diagram::BallShade { share, colour: shade }) in (0..).zip(ball_shades(base)) {
        let middle = centre + vec2(BALL_LIGHT.x, BALL_LIGHT.y) * radius * (1.0 - share);
        for side in 0..sides {
            mesh.colored_vertex(
                middle + Vec2::angled(std::f32::consts::TAU * side as f32 / sides as f32) * radius * share,
                colour(shade),
            );
            if ring > 0 {
                let (here, next) = (ring * sides + side, ring * sides + (side + 1) % sides);
                mesh.add_triangle(here, next, here - sides);
                mesh.add_triangle(next, next - sides, here - sides);
            }
        }
    }
    mesh
}

//! The pieces.

use crate::palette::Theme;
use crate::scene::{Colour, Point, Scene, Shape, Stroke, point};
use tablas_rules::{Kind, Shape as Form};

pub(crate) const BALL: f32 = 0.45;
const DISC: f32 = 0.39;

/// One piece, in a scene of one cell.
pub fn piece(kind: &Kind, theme: Theme) -> Scene {
    let mut scene = Scene {
        size: point(1.0, 1.0),
        shapes: Vec::new(),
    };
    if theme == Theme::Dark && kind.shape != Form::Block && !colour_of(kind, false).is_light() {
        let radius = if kind.shape == Form::Ball { BALL } else { DISC };
        scene.circle(point(0.5, 0.5), radius + 0.05, Colour::hex(0x9a9ca3), Stroke::NONE);
    }
    draw_piece(&mut scene, kind, point(0.5, 0.5), 1.0, theme == Theme::Print);
    scene
}

/// A kind's colour; on paper, black for Black's, grey for a block, and else white.
pub(crate) fn colour_of(kind: &Kind, print: bool) -> Colour {
    match (print, kind.owner, kind.shape) {
        (false, ..) => Colour::of(kind.colour),
        (true, Some(tablas_rules::Player::Black), _) => Colour::hex(0x1a1a1a),
        (true, None, Form::Block) => Colour::hex(0xb0b0b0),
        (true, ..) => Colour::WHITE,
    }
}

pub(crate) fn draw_piece(scene: &mut Scene, kind: &Kind, at: Point, scale: f32, print: bool) {
    let (mut own, colour, origin) = (Scene::default(), colour_of(kind, print), Point::default());
    let darker = |share: f32| colour.towards(Colour::BLACK, share);
    let outline = if print {
        Stroke(0.035, Colour::BLACK)
    } else {
        Stroke(0.022, darker(0.55))
    };
    if !print && kind.shape != Form::Block {
        let radius = if kind.shape == Form::Ball { BALL } else { DISC };
        for (spread, opacity) in [(0.035, 0.1), (0.0, 0.2)] {
            own.circle(
                point(0.02, 0.045),
                radius + spread,
                Colour::BLACK.faded(opacity),
                Stroke::NONE,
            );
        }
    }
    match kind.shape {
        Form::Ball if print => own.circle(origin, BALL, colour, outline),
        Form::Ball => {
            own.shapes.push(Shape::Ball {
                centre: origin,
                radius: BALL,
                colour,
            });
            own.ring(origin, BALL, Stroke(0.018, darker(0.55)));
        }
        Form::Block => {
            own.rectangle(origin, point(0.86, 0.86), 0.07, colour, outline);
            let mortar = Stroke(0.025, darker(0.4));
            for (y, joints) in [
                (-0.28, &[-0.14, 0.14][..]),
                (0.0, &[-0.28, 0.0, 0.28]),
                (0.28, &[-0.14, 0.14]),
            ] {
                joints
                    .iter()
                    .for_each(|&x| own.line([point(x, y - 0.14), point(x, y + 0.14)], mortar));
            }
            [-0.14, 0.14]
                .into_iter()
                .for_each(|y| own.line([point(-0.42, y), point(0.42, y)], mortar));
        }
        Form::Pig => pig(&mut own, colour, outline),
        Form::Star => {
            own.circle(origin, DISC, colour, outline);
            // Two convex halves each, since a star is not convex.
            for angle in [0.0, 45.0, 90.0, 135.0] {
                let long = if angle % 90.0 == 0.0 { 0.28 } else { 0.19 };
                let spike = [(long, 0.0), (0.065, 90.0), (long, 180.0), (0.065, 270.0)];
                own.polygon(
                    spike.map(|(radius, turn)| Point::polar(radius, angle + turn)),
                    colour.contrast(),
                    Stroke::NONE,
                );
            }
        }
        _ => {
            own.circle(origin, DISC, colour, outline);
            own.ring(origin, 0.26, Stroke(0.022, colour.towards(colour.contrast(), 0.22)));
        }
    }
    scene
        .shapes
        .extend(own.shapes.into_iter().map(|shape| shape.placed(at, scale)));
}

fn pig(scene: &mut Scene, colour: Colour, outline: Stroke) {
    let (snout, dark) = (colour.towards(Colour::BLACK, 0.12), colour.towards(Colour::BLACK, 0.8));
    for side in [-1.0, 1.0] {
        scene.polygon(
            [
                point(0.08 * side, -0.33),
                point(0.39 * side, -0.42),
                point(0.35 * side, -0.08),
            ],
            snout,
            outline,
        );
    }
    scene.circle(point(0.0, 0.02), 0.37, colour, outline);
    scene.rectangle(point(0.0, 0.13), point(0.34, 0.23), 0.115, snout, outline);
    for side in [-1.0, 1.0] {
        scene.circle(point(0.15 * side, -0.1), 0.04, dark, Stroke::NONE);
        scene.circle(point(0.065 * side, 0.13), 0.032, dark, Stroke::NONE);
    }
}

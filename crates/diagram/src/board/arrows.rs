//! Arrows. A piece that is moved has a solid one, and one that falls because of it a dotted one.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{Description, Motion, Site};

/// An arrow from a site to one straight above it has no length to divide by.
const LEAST_LENGTH: f32 = 0.01;

/// The shaft starts at the edge of the piece, and the tip goes just past the middle of its site.
const TAIL_GAP: f32 = 0.36;
const TIP_OVERSHOOT: f32 = 0.08;

/// Whether a motion is that of a piece that drops into the gap that the one before it has left.
pub(super) fn is_fall(board: &Description, before: Option<Motion>, motion: Motion) -> bool {
    before.is_some_and(|before| before.from == Some(motion.to)) && motion.descends(board)
}

/// `edge` keeps it clear where it crosses a piece of its own colour.
pub(super) fn draw_solid(scene: &mut Scene, [from, to]: [Point; 2], width: f32, fill: Colour, edge: Stroke) {
    let length: f32 = (to - from).length().max(LEAST_LENGTH);
    let along: Point = (to - from) * (1.0 / length);
    let across: Point = point(-along.y, along.x);
    let head_length: f32 = 0.14 + 1.5 * width;

    let tail: Point = from + along * (length * 0.5).min(TAIL_GAP);
    let tip: Point = to + along * TIP_OVERSHOOT;
    let neck: Point = tip - along * head_length;
    let side: Point = across * (width / 2.0);
    let barb: Point = across * (head_length * 0.55);

    let mut draw_with = |stroke: Stroke| {
        scene.polygon([tail + side, neck + side, neck - side, tail - side], fill, stroke);
        scene.polygon([neck + barb, tip, neck - barb], fill, stroke);
    };
    if edge != Stroke::NONE {
        draw_with(edge);
    }
    draw_with(Stroke::NONE);
}

/// Two dots and an open head. They lie between the middles of the two sites, and so leave their numbers in sight.
pub(super) fn draw_fall(
    scene: &mut Scene,
    subject: &BoardSubject<'_>,
    [from, to]: [Site; 2],
    fill: Colour,
    edge: Colour,
) {
    const DOTS: [f32; 2] = [0.2, 0.42];
    const TIP: f32 = 0.76;
    const BARB: f32 = 0.14;
    /// Where the levels lie side by side, it comes from this far above its end.
    const FROM_ABOVE: Point = point(0.0, 0.8);

    let way: Point = if subject.layout.is_apart() {
        FROM_ABOVE
    } else {
        subject.at(to) - subject.at(from)
    };
    let start: Point = subject.at(to) - way;
    let along: Point = way * (BARB / way.length().max(LEAST_LENGTH));
    let across: Point = point(-along.y, along.x);
    let tip: Point = start + way * TIP;
    for (width, colour) in [(0.125, edge), (0.08, fill)] {
        scene.line(
            [tip - along + across, tip, tip - along - across],
            Stroke::new(width, colour),
        );
        for share in DOTS {
            scene.dot(start + way * share, width / 2.0 + 0.01, colour);
        }
    }
}

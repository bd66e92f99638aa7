//! Edges of the board that are joined. Each pair has dashed lines with as many arrowheads, as maps of a torus do.

use super::subject::BoardSubject;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;

const DASH: f32 = 0.16;
const HEAD_LENGTH: f32 = 0.2;
const HEAD_HALF_WIDTH: f32 = 0.11;

pub(super) fn draw_seams(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    let stroke = Stroke::new(0.06, subject.palette.seam);
    for (heads, seam) in (1..).zip(&subject.board.seams) {
        for edge in seam.edges {
            let [from, to] = edge.map(|[x, y]| subject.layout.place(panel, x, y));
            draw_edge(scene, from, to, heads, stroke);
        }
    }
}

fn draw_edge(scene: &mut Scene, from: Point, to: Point, heads: u8, stroke: Stroke) {
    let length: f32 = (to - from).length().max(DASH);
    let along: Point = (to - from) * (1.0 / length);
    let dashes: f32 = (length / (2.0 * DASH)).round().max(1.0);
    for dash in 0..dashes as u32 {
        let middle: Point = from + along * (length * (dash as f32 + 0.5) / dashes);
        scene.line([middle - along * (DASH / 2.0), middle + along * (DASH / 2.0)], stroke);
    }

    // Labels stand at the middles of the cells, so the heads go where two cells meet.
    let across: Point = point(-along.y, along.x) * HEAD_HALF_WIDTH;
    let first: f32 = (length / 2.0).floor().max(length / 2.0 - 0.5) - HEAD_LENGTH * f32::from(heads) / 2.0;
    for head in 0..heads {
        let base: Point = from + along * (first + HEAD_LENGTH * f32::from(head));
        scene.polygon(
            [base + across, base + along * HEAD_LENGTH, base - across],
            stroke.colour,
            Stroke::NONE,
        );
    }
}

//! The last turn. It is marked on the cells; but among holes, pieces hide the ground, so there it is marked on top.

use super::ground::draw_cell;
use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::palette::UMBER;
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{Cell, Motion};

pub(super) fn draw_under_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const START_RADIUS: f32 = 0.07;

    if subject.board.cell == Cell::Hole {
        return;
    }
    let tint: Colour = subject.palette.gold.faded(0.42);
    let trail = Stroke::new(0.045, subject.palette.ink.towards(subject.palette.cell, 0.55));
    for &Motion { from, to } in &subject.marks.last {
        draw_cell(scene, subject, subject.at(to), tint, Stroke::NONE);
        if let Some(from) = from {
            draw_cell(scene, subject, subject.at(from), tint, Stroke::NONE);
            scene.line([subject.at(from), subject.at(to)], trail);
            scene.dot(subject.at(from), START_RADIUS, trail.colour);
        }
    }
}

pub(super) fn draw_over_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const START_RADIUS: f32 = 0.1;
    const END_RADIUS: f32 = 0.3;

    if subject.board.cell != Cell::Hole {
        return;
    }
    let gold: Colour = subject.palette.gold;
    for &motion in &subject.marks.last {
        if !subject.shows_motion(motion) {
            continue;
        }
        scene.ring(subject.at(motion.to), END_RADIUS, Stroke::new(0.1, UMBER));
        scene.ring(subject.at(motion.to), END_RADIUS, Stroke::new(0.065, gold));
        if let Some(from) = motion.from {
            scene.circle(subject.at(from), START_RADIUS, gold, Stroke::new(0.02, UMBER));
        }
    }
}

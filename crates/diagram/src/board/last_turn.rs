//! The last turn. It is marked on the cells; but among holes, pieces hide the ground, so there it is marked on top.

use super::arrows;
use super::ground::draw_cell;
use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::palette::UMBER;
use crate::point::Point;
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
        draw_cell(scene, subject, subject.on_ground(to), tint, Stroke::NONE);
        if let Some(from) = from {
            draw_cell(scene, subject, subject.on_ground(from), tint, Stroke::NONE);
            scene.line([subject.on_ground(from), subject.on_ground(to)], trail);
            scene.dot(subject.on_ground(from), START_RADIUS, trail.colour);
        }
    }
}

pub(super) fn draw_over_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const START_RADIUS: f32 = 0.08;
    const END_RADIUS: f32 = 0.3;
    const ARROW_WIDTH: f32 = 0.05;
    const FALL_COLOUR: Colour = Colour::hex(0x8fd8ff);

    if subject.board.cell != Cell::Hole {
        return;
    }
    let gold: Colour = subject.palette.gold;
    let motions: &[Motion] = &subject.marks.last;
    for (index, &motion) in motions.iter().enumerate().rev() {
        if !subject.shows_motion(motion) {
            continue;
        }
        if let Some(from) = motion.from
            && arrows::is_fall(subject.board, motions[..index].last().copied(), motion)
        {
            arrows::draw_fall(scene, subject, [from, motion.to], FALL_COLOUR, UMBER);
            continue;
        }

        let to: Point = subject.at(motion.to);
        subject.mark_site(scene, motion.to, |mark| {
            mark.ring(to, END_RADIUS, Stroke::new(0.1, UMBER));
            mark.ring(to, END_RADIUS, Stroke::new(0.065, gold));
        });
        let Some(from) = motion.from else { continue };
        // It ends at the ring, and so leaves the number of the level in sight.
        let start: Point = subject.at(from);
        let end: Point = to - (to - start) * ((END_RADIUS + 0.1) / (to - start).length().max(1.0));
        arrows::draw_solid(scene, [start, end], ARROW_WIDTH, gold, Stroke::new(0.035, UMBER));
        if subject.kind_on(from).is_none() {
            subject.mark_site(scene, from, |mark| {
                mark.circle(start, START_RADIUS, gold, Stroke::new(0.02, UMBER))
            });
        }
    }
}

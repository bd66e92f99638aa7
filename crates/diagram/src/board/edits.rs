//! What an edit would do, before it is made.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::primitive::Stroke;
use crate::scene::Scene;

const GHOST_OPACITY: f32 = 0.55;
const CROSS_REACH: f32 = 0.17;

pub(super) fn draw_ghosts_and_crosses(scene: &mut Scene, subject: &BoardSubject<'_>) {
    for ghost in subject.marks.ghosts.iter().filter(|ghost| subject.shows(ghost.site)) {
        let piece: Scene = subject.picture_of_kind(ghost.kind).faded(GHOST_OPACITY);
        scene.place(piece, subject.middle_of_piece(ghost.site), 1.0);
    }
    for &site in subject.marks.doomed.iter().filter(|&&site| subject.shows(site)) {
        scene.cross(subject.at(site), CROSS_REACH, Stroke::new(0.14, Colour::WHITE));
        scene.cross(
            subject.at(site),
            CROSS_REACH,
            Stroke::new(0.08, subject.palette.warning),
        );
    }
}

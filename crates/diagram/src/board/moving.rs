//! The pieces that are flying, being captured or flipped, or being dragged.

use super::subject::BoardSubject;
use crate::marks::{Flight, Vanishing};
use crate::point::Point;
use crate::scene::Scene;
use tablas_rules::Site;

/// A new piece drops onto the board, and so starts out larger by this share.
const DROP_HEIGHT: f32 = 0.35;

const CARRIED_SCALE: f32 = 1.1;

pub(super) fn draw_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    for old in subject.marks.vanishing.iter().filter(|old| subject.shows(old.site)) {
        vanishing_piece(scene, subject, old);
    }
    // The first flight is the piece that was moved, which belongs on top.
    for flight in subject.marks.flights.iter().rev() {
        if subject.shows(flight.to) {
            flying_piece(scene, subject, flight);
        }
    }
    if let Some(carried) = subject.marks.carried {
        piece_of(scene, subject, carried.site, carried.at, CARRIED_SCALE);
    }
}

fn flying_piece(scene: &mut Scene, subject: &BoardSubject<'_>, flight: &Flight) {
    let eased: f32 = smoothstep(flight.progress);
    let end: Point = subject.middle_of_piece(flight.to);
    match flight.from {
        Some(from) => {
            let start: Point = subject.middle_of_piece(from);
            piece_of(scene, subject, flight.to, start + (end - start) * eased, 1.0);
        }
        None => piece_of(scene, subject, flight.to, end, 1.0 + DROP_HEIGHT * (1.0 - eased)),
    }
}

/// A captured piece shrinks away. A flipped one does so twice as fast, and its other face grows in its place.
fn vanishing_piece(scene: &mut Scene, subject: &BoardSubject<'_>, old: &Vanishing) {
    let eased: f32 = smoothstep(old.progress);
    let scale: f32 = if old.flips { 1.0 - 2.0 * eased } else { 1.0 - eased };
    let at: Point = subject.middle_of_piece(old.site);
    if scale > 0.0 {
        scene.place(subject.picture_of_kind(old.kind), at, scale);
    } else {
        piece_of(scene, subject, old.site, at, -scale);
    }
}

/// From 0 to 1, starting and ending gently.
fn smoothstep(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Draws the piece that the setup has on `site`, somewhere else.
fn piece_of(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site, at: Point, scale: f32) {
    if let Some((kind, colour)) = subject.kind_on(site).zip(subject.colour_on(site)) {
        scene.place(subject.picture_of(kind, colour), at, scale);
    }
}

//! Verdicts on steps.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::marks::{Badge, BadgeKind, Prominence};
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;

const HEIGHT: f32 = 0.32;
const PADDING: f32 = 0.14;
const CHARACTER_WIDTH: f32 = 0.135;
const TEXT_SIZE: f32 = 0.22;

// A larger board is shown smaller, so its badges grow with it.
const LEAST_SCALE: f32 = 0.6;
const GROWTH_PER_ROW: f32 = 0.075;
const MOST_SCALE: f32 = 1.5;

/// The size of a minor badge, as a share of the others'.
const MINOR_SCALE: f32 = 0.7;

/// On a raised piece a badge stands this far under the middle, and leaves the number of the level in sight.
const UNDER_NUMBER: Point = point(0.0, 0.33);

pub(super) fn draw_all(scene: &mut Scene, subject: &BoardSubject<'_>) {
    let is_pointed_at = |badge: &&Badge| subject.marks.pointed == Some(badge.site);
    let on_show = subject.marks.badges.iter().filter(|badge| subject.shows(badge.site));
    // The best come first, and belong on top.
    for badge in on_show.clone().rev().filter(|badge| !is_pointed_at(badge)) {
        match badge.prominence {
            Prominence::OnPointing => {}
            Prominence::Major => subject.mark_site(scene, badge.site, |mark| draw(mark, subject, badge, 1.0)),
            _ if subject.is_behind_a_piece(badge.site) => {}
            Prominence::Minor => draw(scene, subject, badge, MINOR_SCALE),
            Prominence::Speck => draw_speck(scene, subject, badge),
        }
    }
    for badge in on_show.filter(is_pointed_at) {
        draw(scene, subject, badge, 1.0);
    }
}

/// A win is a square, a loss a cross and a draw a dash.
fn draw_speck(scene: &mut Scene, subject: &BoardSubject<'_>, badge: &Badge) {
    const REACH: f32 = 0.075;

    let at: Point = place_of(subject, badge);
    let stroke = Stroke::new(0.05, colour_of(subject, badge));
    match badge.kind {
        BadgeKind::Loss => scene.cross(at, REACH, stroke),
        BadgeKind::Draw => scene.line([at - point(REACH, 0.0), at + point(REACH, 0.0)], stroke),
        _ => scene.rectangle(at, Point::square(2.0 * REACH), 0.0, stroke.colour, stroke),
    }
}

fn place_of(subject: &BoardSubject<'_>, badge: &Badge) -> Point {
    let at: Point = subject.at(badge.site);
    if subject.bears_number(badge.site) {
        at + UNDER_NUMBER
    } else {
        at
    }
}

fn colour_of(subject: &BoardSubject<'_>, badge: &Badge) -> Colour {
    match badge.kind {
        BadgeKind::Win => Colour::hex(0x17793d),
        BadgeKind::Loss => Colour::hex(0xb3261e),
        BadgeKind::Draw => Colour::hex(0x505660),
        BadgeKind::Estimate => subject.palette.advice,
    }
}

fn draw(scene: &mut Scene, subject: &BoardSubject<'_>, badge: &Badge, share: f32) {
    let scale: f32 = share * (LEAST_SCALE + GROWTH_PER_ROW * subject.layout.plate_size().y).min(MOST_SCALE);
    let rounding: f32 = if badge.kind == BadgeKind::Estimate {
        HEIGHT * scale / 2.0
    } else {
        0.03
    };
    let width: f32 = PADDING + CHARACTER_WIDTH * badge.text.chars().count() as f32;

    let at: Point = place_of(subject, badge);
    let fill: Colour = colour_of(subject, badge);
    let edge = Stroke::new(0.02, Colour::WHITE);
    scene.rectangle(at, point(width, HEIGHT) * scale, rounding, fill, edge);
    scene.label(at, &badge.text, TEXT_SIZE * scale, Colour::WHITE);
}

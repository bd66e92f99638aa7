//! What the user and the computer point out: the selection, targets, arrows, badges, faults, heat and the focus.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::marks::{Arrow, Badge, BadgeKind, Marks};
use crate::palette::Palette;
use crate::pieces::BALL_RADIUS;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{Motion, Site};

pub(super) fn draw_heat(scene: &mut Scene, subject: &BoardSubject<'_>) {
    for ((site, info), &heat) in subject.board.each_site().zip(&subject.marks.heat) {
        if info.level == 0 {
            heat_dot(scene, subject.at(site), heat, &subject.palette);
        }
    }
}

/// A dot whose area and depth of colour tell how much a cell is used, from 0 to 1.
pub(crate) fn heat_dot(scene: &mut Scene, centre: Point, heat: f32, palette: &Palette) {
    const FULL_RADIUS: f32 = 0.46;

    let opacity: f32 = between(0.35, 0.85, heat);
    scene.dot(centre, FULL_RADIUS * heat.sqrt(), palette.warning.faded(opacity));
}

pub(super) fn draw_over_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const SELECTION_RADIUS: f32 = BALL_RADIUS + 0.01;

    let marks: &Marks = subject.marks;
    if let Some(site) = marks.selected
        && subject.shows(site)
    {
        halo(scene, subject.at(site), SELECTION_RADIUS, subject.palette.accent);
    }
    for &site in marks.targets.iter().filter(|&&site| subject.shows(site)) {
        target(scene, subject, site);
    }
    // The first suggestion belongs on top.
    for arrow in marks
        .arrows
        .iter()
        .rev()
        .filter(|arrow| subject.shows_motion(arrow.motion))
    {
        suggestion(scene, subject, arrow);
    }
    for &motion in marks.answer.iter().filter(|&&motion| subject.shows_motion(motion)) {
        answer(scene, subject, motion);
    }
    for verdict in marks.badges.iter().filter(|badge| subject.shows(badge.site)) {
        badge(scene, subject, verdict);
    }
    for &site in marks.faults.iter().filter(|&&site| subject.shows(site)) {
        fault(scene, subject, site);
    }
}

/// Draws a frame around the keyboard's place.
pub(super) fn draw_focus(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const SIZE: Point = Point::square(0.94);
    const ROUNDING: f32 = 0.16;

    if let Some(site) = subject.marks.focus
        && subject.shows(site)
    {
        for stroke in [
            Stroke::new(0.1, Colour::WHITE),
            Stroke::new(0.05, subject.palette.advice),
        ] {
            scene.rectangle(subject.at(site), SIZE, ROUNDING, Colour::NONE, stroke);
        }
    }
}

/// The value that lies this share of the way from `least` to `most`.
fn between(least: f32, most: f32, share: f32) -> f32 {
    least + (most - least) * share
}

/// A ring that shows on light and on dark.
fn halo(scene: &mut Scene, at: Point, radius: f32, colour: Colour) {
    scene.ring(at, radius, Stroke::new(0.12, Colour::WHITE));
    scene.ring(at, radius, Stroke::new(0.08, colour));
}

/// Where the piece in hand can go: an arrow for a piece that slides, unless it would be in the way, and else a dot.
fn target(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site) {
    const ARROW_WIDTH: f32 = 0.07;
    const DOT_RADIUS: f32 = 0.15;

    let marks: &Marks = subject.marks;
    let accent: Colour = subject.palette.accent;
    let has_arrows: bool = subject.board.slides && marks.carried.is_none() && marks.badges.is_empty();
    match marks.selected {
        Some(from) if has_arrows => {
            for part in arrow(subject.at(from), subject.at(site), ARROW_WIDTH) {
                scene.polygon(part, accent.faded(0.8), Stroke::NONE);
            }
        }
        _ => scene.circle(subject.at(site), DOT_RADIUS, accent, Stroke::new(0.035, Colour::WHITE)),
    }
}

fn suggestion(scene: &mut Scene, subject: &BoardSubject<'_>, &Arrow { motion, weight }: &Arrow) {
    const RING_RADIUS: f32 = BALL_RADIUS - 0.03;

    let colour: Colour = subject.palette.advice.faded(between(0.35, 0.9, weight));
    let to: Point = subject.at(motion.to);
    match motion.from {
        Some(from) => {
            let width: f32 = between(0.06, 0.13, weight);
            for part in arrow(subject.at(from), to, width) {
                scene.polygon(part, colour, Stroke::NONE);
            }
        }
        None => {
            let width: f32 = between(0.05, 0.11, weight);
            scene.ring(to, RING_RADIUS, Stroke::new(width, colour));
        }
    }
}

/// A ring would look like a white piece on paper, so a placement gets a short arrow. The white edge keeps an arrow
/// clear where it crosses a black piece.
fn answer(scene: &mut Scene, subject: &BoardSubject<'_>, motion: Motion) {
    const WIDTH: f32 = 0.09;
    const EDGE: Stroke = Stroke::new(0.05, Colour::WHITE);
    const FROM_NOWHERE: Point = point(0.72, -0.72);

    let to: Point = subject.at(motion.to);
    let from: Point = motion.from.map_or(to + FROM_NOWHERE, |from| subject.at(from));
    for edge in [EDGE, Stroke::NONE] {
        for part in arrow(from, to, WIDTH) {
            scene.polygon(part, Colour::BLACK, edge);
        }
    }
}

/// The corners of an arrow's shaft, and those of its head.
fn arrow(from: Point, to: Point, width: f32) -> [Vec<Point>; 2] {
    /// An arrow from a site to one straight above it has no length to divide by.
    const LEAST_LENGTH: f32 = 0.01;
    /// The shaft starts at the edge of the piece, and the tip goes just past the middle of its site.
    const TAIL_GAP: f32 = 0.36;
    const TIP_OVERSHOOT: f32 = 0.08;

    let length: f32 = (to - from).length().max(LEAST_LENGTH);
    let along: Point = (to - from) * (1.0 / length);
    let across: Point = point(-along.y, along.x);
    let head_length: f32 = 0.14 + 1.5 * width;

    let tail: Point = from + along * (length * 0.5).min(TAIL_GAP);
    let tip: Point = to + along * TIP_OVERSHOOT;
    let neck: Point = tip - along * head_length;
    let side: Point = across * (width / 2.0);
    let barb: Point = across * (head_length * 0.55);
    [
        vec![tail + side, neck + side, neck - side, tail - side],
        vec![neck + barb, tip, neck - barb],
    ]
}

fn badge(scene: &mut Scene, subject: &BoardSubject<'_>, badge: &Badge) {
    const HEIGHT: f32 = 0.32;
    const PADDING: f32 = 0.16;
    const CHARACTER_WIDTH: f32 = 0.135;
    const TEXT_SIZE: f32 = 0.21;
    // A larger board is shown smaller, so its badges grow with it.
    const LEAST_SCALE: f32 = 0.62;
    const GROWTH_PER_ROW: f32 = 0.045;
    const MOST_SCALE: f32 = 1.15;

    let fill: Colour = match badge.kind {
        BadgeKind::Win => Colour::hex(0x17793d),
        BadgeKind::Loss => Colour::hex(0xb3261e),
        BadgeKind::Draw => Colour::hex(0x505660),
        BadgeKind::Estimate => Colour::hex(0xf7f5ef),
    };
    let rounding: f32 = if badge.kind == BadgeKind::Estimate { 0.2 } else { 0.03 };
    let scale: f32 = (LEAST_SCALE + GROWTH_PER_ROW * subject.layout.plate_size().y).min(MOST_SCALE);
    let width: f32 = PADDING + CHARACTER_WIDTH * badge.text.chars().count() as f32;

    let at: Point = subject.at(badge.site);
    let ink: Colour = fill.contrast();
    scene.rectangle(
        at,
        point(width, HEIGHT) * scale,
        rounding,
        fill,
        Stroke::new(0.015, ink),
    );
    scene.label(at, &badge.text, TEXT_SIZE * scale, ink);
}

/// A halo with an exclamation mark at its corner.
fn fault(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site) {
    const SIGN_OFFSET: Point = point(0.3, -0.3);
    const SIGN_RADIUS: f32 = 0.16;
    const TEXT_SIZE: f32 = 0.26;

    let warning: Colour = subject.palette.warning;
    let sign: Point = subject.at(site) + SIGN_OFFSET;
    halo(scene, subject.at(site), BALL_RADIUS, warning);
    scene.circle(sign, SIGN_RADIUS, warning, Stroke::new(0.03, Colour::WHITE));
    scene.label(sign, "!", TEXT_SIZE, Colour::WHITE);
}

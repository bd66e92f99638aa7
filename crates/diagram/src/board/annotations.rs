//! What the user and the computer point out: the selection, targets, arrows, faults, heat and the focus.

use super::subject::BoardSubject;
use super::{arrows, badges};
use crate::colour::Colour;
use crate::marks::{Arrow, Marks};
use crate::palette::Palette;
use crate::pieces::BALL_RADIUS;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{Motion, Site};

pub(super) fn draw_heat(scene: &mut Scene, subject: &BoardSubject<'_>) {
    for ((site, info), &heat) in subject.board.each_site().zip(&subject.marks.heat) {
        if info.level == 0 {
            heat_dot(scene, subject.on_ground(site), heat, &subject.palette);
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
    for (index, arrow) in marks.arrows.iter().enumerate().rev() {
        let before: Option<Motion> = marks.arrows[..index].last().map(|before| before.motion);
        if subject.shows_motion(arrow.motion) {
            suggestion(scene, subject, arrow, before);
        }
    }
    for (index, &motion) in marks.better.iter().enumerate() {
        if subject.shows_motion(motion) {
            better(scene, subject, motion, marks.better[..index].last().copied());
        }
    }
    for &motion in marks.answer.iter().filter(|&&motion| subject.shows_motion(motion)) {
        answer(scene, subject, motion);
    }
    badges::draw_all(scene, subject);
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
/// That is hollow if the site lies behind a piece.
fn target(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site) {
    const ARROW_WIDTH: f32 = 0.07;
    const DOT_RADIUS: f32 = 0.15;
    const GHOST_OPACITY: f32 = 0.5;

    let marks: &Marks = subject.marks;
    let accent: Colour = subject.palette.accent;
    let has_arrows: bool = subject.board.slides && marks.carried.is_none() && marks.badges.is_empty();
    match marks.selected {
        Some(from) if has_arrows => {
            let ends: [Point; 2] = [subject.at(from), subject.at(site)];
            arrows::draw_solid(scene, ends, ARROW_WIDTH, accent.faded(0.8), Stroke::NONE);
        }
        _ if subject.is_behind_a_piece(site) => {
            for degrees in [0.0, 60.0, 120.0, 180.0, 240.0, 300.0] {
                let at: Point = subject.at(site) + Point::polar(DOT_RADIUS, degrees);
                scene.circle(at, 0.04, accent, Stroke::new(0.02, Colour::WHITE));
            }
        }
        // From the side, a dot in the air would seem to lie on whatever is behind it.
        Some(from) if subject.side_view.is_some() && subject.level_of(site) > 0 => {
            if let Some((kind, colour)) = subject.kind_on(from).zip(subject.colour_on(from)) {
                scene.place(
                    subject.picture_of(kind, colour).faded(GHOST_OPACITY),
                    subject.at(site),
                    1.0,
                );
            }
            halo_dot(scene, subject.at(site), DOT_RADIUS, accent);
        }
        _ => halo_dot(scene, subject.at(site), DOT_RADIUS, accent),
    }
}

fn halo_dot(scene: &mut Scene, at: Point, radius: f32, colour: Colour) {
    scene.circle(at, radius, colour, Stroke::new(0.035, Colour::WHITE));
}

fn suggestion(
    scene: &mut Scene,
    subject: &BoardSubject<'_>,
    &Arrow { motion, weight }: &Arrow,
    before: Option<Motion>,
) {
    const RING_RADIUS: f32 = BALL_RADIUS - 0.03;

    let colour: Colour = subject.palette.advice.faded(between(0.35, 0.9, weight));
    let to: Point = subject.at(motion.to);
    match motion.from {
        Some(from) if arrows::is_fall(subject.board, before, motion) => {
            arrows::draw_fall(scene, subject, [from, motion.to], subject.palette.advice, Colour::WHITE);
        }
        Some(from) => {
            let width: f32 = between(0.06, 0.13, weight);
            // Among balls, it crosses light and dark ones.
            let edge: Stroke = if subject.has_levels {
                Stroke::new(0.04, Colour::WHITE.faded(weight))
            } else {
                Stroke::NONE
            };
            arrows::draw_solid(scene, [subject.at(from), to], width, colour, edge);
        }
        None => {
            let width: f32 = between(0.05, 0.11, weight);
            scene.ring(to, RING_RADIUS, Stroke::new(width, colour));
        }
    }
}

fn better(scene: &mut Scene, subject: &BoardSubject<'_>, motion: Motion, before: Option<Motion>) {
    const GREEN: Colour = Colour::hex(0x1c9448);
    const WIDTH: f32 = 0.13;
    const RING_RADIUS: f32 = BALL_RADIUS - 0.06;

    let to: Point = subject.at(motion.to);
    match motion.from {
        Some(from) if arrows::is_fall(subject.board, before, motion) => {
            arrows::draw_fall(scene, subject, [from, motion.to], GREEN, Colour::WHITE);
        }
        Some(from) => arrows::draw_solid(
            scene,
            [subject.at(from), to],
            WIDTH,
            GREEN,
            Stroke::new(0.05, Colour::WHITE),
        ),
        None => halo(scene, to, RING_RADIUS, GREEN),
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
    arrows::draw_solid(scene, [from, to], WIDTH, Colour::BLACK, EDGE);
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

//! The pieces that are at rest, level by level.

use super::subject::BoardSubject;
use super::{cuts, links};
use crate::colour::Colour;
use crate::palette::UMBER;
use crate::pieces::BALL_RADIUS;
use crate::point::{Point, point};
use crate::primitive::{Primitive, Stroke};
use crate::scene::Scene;
use std::collections::HashSet;
use tablas_rules::{Kind, Site};

pub(super) fn draw_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    let hidden: Vec<bool> = hidden_pieces(subject);
    for level in 0..=subject.top_level {
        links::draw_under_level(scene, subject, level);
        for (site, _) in subject.sites_on_level(level) {
            if subject.offers(site) && !hidden[site.index()] && !subject.marks.is_away(site) {
                draw_site(scene, subject, site);
            }
        }
        // The pieces that make a cut leave little of the two under them, so the marks go on top of them.
        if let Some(level_below) = level.checked_sub(1) {
            cuts::draw_on_level(scene, subject, level_below, &hidden);
        }
    }
    cuts::draw_on_level(scene, subject, subject.top_level, &hidden);
}

/// Draws the piece on a site, or the sign that one could go there.
pub(super) fn draw_site(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site) {
    match subject.kind_on(site).zip(subject.colour_on(site)) {
        Some((kind, colour)) => piece(scene, subject, site, kind, colour),
        None if subject.level_of(site) > 0 => open_site(scene, subject, site),
        None => {}
    }
}

/// For each site, whether it has a piece with another straight above it. In a high pile most do, and are not drawn.
pub(super) fn hidden_pieces(subject: &BoardSubject<'_>) -> Vec<bool> {
    let mut hidden: Vec<bool> = vec![false; subject.board.sites.len()];
    // A piece that is away uncovers what was under it.
    if subject.marks.has_moving_pieces() || subject.side_view.is_some() {
        return hidden;
    }

    let mut covered: HashSet<[u32; 2]> = HashSet::new();
    for index in (0..hidden.len()).rev() {
        let site = Site(index as u16);
        if subject.shows(site) && subject.kind_on(site).is_some() {
            let at: Point = subject.at(site);
            let is_uppermost: bool = covered.insert([at.x.to_bits(), at.y.to_bits()]);
            hidden[index] = !is_uppermost;
        }
    }
    hidden
}

fn piece(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site, kind: &Kind, colour: Colour) {
    const GROUP_RING_RADIUS: f32 = BALL_RADIUS - 0.05;

    let at: Point = subject.at(site);
    let mut picture: Scene = subject.picture_of(kind, colour);
    if subject.bears_number(site) {
        clearing(scene, subject, at);
        add_level(&mut picture, subject, site, colour);
    }
    scene.place(picture, at, 1.0);

    if !subject.marks.overlay.group.contains(&site) {
        return;
    }
    if subject.marks.selected.is_some() {
        let accent: Colour = subject.palette.accent.lighter(0.25);
        scene.ring(at, GROUP_RING_RADIUS, Stroke::new(0.07, accent));
    } else {
        // With no piece in hand, these are the ones that have ended the game.
        scene.ring(at, BALL_RADIUS, Stroke::new(0.14, UMBER));
        scene.ring(at, BALL_RADIUS, Stroke::new(0.1, subject.palette.gold));
    }
}

/// Sets a raised piece off from those under it: by a shadow, or on paper by a white margin.
fn clearing(scene: &mut Scene, subject: &BoardSubject<'_>, at: Point) {
    const RADIUS: f32 = BALL_RADIUS + 0.06;
    const SHADOW_OFFSET: Point = point(0.03, 0.06);

    if subject.is_print() {
        scene.dot(at, RADIUS, Colour::WHITE);
    } else {
        scene.dot(at + SHADOW_OFFSET, RADIUS, Colour::BLACK.faded(0.22));
    }
}

/// Gives the picture of a raised piece a rim that stands out from those under it, and the number of its level.
fn add_level(picture: &mut Scene, subject: &BoardSubject<'_>, site: Site, colour: Colour) {
    const RIM_RADIUS: f32 = BALL_RADIUS - 0.01;
    const SIZE: f32 = 0.4;

    let ink: Colour = colour.contrast();
    if !subject.is_print() {
        let stroke = Stroke::new(0.028, colour.towards(ink, 0.5));
        match picture.shapes.last_mut() {
            Some(Primitive::Ball { rim, .. }) => *rim = stroke,
            _ => picture.ring(Point::ORIGIN, RIM_RADIUS, stroke),
        }
    }
    picture.label(Point::ORIGIN, &subject.level_of(site).to_string(), SIZE, ink);
}

/// An empty site above the board.
fn open_site(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site) {
    const RADIUS: f32 = 0.15;

    if subject.marks.open_sites && subject.marks_open_site(site) {
        let outline = Stroke::new(0.03, subject.palette.ink);
        scene.circle(subject.at(site), RADIUS, subject.palette.cell.faded(0.85), outline);
    }
}

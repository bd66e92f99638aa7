//! The pieces that are at rest, level by level.

use super::links;
use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::pieces::{BALL_RADIUS, colour_of, piece_at_origin};
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use std::collections::HashSet;
use tablas_rules::{Kind, Site};

pub(super) fn draw_pieces(scene: &mut Scene, subject: &BoardSubject<'_>) {
    let hidden: Vec<bool> = hidden_pieces(subject);
    for level in 0..=subject.top_level {
        links::draw_under_level(scene, subject, level);
        for (site, _) in subject.sites_on_level(level) {
            if !subject.offers(site) || hidden[site.index()] || subject.marks.is_away(site) {
                continue;
            }
            match subject.kind_on(site) {
                Some(kind) => piece(scene, subject, site, kind),
                None if level > 0 => open_site(scene, subject, site),
                None => {}
            }
        }
    }
}

/// For each site, whether it has a piece with another straight above it. In a high pile most do, and are not drawn.
fn hidden_pieces(subject: &BoardSubject<'_>) -> Vec<bool> {
    let mut hidden: Vec<bool> = vec![false; subject.board.sites.len()];
    // A piece that is away uncovers what was under it.
    if subject.marks.has_moving_pieces() {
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

fn piece(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site, kind: &Kind) {
    const GROUP_RING_RADIUS: f32 = BALL_RADIUS - 0.05;

    let at: Point = subject.at(site);
    let lies_on_others: bool = subject.level_of(site) > 0 && !subject.layout.is_apart();
    if lies_on_others {
        clearing(scene, subject, at);
    }
    scene.place(piece_at_origin(kind, subject.theme), at, 1.0);
    if lies_on_others {
        level_number(scene, subject, site, kind);
    }

    if subject.marks.overlay.group.contains(&site) {
        scene.ring(
            at,
            GROUP_RING_RADIUS,
            Stroke::new(0.07, subject.palette.accent.lighter(0.25)),
        );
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

/// Gives a raised piece a rim, and the number of its level.
fn level_number(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site, kind: &Kind) {
    const RIM_RADIUS: f32 = BALL_RADIUS - 0.01;
    const SIZE: f32 = 0.4;

    let at: Point = subject.at(site);
    let ink: Colour = colour_of(kind, subject.theme).contrast();
    let rim: Colour = if subject.is_print() {
        Colour::BLACK
    } else {
        ink.faded(0.45)
    };
    scene.ring(at, RIM_RADIUS, Stroke::new(0.025, rim));
    scene.label(at, &subject.level_of(site).to_string(), SIZE, ink);
}

/// An empty site above the board.
fn open_site(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site) {
    const RADIUS: f32 = 0.15;

    if subject.marks.open_sites && (subject.layout.is_apart() || subject.marks.editing) {
        let outline = Stroke::new(0.03, subject.palette.ink);
        scene.circle(subject.at(site), RADIUS, subject.palette.cell.faded(0.85), outline);
    }
}

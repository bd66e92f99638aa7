//! The pieces that are at rest, in three dimensions. Balls of one size never overlap wrongly if the nearest comes last.

use super::subject::BoardSubject;
use super::{cuts, levels, links};
use crate::colour::Colour;
use crate::pieces::BALL_RADIUS;
use crate::point::{Point, point};
use crate::scene::Scene;
use tablas_rules::{Link, LinkKind, Site};

/// A piece on which at least so many sites rest is shut in, once they are all filled.
const FEWEST_TO_SHUT_IN: u8 = 3;

/// How much darker a piece is that is shut in.
const SHADE_INSIDE: f32 = 0.2;

/// A rod begins this share of the way from the middle of the farther ball, which is just inside its surface.
const ROD_START: f32 = 0.42;
/// Between two balls that are equally near, a rod must come before both.
const ROD_SETBACK: f32 = 0.01;
const ROD_WIDTH: f32 = 0.3;

/// One thing in the pile.
enum PilePart {
    Site(Site),
    /// From the farther ball to the nearer.
    Rod([Site; 2]),
    /// The mark on the first of two pieces whose link is cut.
    Stop([Site; 2]),
}

/// The pieces on show that are not moving, and how they cover one another. Each list has an entry for each site.
pub(super) struct RestingPieces {
    is_at_rest: Vec<bool>,
    is_shut_in: Vec<bool>,
    is_unseen: Vec<bool>,
}

impl RestingPieces {
    pub fn of(subject: &BoardSubject<'_>) -> RestingPieces {
        let is_at_rest: Vec<bool> = at_rest(subject);
        let is_shut_in: Vec<bool> = covered_by(subject, &is_at_rest);
        // Those just under the surface are seen through its gaps.
        let is_unseen: Vec<bool> = covered_by(subject, &is_shut_in);
        RestingPieces {
            is_at_rest,
            is_shut_in,
            is_unseen,
        }
    }

    pub fn shut_in(&self, site: Site) -> bool {
        self.is_shut_in[site.index()]
    }
}

pub(super) fn draw_pieces(scene: &mut Scene, subject: &BoardSubject<'_>, resting: &RestingPieces) {
    let RestingPieces {
        is_at_rest,
        is_shut_in,
        is_unseen,
    } = resting;

    let mut parts: Vec<(f32, PilePart)> = Vec::new();
    for (site, _) in subject.board.each_site() {
        if subject.offers(site) && subject.shows(site) && !is_unseen[site.index()] && !subject.marks.is_away(site) {
            parts.push((subject.nearness(site), PilePart::Site(site)));
        }
    }
    let is_on_surface = |site: Site| is_at_rest[site.index()] && !is_shut_in[site.index()];
    for &Link { from, to, kind } in &subject.marks.overlay.links {
        // A rod between two levels would be hidden by the balls that it joins.
        if !is_on_surface(from) || !is_on_surface(to) || subject.level_of(from) != subject.level_of(to) {
            continue;
        }
        let mut ends: [Site; 2] = [from, to];
        ends.sort_by(|&one, &other| subject.nearness(one).total_cmp(&subject.nearness(other)));
        let [far, near] = ends.map(|site| subject.nearness(site));
        if kind == LinkKind::Cut {
            parts.push((far, PilePart::Stop(ends)));
            parts.push((near, PilePart::Stop([ends[1], ends[0]])));
        } else {
            parts.push(((far + near) / 2.0 - ROD_SETBACK, PilePart::Rod(ends)));
        }
    }

    // The sort is stable, so a mark stays after the piece that bears it.
    parts.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    for (_, part) in parts {
        match part {
            PilePart::Site(site) if is_shut_in[site.index()] => {
                // Only glimpses of it are seen, in the shade of the others.
                if let Some(colour) = subject.colour_on(site) {
                    scene.dot(subject.at(site), BALL_RADIUS, colour.darker(SHADE_INSIDE));
                }
            }
            PilePart::Site(site) => {
                if subject.level_of(site) > 0 && is_at_rest[site.index()] && !subject.is_print() {
                    shadow(scene, subject.at(site));
                }
                levels::draw_site(scene, subject, site);
            }
            PilePart::Rod([far, near]) => {
                let end: Point = subject.at(near);
                let start: Point = subject.at(far) + (end - subject.at(far)) * ROD_START;
                links::draw_bar(scene, subject, far, [start, end], ROD_WIDTH);
            }
            PilePart::Stop(ends) => cuts::draw_stop(scene, subject, ends),
        }
    }
}

/// A raised piece darkens what is behind and under it, which is how the eye tells that it is raised.
fn shadow(scene: &mut Scene, middle: Point) {
    for (radius, drop) in [(0.56, 0.12), (0.51, 0.08)] {
        scene.dot(middle + point(0.02, drop), radius, Colour::BLACK.faded(0.16));
    }
}

/// For each site, whether it has a piece on show that is not moving.
fn at_rest(subject: &BoardSubject<'_>) -> Vec<bool> {
    let sites = subject.board.each_site();
    sites
        .map(|(site, _)| subject.shows(site) && subject.kind_on(site).is_some() && !subject.marks.is_away(site))
        .collect()
}

/// For each site, whether enough sites rest on it to shut it in, and all of those are in `cover`.
fn covered_by(subject: &BoardSubject<'_>, cover: &[bool]) -> Vec<bool> {
    let mut carried: Vec<u8> = vec![0; cover.len()];
    let mut has_gap: Vec<bool> = vec![false; cover.len()];
    for (site, info) in subject.board.each_site() {
        for support in &info.rests_on {
            carried[support.index()] = carried[support.index()].saturating_add(1);
            has_gap[support.index()] |= !cover[site.index()];
        }
    }
    let counted = carried.into_iter().zip(has_gap);
    counted
        .map(|(count, has_gap)| count >= FEWEST_TO_SHUT_IN && !has_gap)
        .collect()
}

//! The chain of the piece that is pointed at, which is traced through whatever lies on it.

use super::subject::BoardSubject;
use super::{cuts, levels};
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{LinkKind, Site};

const THREAD_WIDTH: f32 = 0.08;
const KNOT_RADIUS: f32 = 0.11;
const NUMBERED_KNOT_RADIUS: f32 = 0.2;
const NUMBER_SIZE: f32 = 0.28;

/// From above, a piece with another straight over it is shown this far aside.
const ASIDE: Point = point(0.26, 0.26);

pub(super) fn draw_lit(scene: &mut Scene, subject: &BoardSubject<'_>) {
    let Some(pointed) = subject.marks.pointed.filter(|&site| subject.is_lit(site)) else {
        return;
    };
    let hidden: Vec<bool> = levels::hidden_pieces(subject);
    let place = |site: Site| {
        let aside: Point = if hidden[site.index()] { ASIDE } else { Point::ORIGIN };
        subject.at(site) + aside
    };
    let is_traced = |site: Site| subject.is_lit(site) && subject.shows(site);
    let thread: Colour = subject.palette.accent.lighter(0.1);

    for stroke in [
        Stroke::new(THREAD_WIDTH + 0.05, Colour::WHITE),
        Stroke::new(THREAD_WIDTH, thread),
    ] {
        for link in &subject.marks.overlay.links {
            let is_drawn: bool = !subject.layout.is_apart() || subject.level_of(link.from) == subject.level_of(link.to);
            if link.kind != LinkKind::Cut && is_traced(link.from) && is_traced(link.to) && is_drawn {
                scene.bar([place(link.from), place(link.to)], stroke);
            }
        }
    }
    for link in subject
        .marks
        .overlay
        .links
        .iter()
        .filter(|link| link.kind == LinkKind::Cut)
    {
        for ends in [[link.from, link.to], [link.to, link.from]] {
            if is_traced(ends[0]) {
                cuts::draw_stop(scene, subject, ends);
            }
        }
    }

    for site in buried_beside_chain(subject, pointed, &hidden) {
        knot(scene, place(site), Some(subject.level_of(site)), Colour::WHITE, thread);
    }
    for (site, info) in subject.board.each_site().filter(|&(site, _)| is_traced(site)) {
        let number: Option<u8> = (info.level > 0 || hidden[site.index()]).then_some(info.level);
        knot(scene, place(site), number, thread, Colour::WHITE);
    }
}

/// The pieces like the pointed one that cannot be seen, and that hold up its chain or rest on it without being of it.
fn buried_beside_chain(subject: &BoardSubject<'_>, pointed: Site, hidden: &[bool]) -> Vec<Site> {
    let mut touches_chain: Vec<bool> = vec![false; hidden.len()];
    for (site, info) in subject.board.each_site() {
        for &support in &info.rests_on {
            touches_chain[support.index()] |= subject.is_lit(site);
            touches_chain[site.index()] |= subject.is_lit(support);
        }
    }
    let sites = subject.board.each_site().map(|(site, _)| site);
    sites
        .filter(|&site| hidden[site.index()] && touches_chain[site.index()] && !subject.is_lit(site))
        .filter(|&site| subject.kind_on(site) == subject.kind_on(pointed))
        .collect()
}

fn knot(scene: &mut Scene, at: Point, number: Option<u8>, fill: Colour, ink: Colour) {
    let radius: f32 = if number.is_some() {
        NUMBERED_KNOT_RADIUS
    } else {
        KNOT_RADIUS
    };
    scene.circle(at, radius, fill, Stroke::new(0.03, ink));
    if let Some(number) = number {
        scene.label(at, &number.to_string(), NUMBER_SIZE, ink);
    }
}

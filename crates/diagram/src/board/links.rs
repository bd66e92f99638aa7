//! What the plugin says of pairs of pieces: that they are linked, cut apart, or on the winning path.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::palette::UMBER;
use crate::pieces::colour_of;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use std::collections::BTreeSet;
use tablas_rules::{Link, LinkKind, Site};

/// Draws the links within a level. They lie under the pieces that they join, in their colour.
pub(super) fn draw_under_level(scene: &mut Scene, subject: &BoardSubject<'_>, level: u8) {
    const OUTER_WIDTH: f32 = 0.34;
    const INNER_WIDTH: f32 = 0.29;

    let rests_here = |site: Site| subject.level_of(site) == level && !subject.marks.is_away(site);
    for link in &subject.marks.overlay.links {
        if link.kind == LinkKind::Cut || !rests_here(link.from) || !rests_here(link.to) {
            continue;
        }
        let Some(kind) = subject.kind_on(link.from) else {
            continue;
        };

        let colour: Colour = colour_of(kind, subject.theme);
        let outer: Colour = if subject.is_print() {
            Colour::BLACK
        } else {
            colour.darker(0.55)
        };
        let inner: Colour = if subject.is_print() { colour } else { colour.darker(0.1) };
        let ends: [Point; 2] = [subject.at(link.from), subject.at(link.to)];
        bar(scene, ends, OUTER_WIDTH, outer);
        bar(scene, ends, INNER_WIDTH, inner);
    }
}

/// A line with square ends. Round ones would lie unseen under the pieces, and a high pile has thousands.
fn bar(scene: &mut Scene, [from, to]: [Point; 2], width: f32, colour: Colour) {
    let along: Point = to - from;
    if along.length() == 0.0 {
        return;
    }
    let across: Point = point(along.y, -along.x) * (width / 2.0 / along.length());
    let corners: [Point; 4] = [from + across, to + across, to - across, from - across];
    scene.polygon(corners, colour, Stroke::NONE);
}

/// Draws the winning path and the cuts, which must show through whatever lies on them.
pub(super) fn draw_path_and_cuts(scene: &mut Scene, subject: &BoardSubject<'_>) {
    winning_path(scene, subject);
    if !subject.layout.is_apart() {
        levels_on_path(scene, subject);
    }

    // Seen from above, the cuts of a high pile lie one over another.
    let mut marked: BTreeSet<[u32; 2]> = BTreeSet::new();
    for link in links_on_show(subject, LinkKind::Cut) {
        let middle: Point = (subject.at(link.from) + subject.at(link.to)) * 0.5;
        if marked.insert([middle.x.to_bits(), middle.y.to_bits()]) {
            cut(scene, subject, middle);
        }
    }
}

fn links_on_show<'a>(subject: &BoardSubject<'a>, kind: LinkKind) -> impl Iterator<Item = &'a Link> {
    let links = subject.marks.overlay.links.iter();
    links.filter(move |link| link.kind == kind && subject.shows(link.from) && subject.shows(link.to))
}

fn winning_path(scene: &mut Scene, subject: &BoardSubject<'_>) {
    let mut segments: Vec<[Point; 2]> = Vec::new();
    for link in links_on_show(subject, LinkKind::Winning) {
        let from: Point = subject.at(link.from);
        let to: Point = subject.at(link.to);
        if subject.layout.is_apart() && subject.level_of(link.from) != subject.level_of(link.to) {
            // A link between two panels is a dot on each.
            segments.push([from, from]);
            segments.push([to, to]);
        } else {
            segments.push([from, to]);
        }
    }

    let rim = Stroke::new(0.17, UMBER);
    let gold = Stroke::new(0.12, subject.palette.gold);
    for stroke in [rim, gold] {
        for &ends in &segments {
            scene.line(ends, stroke);
        }
    }
}

/// The path runs over the numbers of the levels, so it bears them itself.
fn levels_on_path(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const RADIUS: f32 = 0.22;
    const TEXT_SIZE: f32 = 0.32;

    let path = subject
        .marks
        .overlay
        .links
        .iter()
        .filter(|link| link.kind == LinkKind::Winning);
    let sites: BTreeSet<Site> = path.flat_map(|link| [link.from, link.to]).collect();
    let gold: Colour = subject.palette.gold;
    for site in sites {
        let level: u8 = subject.level_of(site);
        if level > 0 && subject.shows(site) {
            scene.circle(subject.at(site), RADIUS, gold, Stroke::new(0.025, UMBER));
            scene.label(subject.at(site), &level.to_string(), TEXT_SIZE, gold.contrast());
        }
    }
}

fn cut(scene: &mut Scene, subject: &BoardSubject<'_>, middle: Point) {
    const RADIUS: f32 = 0.16;
    const CROSS_REACH: f32 = 0.07;

    let colour: Colour = if subject.is_print() {
        Colour::BLACK
    } else {
        subject.palette.warning
    };
    scene.circle(middle, RADIUS, Colour::WHITE, Stroke::new(0.025, Colour::BLACK));
    scene.cross(middle, CROSS_REACH, Stroke::new(0.05, colour));
}

//! What the plugin says of pairs of pieces: that they are linked, or on the winning path.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::palette::UMBER;
use crate::pieces::outline_stroke;
use crate::point::Point;
use crate::primitive::Stroke;
use crate::scene::Scene;
use std::collections::BTreeSet;
use tablas_rules::{Link, LinkKind, Site};

/// Draws the links within a level. They lie under the pieces that they join, in their colour.
pub(super) fn draw_under_level(scene: &mut Scene, subject: &BoardSubject<'_>, level: u8) {
    const WIDTH: f32 = 0.34;

    let rests_here = |site: Site| subject.level_of(site) == level && !subject.marks.is_away(site);
    for link in &subject.marks.overlay.links {
        if link.kind != LinkKind::Cut && rests_here(link.from) && rests_here(link.to) {
            draw_bar(
                scene,
                subject,
                link.from,
                [subject.at(link.from), subject.at(link.to)],
                WIDTH,
            );
        }
    }
}

/// Draws a bar in the colour of the piece on `site`.
pub(super) fn draw_bar(scene: &mut Scene, subject: &BoardSubject<'_>, site: Site, ends: [Point; 2], width: f32) {
    const OUTLINES: f32 = 0.05;

    let Some(colour) = subject.colour_on(site) else { return };
    let inner: Colour = if subject.is_print() { colour } else { colour.darker(0.1) };
    scene.bar(ends, Stroke::new(width, outline_stroke(colour, subject.theme).colour));
    scene.bar(ends, Stroke::new(width - OUTLINES, inner));
}

/// Draws the winning path, which must show through whatever lies on it.
pub(super) fn draw_path(scene: &mut Scene, subject: &BoardSubject<'_>) {
    winning_path(scene, subject);
    if !subject.layout.is_apart() {
        levels_on_path(scene, subject);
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

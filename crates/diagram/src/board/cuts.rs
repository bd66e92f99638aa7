//! Links that are cut. Each of the two pieces bears a stop mark, so the bridge that passes between them stays clear.

use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{Description, LinkKind, Setup, Site};

/// The stem of a mark runs between these shares of the way to the other piece, and its crossbar ends it.
const STEM: [f32; 2] = [0.12, 0.27];
const HALF_CROSSBAR: f32 = 0.14;

/// Draws the marks on the pieces of one level.
pub(super) fn draw_on_level(scene: &mut Scene, subject: &BoardSubject<'_>, level: u8, hidden: &[bool]) {
    for link in &subject.marks.overlay.links {
        let is_on_show = |site: Site| !hidden[site.index()] && !subject.marks.is_away(site);
        if link.kind == LinkKind::Cut
            && subject.level_of(link.from) == level
            && is_on_show(link.from)
            && is_on_show(link.to)
        {
            draw_stop(scene, subject, [link.from, link.to]);
            draw_stop(scene, subject, [link.to, link.from]);
        }
    }
}

/// Draws the mark on the first piece, towards the second.
pub(super) fn draw_stop(scene: &mut Scene, subject: &BoardSubject<'_>, [own, other]: [Site; 2]) {
    let way: Point = subject.at(other) - subject.at(own);
    if way.length() == 0.0 || is_bridged(subject.board, subject.setup, [own, other]) {
        return;
    }
    let [start, end] = STEM.map(|share| subject.at(own) + way * share);
    let across: Point = point(way.y, -way.x) * (HALF_CROSSBAR / way.length());

    let ink: Colour = if subject.is_print() {
        Colour::BLACK
    } else {
        subject.palette.warning
    };
    for stroke in [Stroke::new(0.13, Colour::WHITE), Stroke::new(0.075, ink)] {
        scene.line([start, end], stroke);
        scene.line([end - across, end + across], stroke);
    }
}

/// Whether a piece like these two rests on both. It then joins them, and their chain has lost nothing.
pub fn is_bridged(board: &Description, setup: &Setup, ends: [Site; 2]) -> bool {
    let kind: Option<u8> = setup.pieces[ends[0].index()];
    // Sites come level by level.
    let first_above: usize = ends[0].index() + 1;
    let level: u8 = board.sites[ends[0].index()].level;
    let later = board.sites[first_above..].iter().zip(&setup.pieces[first_above..]);
    let mut pieces = later.take_while(|(site, _)| site.level <= level.saturating_add(1));
    pieces.any(|(site, &piece)| piece == kind && ends.iter().all(|end| site.rests_on.contains(end)))
}

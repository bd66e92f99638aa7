//! The order of the layers, and where the result can be clicked.

use super::subject::BoardSubject;
use super::{annotations, edits, ground, last_turn, levels, links, moving};
use crate::marks::Marks;
use crate::pieces::BALL_RADIUS;
use crate::point::Point;
use crate::scene::Scene;
use crate::view::View;
use tablas_catalog::{Look, Variant};
use tablas_rules::{Description, Setup, Site};
use tablas_text::Language;

/// A click reaches a site of the board itself from nearly all of its cell.
const GROUND_REACH: f32 = 0.68;

/// From above, an empty raised site must leave most of the pieces under it to be clicked.
const OPEN_SITE_REACH: f32 = 0.26;

/// Where a site can be clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The site.
    pub site: Site,
    /// Its middle.
    pub centre: Point,
    /// How far it reaches.
    pub radius: f32,
}

/// A drawn position. One cell is 1 wide.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    /// The shapes.
    pub scene: Scene,
    /// The sites on show, from the bottom up.
    pub spots: Vec<Spot>,
}

impl Diagram {
    /// The site seen at a point: the highest one there, and of those the nearest.
    pub fn site_at(&self, board: &Description, at: Point) -> Option<Site> {
        let distance = |spot: &Spot| (spot.centre - at).length();
        let level = |spot: &Spot| board.sites[spot.site.index()].level;

        let hits = self.spots.iter().filter(|spot| distance(spot) <= spot.radius);
        let seen: &Spot = hits.max_by(|a, b| level(a).cmp(&level(b)).then(distance(b).total_cmp(&distance(a))))?;
        Some(seen.site)
    }
}

/// Draws a setup of `variant`. The language is for the captions of levels that lie side by side.
pub fn draw(variant: &Variant, setup: &Setup, view: &View, marks: &Marks, language: Language) -> Diagram {
    draw_board(variant.game().board(), variant.look(), setup, view, marks, language)
}

/// The same for a board that need be no game's. `look` has as many kinds of piece as `board`.
pub fn draw_board(
    board: &Description,
    look: &Look,
    setup: &Setup,
    view: &View,
    marks: &Marks,
    language: Language,
) -> Diagram {
    let subject = BoardSubject::new(board, look, setup, view, marks);
    let mut scene: Scene = Scene::blank(subject.layout.size());

    ground::draw_plates(&mut scene, &subject, language);
    annotations::draw_heat(&mut scene, &subject);
    last_turn::draw_under_pieces(&mut scene, &subject);
    levels::draw_pieces(&mut scene, &subject);
    // These belong to the position that the pieces are flying to.
    if !marks.is_animating() {
        links::draw_path_and_cuts(&mut scene, &subject);
        last_turn::draw_over_pieces(&mut scene, &subject);
    }
    annotations::draw_over_pieces(&mut scene, &subject);
    edits::draw_ghosts_and_crosses(&mut scene, &subject);
    moving::draw_pieces(&mut scene, &subject);
    annotations::draw_focus(&mut scene, &subject);

    Diagram {
        scene,
        spots: spots(&subject),
    }
}

fn spots(subject: &BoardSubject<'_>) -> Vec<Spot> {
    let sites = subject.board.each_site().map(|(site, _)| site);
    let on_show = sites.filter(|&site| subject.offers(site) && subject.shows(site));
    on_show
        .map(|site| Spot {
            site,
            centre: subject.at(site),
            radius: reach(subject, site),
        })
        .collect()
}

fn reach(subject: &BoardSubject<'_>, site: Site) -> f32 {
    if subject.level_of(site) == 0 {
        GROUND_REACH
    } else if subject.kind_on(site).is_none() && !subject.layout.is_apart() {
        OPEN_SITE_REACH
    } else {
        BALL_RADIUS
    }
}

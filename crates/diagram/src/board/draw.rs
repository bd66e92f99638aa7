//! The order of the layers, and where the result can be clicked.

use super::pile::RestingPieces;
use super::subject::BoardSubject;
use super::{annotations, chain, edits, ground, last_turn, levels, links, moving, pile, solid_plate};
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
    /// Where it would be from above, with the board turned by the nearest quarter. The keyboard goes by this.
    pub on_grid: Point,
    /// How far it reaches.
    pub radius: f32,
    /// Of two that overlap, the one with more of this is in front.
    nearness: f32,
    /// Whether it has a dot that is drawn over any piece in front of it.
    is_marked: bool,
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
    /// The site seen at a point: the one in front, and of several the one whose middle is closest.
    pub fn site_at(&self, at: Point) -> Option<Site> {
        let distance = |spot: &Spot| (spot.centre - at).length();
        let nearness = |spot: &Spot| {
            let is_on_dot: bool = spot.is_marked && distance(spot) <= OPEN_SITE_REACH;
            if is_on_dot { f32::INFINITY } else { spot.nearness }
        };

        let hits = self.spots.iter().filter(|spot| distance(spot) <= spot.radius);
        let seen: &Spot = hits.max_by(|a, b| {
            nearness(a)
                .total_cmp(&nearness(b))
                .then(distance(b).total_cmp(&distance(a)))
        })?;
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
    let mut ground: Scene = Scene::blank(subject.layout.size());
    ground::draw_plates(&mut ground, &subject, language);
    annotations::draw_heat(&mut ground, &subject);
    last_turn::draw_under_pieces(&mut ground, &subject);

    let mut scene: Scene = with_pieces(ground, &subject);
    // These belong to the position that the pieces are flying to.
    if !marks.is_animating() {
        links::draw_path(&mut scene, &subject);
        last_turn::draw_over_pieces(&mut scene, &subject);
    }
    chain::draw_lit(&mut scene, &subject);
    annotations::draw_over_pieces(&mut scene, &subject);
    edits::draw_ghosts_and_crosses(&mut scene, &subject);
    moving::draw_pieces(&mut scene, &subject);
    annotations::draw_focus(&mut scene, &subject);

    Diagram {
        scene,
        spots: spots(&subject),
    }
}

fn with_pieces(mut ground: Scene, subject: &BoardSubject<'_>) -> Scene {
    let Some(side_view) = &subject.side_view else {
        levels::draw_pieces(&mut ground, subject);
        return ground;
    };
    let mut scene: Scene = Scene::blank(side_view.size);
    let resting = RestingPieces::of(subject);
    solid_plate::draw_plate(&mut scene, subject, side_view, &resting, ground);
    pile::draw_pieces(&mut scene, subject, &resting);
    scene
}

fn spots(subject: &BoardSubject<'_>) -> Vec<Spot> {
    let sites = subject.board.each_site().map(|(site, _)| site);
    let on_show = sites.filter(|&site| subject.offers(site) && subject.shows(site));
    on_show.map(|site| spot(subject, site)).collect()
}

fn spot(subject: &BoardSubject<'_>, site: Site) -> Spot {
    let is_raised: bool = subject.level_of(site) > 0;
    let is_filled: bool = subject.kind_on(site).is_some();
    let is_among_pieces: bool = is_raised && !is_filled && !subject.layout.has_own_panel(subject.level_of(site));
    let radius: f32 = if is_among_pieces {
        OPEN_SITE_REACH
    } else if is_raised || (is_filled && subject.side_view.is_some()) {
        BALL_RADIUS
    } else {
        GROUND_REACH
    };
    let mut spot = Spot {
        site,
        centre: subject.at(site),
        on_grid: match &subject.side_view {
            Some(side_view) => side_view.squared.show(subject.on_ground(site), 0.0),
            None => subject.on_ground(site),
        },
        radius,
        nearness: subject.nearness(site),
        is_marked: false,
    };
    if subject.side_view.is_some() && !is_filled {
        spot.is_marked = subject.marks.targets.contains(&site);
        // One that is not drawn would take the clicks that are meant for a piece.
        if is_raised && !subject.marks.editing {
            spot.nearness = f32::NEG_INFINITY;
        }
    }
    spot
}

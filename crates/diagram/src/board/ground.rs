//! The empty board: plates, cells, zones and labels.

use super::gaps::gaps;
use super::seams::draw_seams;
use super::side_view::PLATE_ROUNDING;
use super::subject::BoardSubject;
use crate::colour::Colour;
use crate::pieces::{BALL_RADIUS, colour_of, outline_stroke};
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use tablas_rules::{Cell, Player, Site};
use tablas_text::{Language, message};

/// Draws the plate of each panel. The first is the board itself, and panel N is for the pieces of level N.
pub(super) fn draw_plates(scene: &mut Scene, subject: &BoardSubject<'_>, language: Language) {
    for panel in 0..subject.layout.panels() {
        plate(scene, subject, panel);
        if subject.layout.is_apart() {
            caption(scene, subject, panel, language);
        }
        if panel == 0 {
            fill_gaps(scene, subject);
            cells(scene, subject);
        } else {
            dots_for_cells(scene, subject, panel);
        }
        zone_edges(scene, subject, panel);
        zone_badges(scene, subject, panel);
        draw_seams(scene, subject, panel);
        labels(scene, subject, panel);
        level_beneath(scene, subject, panel);
    }
}

/// Draws the shape of one cell.
pub(super) fn draw_cell(scene: &mut Scene, subject: &BoardSubject<'_>, at: Point, fill: Colour, stroke: Stroke) {
    /// From the middle of a hexagon of width 1 to its corners.
    const HEXAGON_RADIUS: f32 = 0.577;
    const HEXAGON_ANGLES: [f32; 6] = [0.0, 60.0, 120.0, 180.0, 240.0, 300.0];

    // On a screen the plate shows between the cells; on paper their outlines make a grid.
    let width: f32 = if subject.is_print() { 1.0 } else { 0.955 };
    match subject.board.cell {
        Cell::Hole => {
            let radius: f32 = if subject.is_print() { 0.13 } else { 0.24 };
            scene.circle(at, radius, fill, stroke);
        }
        Cell::Hexagon => {
            let corners = HEXAGON_ANGLES.map(|degrees| at + Point::polar(HEXAGON_RADIUS * width, degrees));
            scene.polygon(corners, fill, stroke);
        }
        _ => {
            let rounding: f32 = if subject.is_print() { 0.0 } else { 0.07 };
            scene.rectangle(at, Point::square(width), rounding, fill, stroke);
        }
    }
}

fn plate(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    const RIM_WIDTH: f32 = 0.03;

    let colour: Colour = subject.palette.plate;
    let rim: Stroke = if subject.is_print() {
        Stroke::NONE
    } else {
        Stroke::new(RIM_WIDTH, colour.darker(0.25))
    };
    let size: Point = subject.layout.plate_size() - Point::square(RIM_WIDTH);
    scene.rectangle(subject.layout.centre(panel), size, PLATE_ROUNDING, colour, rim);
}

fn caption(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize, language: Language) {
    const SIZE: f32 = 0.46;
    const HEIGHT_ABOVE_PLATE: f32 = 0.28;
    /// It is off the plate, so it must show on a light screen and on a dark one.
    const ON_SCREEN: Colour = Colour::hex(0x857d72);

    let text: String = language.say(&message!("diagram-level", level = panel));
    let rise: f32 = subject.layout.plate_size().y / 2.0 + HEIGHT_ABOVE_PLATE;
    let colour: Colour = if subject.is_print() {
        subject.palette.ink
    } else {
        ON_SCREEN
    };
    scene.label(subject.layout.centre(panel) - point(0.0, rise), &text, SIZE, colour);
}

/// On a screen the plate shows where a cell is missing. On paper it is filled in, as in a crossword.
fn fill_gaps(scene: &mut Scene, subject: &BoardSubject<'_>) {
    const GAP_ON_PAPER: Colour = Colour::hex(0x555555);

    if subject.is_print() {
        for [x, y] in gaps(subject.board) {
            draw_cell(
                scene,
                subject,
                subject.layout.place(0, x, y),
                GAP_ON_PAPER,
                Stroke::NONE,
            );
        }
    }
}

fn cells(scene: &mut Scene, subject: &BoardSubject<'_>) {
    let outline: Stroke = if subject.is_print() {
        Stroke::new(0.02, subject.palette.ink)
    } else {
        Stroke::NONE
    };
    for (site, _) in subject.sites_on_level(0) {
        if subject.marks.absent.contains(&site) {
            let trace = Stroke::new(0.015, subject.palette.ink.faded(0.3));
            draw_cell(scene, subject, subject.on_ground(site), Colour::NONE, trace);
        } else if !is_hole_covered(subject, site) {
            draw_cell(
                scene,
                subject,
                subject.on_ground(site),
                cell_colour(subject, site),
                outline,
            );
        }
    }
}

/// A piece in a hole hides it from every side.
fn is_hole_covered(subject: &BoardSubject<'_>, site: Site) -> bool {
    subject.board.cell == Cell::Hole && subject.kind_on(site).is_some() && !subject.marks.is_away(site)
}

/// Above the board there are no cells, and dots show where they lie.
fn dots_for_cells(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    const RADIUS: f32 = 0.035;

    let colour: Colour = subject.palette.ink.faded(0.45);
    for (_, info) in subject.sites_on_level(0) {
        scene.dot(subject.layout.place(panel, info.x, info.y), RADIUS, colour);
    }
}

/// The colour of an empty site, tinted if it is in a zone or is a landmark.
fn cell_colour(subject: &BoardSubject<'_>, site: Site) -> Colour {
    const ZONE_ON_PAPER: Colour = Colour::hex(0xe6e6e6);
    const LANDMARK_ON_PAPER: Colour = Colour::hex(0xcfcfcf);
    const LANDMARK_TINT: f32 = 0.3;

    let plain: Colour = match subject.board.cell {
        Cell::Hole => subject.palette.hole,
        _ => subject.palette.cell,
    };
    let Some(zone) = subject.board.zones.iter().find(|zone| zone.sites.contains(&site)) else {
        return match (subject.board.landmarks.contains(&site), subject.is_print()) {
            (false, _) => plain,
            (true, false) => plain.towards(subject.palette.seam, LANDMARK_TINT),
            (true, true) => LANDMARK_ON_PAPER,
        };
    };
    if subject.is_print() {
        return ZONE_ON_PAPER;
    }

    // It takes more of a light colour to show on a cell.
    let tint: f32 = match zone.owner {
        Player::White => 0.55,
        Player::Black => 0.26,
    };
    plain.towards(player_colour(subject, zone.owner), tint)
}

fn player_colour(subject: &BoardSubject<'_>, player: Player) -> Colour {
    match subject.kinds.iter().find(|kind| kind.owner == Some(player)) {
        Some(kind) => colour_of(kind, subject.theme),
        None if player == Player::White => Colour::WHITE,
        None => Colour::BLACK,
    }
}

fn zone_edges(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    const WIDTH: f32 = 0.095;

    for zone in subject.board.zones.iter().filter(|zone| zone.edge.len() > 1) {
        let points: Vec<Point> = zone
            .edge
            .iter()
            .map(|&[x, y]| subject.layout.place(panel, x, y))
            .collect();
        let colour: Colour = player_colour(subject, zone.owner);
        let outline: Stroke = if subject.is_print() {
            Stroke::new(0.17, subject.palette.ink)
        } else {
            Stroke::new(0.135, outline_stroke(colour, subject.theme).colour)
        };
        scene.line(points.clone(), outline);
        scene.line(points, Stroke::new(WIDTH, colour));
    }
}

/// A zone that has no edge to tell whose it is has a dot of its owner's colour in each cell, which shows on paper too.
fn zone_badges(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    const RADIUS: f32 = 0.09;
    let outline = Stroke::new(0.02, subject.palette.ink);
    for zone in subject
        .board
        .zones
        .iter()
        .filter(|zone| zone.edge.is_empty() && panel == 0)
    {
        for &site in &zone.sites {
            scene.circle(
                subject.on_ground(site),
                RADIUS,
                player_colour(subject, zone.owner),
                outline,
            );
        }
    }
}

fn labels(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    // A larger board is shown smaller, so its labels grow with it.
    const LEAST_SIZE: f32 = 0.18;
    const GROWTH_PER_ROW: f32 = 0.018;
    const MOST_SIZE: f32 = 0.42;
    const LARGER_ON_PAPER: f32 = 1.2;

    let mut size: f32 = (LEAST_SIZE + GROWTH_PER_ROW * subject.layout.plate_size().y).min(MOST_SIZE);
    if subject.is_print() {
        size *= LARGER_ON_PAPER;
    }
    for label in &subject.board.labels {
        scene.label(
            subject.layout.place(panel, label.x, label.y),
            &label.text,
            size,
            subject.palette.ink,
        );
    }
}

/// The pieces that those of a panel rest on. On paper an outline would pass for a white piece, so they are a grey floor.
fn level_beneath(scene: &mut Scene, subject: &BoardSubject<'_>, panel: usize) {
    const FLOOR_ON_PAPER: Colour = Colour::hex(0xdcdcdc);
    const TILE: Point = Point::square(0.96);

    let outline = Stroke::new(0.02, subject.palette.ink.faded(0.35));
    for (site, info) in subject.board.each_site() {
        if usize::from(info.level) + 1 != panel || subject.kind_on(site).is_none() {
            continue;
        }
        let at: Point = subject.layout.place(panel, info.x, info.y);
        if subject.is_print() {
            scene.rectangle(at, TILE, 0.0, FLOOR_ON_PAPER, Stroke::NONE);
        } else {
            scene.ring(at, BALL_RADIUS, outline);
        }
    }
}

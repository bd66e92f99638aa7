//! The board and the pieces on it, level by level.

use crate::layout::{Layout, Stacking, View};
use crate::marks::Marks;
use crate::palette::Palette;
use crate::pieces::{BALL, colour_of, draw_piece};
use crate::scene::{Colour, Point, Scene, Stroke, point};
use std::collections::HashSet;
use tablas_catalog::Variant;
use tablas_rules::{Cell, Description, Kind, LinkKind, Player, Setup, Site, SiteInfo};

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
        let hits = self
            .spots
            .iter()
            .map(|spot| (spot, (spot.centre - at).length()))
            .filter(|(spot, distance)| *distance <= spot.radius);
        let level = |spot: &Spot| board.sites[spot.site.index()].level;
        hits.max_by(|(a, far_a), (b, far_b)| level(a).cmp(&level(b)).then(far_b.total_cmp(far_a)))
            .map(|(spot, _)| spot.site)
    }
}

/// All that drawing one position needs.
pub(crate) struct Painter<'a> {
    pub scene: Scene,
    pub board: &'a Description,
    pub kinds: &'a [Kind],
    pub setup: &'a Setup,
    pub marks: &'a Marks,
    pub layout: Layout,
    pub palette: Palette,
    /// The highest level on show.
    pub top: u8,
}

/// Draws a setup of `variant`.
pub fn draw(variant: &Variant, setup: &Setup, view: &View, marks: &Marks) -> Diagram {
    let board = variant.game().board();
    let offered = offered_sites(board, setup, marks);
    let in_use = board
        .each_site()
        .filter(|(site, _)| offered[site.index()])
        .map(|(_, info)| info.level)
        .max()
        .unwrap_or(0);
    let layout = Layout::new(
        board,
        view.flipped != (variant.look().bottom == Player::Black),
        view,
        usize::from(in_use) + 1,
    );
    let mut painter = Painter {
        scene: Scene {
            size: layout.size,
            shapes: Vec::new(),
        },
        board,
        kinds: &variant.look().kinds,
        setup,
        marks,
        layout,
        palette: Palette::new(view.theme, variant.look().board),
        top: if let Stacking::Stacked(top) = view.levels {
            top.min(in_use)
        } else {
            in_use
        },
    };
    (0..painter.layout.panels).for_each(|panel| painter.plate(panel));
    painter.marks_below();
    let seen = painter.uncovered(&offered);
    (0..=painter.top).for_each(|level| painter.level(level, &seen));
    painter.marks_above();
    let spot = |(site, info): (Site, &SiteInfo)| {
        let radius = match (info.level, setup.pieces[site.index()]) {
            (0, _) => 0.68,
            (_, None) if !painter.layout.apart => 0.26,
            _ => BALL,
        };
        Spot {
            site,
            centre: painter.layout.site(info),
            radius,
        }
    };
    let spots = board
        .each_site()
        .filter(|&(site, _)| offered[site.index()] && painter.shows(site))
        .map(spot)
        .collect();
    Diagram {
        scene: painter.scene,
        spots,
    }
}

/// The sites worth showing: the board's own, those with a piece or a mark, and perhaps those that could take a piece.
fn offered_sites(board: &Description, setup: &Setup, marks: &Marks) -> Vec<bool> {
    let filled = |site: &Site| setup.pieces[site.index()].is_some();
    let offered = |(site, info): (Site, &SiteInfo)| {
        info.level == 0 || filled(&site) || marks.open_sites && info.rests_on.iter().all(filled)
    };
    let mut offered: Vec<bool> = board.each_site().map(offered).collect();
    marks.sites().for_each(|site| offered[site.index()] = true);
    offered
}

impl Painter<'_> {
    pub fn at(&self, site: Site) -> Point {
        self.layout.site(&self.board.sites[site.index()])
    }

    pub fn level_of(&self, site: Site) -> u8 {
        self.board.sites[site.index()].level
    }

    pub fn shows(&self, site: Site) -> bool {
        self.level_of(site) <= self.top
    }

    pub fn kind_on(&self, site: Site) -> Option<&Kind> {
        self.setup.pieces[site.index()].map(|kind| &self.kinds[usize::from(kind)])
    }

    fn player_colour(&self, player: Player) -> Colour {
        let own = self.kinds.iter().find(|kind| kind.owner == Some(player));
        own.map_or([Colour::WHITE, Colour::BLACK][player.index()], |kind| {
            colour_of(kind, self.palette.print)
        })
    }

    fn plate(&mut self, panel: usize) {
        let (centre, size, Palette { plate, ink, print, .. }) =
            (self.layout.centre(panel), self.layout.plate, self.palette);
        let rim = if print {
            Stroke::NONE
        } else {
            Stroke(0.03, plate.towards(Colour::BLACK, 0.25))
        };
        self.scene.rectangle(centre, size - point(0.03, 0.03), 0.2, plate, rim);
        if self.layout.apart {
            let (text, colour) = (
                format!("Level {panel}"),
                if print { ink } else { Colour::hex(0x857d72) },
            );
            self.scene
                .label(centre - point(0.0, size.y / 2.0 + 0.28), &text, 0.46, colour);
        }
        for (site, info) in self.board.each_site().filter(|(_, info)| info.level == 0) {
            let at = self.layout.place(panel, info.x, info.y);
            match panel {
                0 => self.cell(
                    at,
                    self.ground(site),
                    Stroke(0.02, if print { ink } else { Colour::NONE }),
                ),
                _ => self.scene.circle(at, 0.035, ink.faded(0.45), Stroke::NONE),
            }
        }
        for zone in self.board.zones.iter().filter(|zone| zone.edge.len() > 1) {
            let points: Vec<Point> = zone.edge.iter().map(|&[x, y]| self.layout.place(panel, x, y)).collect();
            self.scene.line(
                points.clone(),
                if print {
                    Stroke(0.17, ink)
                } else {
                    Stroke(0.135, plate.towards(Colour::BLACK, 0.45))
                },
            );
            self.scene.line(points, Stroke(0.095, self.player_colour(zone.owner)));
        }
        let size = (0.18 + 0.018 * size.y).min(0.42) * if print { 1.2 } else { 1.0 };
        for label in &self.board.labels {
            self.scene
                .label(self.layout.place(panel, label.x, label.y), &label.text, size, ink);
        }
        // The level beneath shows faintly, to tell what rests on what.
        for (site, info) in self
            .board
            .each_site()
            .filter(|(_, info)| usize::from(info.level) + 1 == panel)
        {
            if self.kind_on(site).is_some() {
                self.scene.ring(
                    self.layout.place(panel, info.x, info.y),
                    BALL,
                    Stroke(0.02, ink.faded(0.35)),
                );
            }
        }
    }

    /// The colour of an empty site, tinted if it is in a zone.
    fn ground(&self, site: Site) -> Colour {
        let Palette { cell, hole, print, .. } = self.palette;
        let plain = if self.board.cell == Cell::Hole { hole } else { cell };
        match self.board.zones.iter().find(|zone| zone.sites.contains(&site)) {
            Some(_) if print => Colour::hex(0xe6e6e6),
            Some(zone) => plain.towards(self.player_colour(zone.owner), [0.55, 0.26][zone.owner.index()]),
            None => plain,
        }
    }

    /// The outline of one cell.
    pub fn cell(&mut self, at: Point, fill: Colour, stroke: Stroke) {
        let (side, rounding) = if self.palette.print { (1.0, 0.0) } else { (0.955, 0.07) };
        match self.board.cell {
            Cell::Hole => self
                .scene
                .circle(at, if self.palette.print { 0.13 } else { 0.24 }, fill, stroke),
            Cell::Hexagon => self.scene.polygon(
                [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|k| at + Point::polar(0.577 * side, 60.0 * k)),
                fill,
                stroke,
            ),
            _ => self.scene.rectangle(at, point(side, side), rounding, fill, stroke),
        }
    }

    /// Those of the `offered` sites that no piece lies straight above, which in a high pile is few of them.
    fn uncovered(&self, offered: &[bool]) -> Vec<bool> {
        let (mut seen, mut covered) = (offered.to_vec(), HashSet::new());
        let still = self.marks.flights.is_empty() && self.marks.carried.is_none();
        for site in (0..offered.len() as u16)
            .rev()
            .map(Site)
            .filter(|&site| still && self.shows(site) && self.kind_on(site).is_some())
        {
            let at = self.at(site);
            seen[site.index()] = covered.insert([at.x.to_bits(), at.y.to_bits()]);
        }
        seen
    }

    fn level(&mut self, level: u8, offered: &[bool]) {
        let (marks, print) = (self.marks, self.palette.print);
        let away = |site: Site| {
            marks.flights.iter().any(|flight| flight.to == site) || marks.carried.is_some_and(|(from, _)| from == site)
        };
        // Links lie under the pieces that they join, in their colour.
        for link in marks
            .overlay
            .links
            .iter()
            .filter(|link| link.kind != LinkKind::Cut && !away(link.from) && !away(link.to))
        {
            if let Some(kind) = self
                .kind_on(link.from)
                .filter(|_| self.level_of(link.from) == level && self.level_of(link.to) == level)
            {
                let (colour, ends) = (colour_of(kind, print), [self.at(link.from), self.at(link.to)]);
                self.scene.line(
                    ends,
                    Stroke(
                        0.34,
                        if print {
                            Colour::BLACK
                        } else {
                            colour.towards(Colour::BLACK, 0.55)
                        },
                    ),
                );
                self.scene.line(
                    ends,
                    Stroke(0.29, colour.towards(Colour::BLACK, if print { 0.0 } else { 0.1 })),
                );
            }
        }
        let raised = level > 0 && !self.layout.apart;
        for (site, _) in self
            .board
            .each_site()
            .filter(|(site, info)| info.level == level && offered[site.index()] && !away(*site))
        {
            let at = self.at(site);
            match self.setup.pieces[site.index()].map(|kind| &self.kinds[usize::from(kind)]) {
                Some(kind) => {
                    let (colour, halo) = (
                        colour_of(kind, print),
                        if print {
                            Colour::WHITE
                        } else {
                            Colour::BLACK.faded(0.22)
                        },
                    );
                    if raised {
                        self.scene.circle(
                            at + point(0.03, 0.06) * f32::from(!print),
                            BALL + 0.06,
                            halo,
                            Stroke::NONE,
                        );
                    }
                    draw_piece(&mut self.scene, kind, at, 1.0, print);
                    if raised {
                        self.scene.ring(
                            at,
                            BALL - 0.01,
                            Stroke(
                                0.025,
                                if print {
                                    Colour::BLACK
                                } else {
                                    colour.contrast().faded(0.45)
                                },
                            ),
                        );
                        self.scene.label(at, &level.to_string(), 0.4, colour.contrast());
                    }
                    if marks.overlay.group.contains(&site) {
                        self.scene.ring(
                            at,
                            BALL - 0.05,
                            Stroke(0.07, self.palette.accent.towards(Colour::WHITE, 0.25)),
                        );
                    }
                }
                None if level > 0 && marks.open_sites && (self.layout.apart || marks.editing) => {
                    self.scene
                        .circle(at, 0.15, self.palette.cell.faded(0.85), Stroke(0.03, self.palette.ink));
                }
                None => {}
            }
        }
    }
}

//! What is drawn on a position besides its pieces. No mark is told from another by colour alone.

use crate::board::Painter;
use crate::pieces::{BALL, draw_piece};
use crate::scene::{Colour, Point, Stroke, point};
use std::collections::BTreeSet;
use tablas_rules::{Cell, LinkKind, Motion, Overlay, Site};

/// The rim of what is gold.
const UMBER: Colour = Colour::hex(0x4a3200);

/// A step that is pointed out: an arrow, or a ring for a placement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    /// The step.
    pub motion: Motion,
    /// From 0, faint, to 1.
    pub weight: f32,
}

/// What a badge says of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadgeKind {
    /// A proven win: solid green.
    Win,
    /// A proven loss: solid red.
    Loss,
    /// A proven draw: solid grey.
    Draw,
    /// No proof: pale and rounded.
    Estimate,
}

/// A few characters on a site.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    /// Where.
    pub site: Site,
    /// What it says.
    pub text: String,
    /// How it looks.
    pub kind: BadgeKind,
}

/// A piece on its way to the site on which the setup has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Nowhere, for a new piece.
    pub from: Option<Site>,
    /// Where it lands.
    pub to: Site,
    /// From 0 to 1.
    pub progress: f32,
}

/// Everything that can be marked. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The plugin's links and group.
    pub overlay: Overlay,
    /// The last turn.
    pub last: Vec<Motion>,
    /// The piece in hand.
    pub selected: Option<Site>,
    /// Where it can go.
    pub targets: Vec<Site>,
    /// Suggested steps.
    pub arrows: Vec<Arrow>,
    /// Verdicts on steps.
    pub badges: Vec<Badge>,
    /// Sites at fault.
    pub faults: Vec<Site>,
    /// For each site, how much it is used, from 0 to 1.
    pub heat: Vec<f32>,
    /// The keyboard's place.
    pub focus: Option<Site>,
    /// Whether empty sites above the board, where a piece could rest, can be clicked.
    pub open_sites: bool,
    /// Whether those are drawn even from above.
    pub editing: bool,
    /// Pieces in motion.
    pub flights: Vec<Flight>,
    /// A piece being dragged, and where it is.
    pub carried: Option<(Site, Point)>,
}

impl Marks {
    /// The sites that must be on show for these marks to be seen.
    pub(crate) fn sites(&self) -> impl Iterator<Item = Site> + '_ {
        let motions = self
            .arrows
            .iter()
            .map(|arrow| arrow.motion)
            .chain(self.last.iter().copied());
        let flights = self.flights.iter().filter_map(|flight| flight.from);
        let badges = self.badges.iter().map(|badge| badge.site);
        motions
            .flat_map(|motion| motion.from.into_iter().chain([motion.to]))
            .chain(flights)
            .chain(badges)
            .chain(self.targets.iter().copied())
    }
}

impl Painter<'_> {
    fn shows_motion(&self, motion: Motion) -> bool {
        self.shows(motion.to) && motion.from.is_none_or(|from| self.shows(from))
    }

    pub fn marks_below(&mut self) {
        let (marks, gold) = (self.marks, self.palette.gold);
        for (site, &heat) in self
            .board
            .each_site()
            .zip(&marks.heat)
            .filter(|((_, info), _)| info.level == 0)
            .map(|((site, _), heat)| (site, heat))
        {
            self.scene.circle(
                self.at(site),
                0.46 * heat.sqrt(),
                self.palette.warning.faded(0.35 + 0.5 * heat),
                Stroke::NONE,
            );
        }
        for &Motion { from, to } in marks.last.iter().filter(|_| self.board.cell != Cell::Hole) {
            from.into_iter()
                .chain([to])
                .for_each(|site| self.cell(self.at(site), gold.faded(0.42), Stroke::NONE));
            if let Some(from) = from {
                let trail = Stroke(0.045, self.palette.ink.towards(self.palette.cell, 0.55));
                self.scene.line([self.at(from), self.at(to)], trail);
                self.scene.circle(self.at(from), 0.07, trail.1, Stroke::NONE);
            }
        }
    }

    pub fn marks_above(&mut self) {
        let (marks, accent) = (self.marks, self.palette.accent);
        if marks.flights.is_empty() {
            self.links();
            self.last_turn();
        }
        if let Some(site) = marks.selected.filter(|&site| self.shows(site)) {
            self.halo(site, BALL + 0.01, accent);
        }
        for &site in marks
            .targets
            .iter()
            .filter(|&&site| self.shows(site))
            .collect::<Vec<_>>()
        {
            match marks
                .selected
                .filter(|_| self.board.slides && marks.carried.is_none() && marks.badges.is_empty())
            {
                Some(from) => self.arrow(self.at(from), self.at(site), 0.07, accent.faded(0.8)),
                None => self
                    .scene
                    .circle(self.at(site), 0.15, accent, Stroke(0.035, Colour::WHITE)),
            }
        }
        for &Arrow { motion, weight } in marks
            .arrows
            .iter()
            .rev()
            .filter(|arrow| self.shows_motion(arrow.motion))
            .collect::<Vec<_>>()
        {
            let colour = self.palette.advice.faded(0.35 + 0.55 * weight);
            match motion.from {
                Some(from) => self.arrow(self.at(from), self.at(motion.to), 0.06 + 0.07 * weight, colour),
                None => self
                    .scene
                    .ring(self.at(motion.to), BALL - 0.03, Stroke(0.05 + 0.06 * weight, colour)),
            }
        }
        marks.badges.iter().for_each(|badge| self.badge(badge));
        for &site in marks
            .faults
            .iter()
            .filter(|&&site| self.shows(site))
            .collect::<Vec<_>>()
        {
            let (corner, warning) = (self.at(site) + point(0.3, -0.3), self.palette.warning);
            self.halo(site, BALL, warning);
            self.scene.circle(corner, 0.16, warning, Stroke(0.03, Colour::WHITE));
            self.scene.label(corner, "!", 0.26, Colour::WHITE);
        }
        self.moving_pieces();
        if let Some(site) = marks.focus.filter(|&site| self.shows(site)) {
            for stroke in [Stroke(0.1, Colour::WHITE), Stroke(0.05, self.palette.advice)] {
                self.scene
                    .rectangle(self.at(site), point(0.94, 0.94), 0.16, Colour::NONE, stroke);
            }
        }
    }

    /// A ring that shows on light and on dark.
    fn halo(&mut self, site: Site, radius: f32, colour: Colour) {
        self.scene.ring(self.at(site), radius, Stroke(0.12, Colour::WHITE));
        self.scene.ring(self.at(site), radius, Stroke(0.08, colour));
    }

    /// Cuts and the winning path, which must show through whatever lies on them.
    fn links(&mut self) {
        let shown = self
            .marks
            .overlay
            .links
            .iter()
            .filter(|link| self.shows(link.from) && self.shows(link.to));
        let (mut cuts, mut path) = (Vec::new(), Vec::new());
        for link in shown {
            let (from, to) = (self.at(link.from), self.at(link.to));
            match link.kind {
                LinkKind::Cut => cuts.push((from + to) * 0.5),
                LinkKind::Winning if self.layout.apart && self.level_of(link.from) != self.level_of(link.to) => {
                    path.extend([[from, from], [to, to]]);
                }
                LinkKind::Winning => path.push([from, to]),
                _ => {}
            }
        }
        for stroke in [Stroke(0.17, UMBER), Stroke(0.12, self.palette.gold)] {
            path.iter().for_each(|&ends| self.scene.line(ends, stroke));
        }
        // The path runs over the numbers of the levels, so it bears them itself.
        let winning = self
            .marks
            .overlay
            .links
            .iter()
            .filter(|link| link.kind == LinkKind::Winning && !self.layout.apart);
        for site in winning
            .flat_map(|link| [link.from, link.to])
            .collect::<BTreeSet<Site>>()
        {
            if self.shows(site) && self.level_of(site) > 0 {
                self.scene
                    .circle(self.at(site), 0.22, self.palette.gold, Stroke(0.025, UMBER));
                self.scene.label(
                    self.at(site),
                    &self.level_of(site).to_string(),
                    0.32,
                    self.palette.gold.contrast(),
                );
            }
        }
        for at in cuts {
            self.scene.circle(at, 0.16, Colour::WHITE, Stroke(0.025, Colour::BLACK));
            self.scene.cross(
                at,
                0.07,
                Stroke(
                    0.05,
                    if self.palette.print {
                        Colour::BLACK
                    } else {
                        self.palette.warning
                    },
                ),
            );
        }
    }

    /// Among holes, pieces hide the ground, so the last turn is marked on top.
    fn last_turn(&mut self) {
        let gold = self.palette.gold;
        for &Motion { from, to } in self
            .marks
            .last
            .iter()
            .filter(|&&motion| self.board.cell == Cell::Hole && self.shows_motion(motion))
            .collect::<Vec<_>>()
        {
            self.scene.ring(self.at(to), 0.3, Stroke(0.1, UMBER));
            self.scene.ring(self.at(to), 0.3, Stroke(0.065, gold));
            if let Some(from) = from {
                self.scene.circle(self.at(from), 0.1, gold, Stroke(0.02, UMBER));
            }
        }
    }

    fn arrow(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let length = (to - from).length().max(0.01);
        let along = (to - from) * (1.0 / length);
        let across = point(-along.y, along.x);
        let (head, tip) = (0.14 + 1.5 * width, to + along * 0.08);
        let (tail, neck) = (from + along * (length * 0.5).min(0.36), tip - along * head);
        let side = across * (width / 2.0);
        self.scene.polygon(
            [tail + side, neck + side, neck - side, tail - side],
            colour,
            Stroke::NONE,
        );
        self.scene.polygon(
            [neck + across * (head * 0.55), tip, neck - across * (head * 0.55)],
            colour,
            Stroke::NONE,
        );
    }

    fn badge(&mut self, badge: &Badge) {
        if !self.shows(badge.site) {
            return;
        }
        let (fill, rounding) = match badge.kind {
            BadgeKind::Win => (Colour::hex(0x17793d), 0.03),
            BadgeKind::Loss => (Colour::hex(0xb3261e), 0.03),
            BadgeKind::Draw => (Colour::hex(0x505660), 0.03),
            BadgeKind::Estimate => (Colour::hex(0xf7f5ef), 0.2),
        };
        let scale = (0.62 + 0.045 * self.layout.plate.y).min(1.15);
        let (at, size) = (
            self.at(badge.site),
            point(0.16 + 0.135 * badge.text.chars().count() as f32, 0.32) * scale,
        );
        self.scene
            .rectangle(at, size, rounding, fill, Stroke(0.015, fill.contrast()));
        self.scene.label(at, &badge.text, 0.21 * scale, fill.contrast());
    }

    fn moving_pieces(&mut self) {
        let flying =
            self.marks
                .flights
                .iter()
                .filter(|flight| self.shows(flight.to))
                .map(|&Flight { from, to, progress }| {
                    let eased = progress * progress * (3.0 - 2.0 * progress);
                    let start = self.at(from.unwrap_or(to));
                    (
                        to,
                        start + (self.at(to) - start) * eased,
                        if from.is_some() { 1.0 } else { 1.35 - 0.35 * eased },
                    )
                });
        for (site, at, scale) in flying
            .rev()
            .chain(self.marks.carried.map(|(site, at)| (site, at, 1.1)))
            .collect::<Vec<_>>()
        {
            if let Some(kind) = self.setup.pieces[site.index()] {
                draw_piece(
                    &mut self.scene,
                    &self.kinds[usize::from(kind)],
                    at,
                    scale,
                    self.palette.print,
                );
            }
        }
    }
}

//! What is drawn on a position besides its pieces. No mark is told from another by colour alone.

use crate::point::Point;
use tablas_rules::{Motion, Overlay, Site};

/// A step that is pointed out: an arrow, or a ring for a placement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    /// The step.
    pub motion: Motion,
    /// From 0, faint, to 1.
    pub weight: f32,
}

impl Arrow {
    /// An arrow of one weight for each of these steps.
    pub fn along(motions: &[Motion], weight: f32) -> impl Iterator<Item = Arrow> {
        motions.iter().map(move |&motion| Arrow { motion, weight })
    }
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
    /// No proof: blue and rounded.
    Estimate,
}

/// How much a badge stands out. One that is pointed at is always shown in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prominence {
    /// It is shown in full.
    Major,
    /// It is shown small.
    Minor,
    /// It is a speck of its colour, without its text.
    Speck,
    /// It is not shown otherwise.
    OnPointing,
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
    /// How much it stands out.
    pub prominence: Prominence,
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

/// A piece that the setup no longer has, on its way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vanishing {
    /// Where it stood.
    pub site: Site,
    /// What it was.
    pub kind: u8,
    /// Whether it turns into the piece that the setup has there, rather than being captured.
    pub flips: bool,
    /// From 0 to 1.
    pub progress: f32,
}

/// A piece that is being dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carried {
    /// The site on which the setup has it.
    pub site: Site,
    /// Where it is now.
    pub at: Point,
}

/// A piece that is not on the board, shown faintly where it would go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    /// Where.
    pub site: Site,
    /// What it is.
    pub kind: u8,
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
    /// The steps of a turn that would have been better than the last, as green arrows with a white edge.
    pub better: Vec<Motion>,
    /// The steps of a puzzle's answer, as arrows in black and white.
    pub answer: Vec<Motion>,
    /// Verdicts on steps.
    pub badges: Vec<Badge>,
    /// Sites at fault.
    pub faults: Vec<Site>,
    /// Pieces that an edit would put on the board.
    pub ghosts: Vec<Ghost>,
    /// Pieces that an edit would take away.
    pub doomed: Vec<Site>,
    /// Sites that are drawn only in outline, as places where a cell could be.
    pub absent: Vec<Site>,
    /// For each site, how much it is used, from 0 to 1.
    pub heat: Vec<f32>,
    /// The keyboard's place.
    pub focus: Option<Site>,
    /// The site under the pointer or the keyboard's cursor. On a board with levels, the chain of its piece is lit.
    pub pointed: Option<Site>,
    /// Whether empty sites above the board, where a piece could rest, can be clicked.
    pub open_sites: bool,
    /// Whether those are drawn even from above.
    pub editing: bool,
    /// Pieces in motion.
    pub flights: Vec<Flight>,
    /// Pieces being captured or flipped.
    pub vanishing: Vec<Vanishing>,
    /// A piece being dragged.
    pub carried: Option<Carried>,
}

impl Marks {
    /// The sites that must be on show for these marks to be seen.
    pub(crate) fn sites(&self) -> Vec<Site> {
        let mut sites: Vec<Site> = self.targets.clone();
        let pointed_out = self.arrows.iter().map(|arrow| &arrow.motion);
        for motion in pointed_out.chain(&self.better).chain(&self.answer).chain(&self.last) {
            sites.extend(motion.from);
            sites.push(motion.to);
        }
        sites.extend(self.flights.iter().filter_map(|flight| flight.from));
        sites.extend(self.badges.iter().map(|badge| badge.site));
        sites.extend(self.ghosts.iter().map(|ghost| ghost.site));
        sites
    }

    /// Whether any piece is flying, or being captured or flipped.
    pub fn is_animating(&self) -> bool {
        !self.flights.is_empty() || !self.vanishing.is_empty()
    }

    /// Whether any piece is in motion or being dragged.
    pub(crate) fn has_moving_pieces(&self) -> bool {
        self.is_animating() || self.carried.is_some()
    }

    /// The piece whose chain is lit. None is while something else is being done with the pieces.
    pub(crate) fn lit_piece(&self) -> Option<Site> {
        let is_edit_shown: bool = !self.ghosts.is_empty() || !self.doomed.is_empty();
        let is_busy: bool = self.selected.is_some() || self.has_moving_pieces() || is_edit_shown;
        self.pointed.filter(|_| !is_busy)
    }

    /// Whether the piece that the setup has on `site` is in motion or being dragged, and so is drawn apart.
    pub(crate) fn is_away(&self, site: Site) -> bool {
        let is_flying: bool = self.flights.iter().any(|flight| flight.to == site);
        let is_flipping: bool = self.vanishing.iter().any(|old| old.flips && old.site == site);
        is_flying || is_flipping || self.carried.is_some_and(|carried| carried.site == site)
    }
}

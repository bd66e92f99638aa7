//! What is being drawn, and the questions that every layer asks of it.

use super::layout::Layout;
use super::side_view::SideView;
use super::solid_piece::solid_piece;
use crate::colour::Colour;
use crate::marks::Marks;
use crate::palette::{Palette, Theme};
use crate::pieces::{BALL_RADIUS, colour_of, flat_piece};
use crate::point::Point;
use crate::scene::Scene;
use crate::view::{Stacking, View};
use tablas_catalog::Look;
use tablas_rules::{Description, Kind, LinkKind, Motion, Setup, Shape, Site, SiteInfo};

/// From above, each level is shaded by this share more than the one over it, up to the second share.
const SHADE_PER_LEVEL: f32 = 0.08;
const MOST_SHADE: f32 = 0.26;

/// While a chain is lit, every other piece is mixed with this share of the board's colour.
const DIMMING: f32 = 0.45;

/// How much is seen of a mark whose site lies behind a piece.
const OPACITY_BEHIND: f32 = 0.45;

/// A position with its marks, as one view shows it.
pub(super) struct BoardSubject<'a> {
    pub board: &'a Description,
    pub kinds: &'a [Kind],
    pub marks: &'a Marks,
    pub layout: Layout,
    /// There is none for a view from above.
    pub side_view: Option<SideView>,
    pub has_levels: bool,
    pub theme: Theme,
    pub palette: Palette,
    /// The highest level on show.
    pub top_level: u8,
    pub setup: &'a Setup,
    /// For each site, whether it is worth showing.
    offered: Vec<bool>,
    /// The highest level on show that has a piece.
    highest_piece: u8,
    /// For each site, whether its piece is of the chain that is lit. It is empty if none is.
    lit: Vec<bool>,
}

impl<'a> BoardSubject<'a> {
    pub fn new(
        board: &'a Description,
        look: &'a Look,
        setup: &'a Setup,
        view: &View,
        marks: &'a Marks,
    ) -> BoardSubject<'a> {
        let offered: Vec<bool> = offered_sites(board, setup, marks);
        let in_use = board.each_site().filter(|(site, _)| offered[site.index()]);
        let highest_level: u8 = in_use.map(|(_, info)| info.level).max().unwrap_or(0);
        let top_level: u8 = match view.levels {
            Stacking::Stacked(top) => top.min(highest_level),
            Stacking::Apart => highest_level,
        };
        let highest_piece: u8 = board.top_level(setup).min(top_level);
        let has_levels: bool = board.has_levels();

        let layout = Layout::new(board, look.bottom, view, highest_piece);
        let camera = view.camera.filter(|_| view.levels != Stacking::Apart);
        BoardSubject {
            board,
            kinds: &look.kinds,
            marks,
            side_view: camera.map(|camera| SideView::new(board, &look.kinds, &layout, camera, &offered)),
            layout,
            has_levels,
            theme: view.theme,
            palette: Palette::new(view.theme, look.board),
            top_level,
            setup,
            offered,
            highest_piece,
            lit: match marks.lit_piece() {
                Some(site) if has_levels && is_owned(board, setup, site) => chain_of(board, marks, site),
                _ => Vec::new(),
            },
        }
    }

    pub fn is_print(&self) -> bool {
        self.theme == Theme::Print
    }

    /// Where a site is in the scene: the middle of its piece, or else the cell itself.
    pub fn at(&self, site: Site) -> Point {
        match &self.side_view {
            Some(side_view) if self.is_bare_cell(site) => side_view.projection.show(self.on_ground(site), 0.0),
            _ => self.middle_of_piece(site),
        }
    }

    /// Where the middle of a piece on a site is, or would be.
    pub fn middle_of_piece(&self, site: Site) -> Point {
        match &self.side_view {
            Some(side_view) => side_view
                .projection
                .show(self.on_ground(site), side_view.height_of(site)),
            None => self.on_ground(site),
        }
    }

    /// Where a site is, seen from above.
    pub fn on_ground(&self, site: Site) -> Point {
        self.layout.site(&self.board.sites[site.index()])
    }

    /// Of two sites that overlap in the scene, the one with more of this is in front.
    pub fn nearness(&self, site: Site) -> f32 {
        match &self.side_view {
            Some(_) if self.is_bare_cell(site) => f32::MIN,
            Some(side_view) => side_view
                .projection
                .nearness(self.on_ground(site), side_view.height_of(site)),
            None => f32::from(self.level_of(site)),
        }
    }

    /// Whether, from the side, a piece stands between the eye and the middle of a site.
    pub fn is_behind_a_piece(&self, site: Site) -> bool {
        let hides_it = |other: Site| {
            let is_in_front: bool = self.kind_on(other).is_some() && self.nearness(other) > self.nearness(site);
            is_in_front && self.shows(other) && (self.at(other) - self.at(site)).length() < BALL_RADIUS
        };
        self.side_view.is_some() && self.board.each_site().any(|(other, _)| hides_it(other))
    }

    /// Draws a mark of a site, which is faint if the site cannot be seen.
    pub fn mark_site(&self, scene: &mut Scene, site: Site, draw: impl FnOnce(&mut Scene)) {
        let mut mark = Scene::default();
        draw(&mut mark);
        if self.is_behind_a_piece(site) {
            mark = mark.faded(OPACITY_BEHIND);
        }
        scene.shapes.extend(mark.shapes);
    }

    fn is_bare_cell(&self, site: Site) -> bool {
        self.level_of(site) == 0 && self.kind_on(site).is_none()
    }

    /// Whether it has a raised piece, in a view where only a number can tell how high that is.
    pub fn bears_number(&self, site: Site) -> bool {
        let is_flat_pile: bool = self.side_view.is_none() && !self.layout.is_apart();
        is_flat_pile && self.level_of(site) > 0 && self.kind_on(site).is_some()
    }

    /// Whether a raised site that is open to a piece has a sign to say so.
    pub fn marks_open_site(&self, site: Site) -> bool {
        self.marks.editing || self.layout.has_own_panel(self.level_of(site))
    }

    pub fn is_lit(&self, site: Site) -> bool {
        self.lit.get(site.index()) == Some(&true)
    }

    /// The colour of the piece on a site: the higher the lighter, and dim beside a chain that is lit.
    pub fn colour_on(&self, site: Site) -> Option<Colour> {
        let mut colour: Colour = colour_of(self.kind_on(site)?, self.theme);
        if self.is_print() {
            return Some(colour);
        }
        // While a chain is lit, shading would be taken for dimming.
        if !self.lit.is_empty() {
            let dimming: f32 = if self.is_lit(site) { 0.0 } else { DIMMING };
            return Some(colour.towards(self.palette.plate, dimming));
        }
        if !self.layout.is_apart() {
            let shade = |levels: u8| (SHADE_PER_LEVEL * f32::from(levels)).min(MOST_SHADE);
            let level: u8 = self.level_of(site);
            colour = if colour.is_light() {
                colour.darker(shade(self.highest_piece.saturating_sub(level)))
            } else {
                colour.lighter(shade(level) / 2.0)
            };
        }
        Some(colour)
    }

    /// A piece as this view shows it, around the origin.
    pub fn picture_of(&self, kind: &Kind, colour: Colour) -> Scene {
        match &self.side_view {
            Some(side_view) => solid_piece(kind, colour, self.theme, side_view),
            None => flat_piece(kind, colour, self.theme),
        }
    }

    /// The same for the kind with this index, in its own colour.
    pub fn picture_of_kind(&self, kind: u8) -> Scene {
        let kind: &Kind = &self.kinds[usize::from(kind)];
        self.picture_of(kind, colour_of(kind, self.theme))
    }

    pub fn level_of(&self, site: Site) -> u8 {
        self.board.sites[site.index()].level
    }

    pub fn kind_on(&self, site: Site) -> Option<&'a Kind> {
        let kind: u8 = self.setup.pieces[site.index()]?;
        Some(&self.kinds[usize::from(kind)])
    }

    /// Whether its level is on show, and not peeled off.
    pub fn shows(&self, site: Site) -> bool {
        self.level_of(site) <= self.top_level
    }

    pub fn shows_motion(&self, motion: Motion) -> bool {
        self.shows(motion.to) && motion.from.is_none_or(|from| self.shows(from))
    }

    /// Whether it is one of the board's own sites, has a piece or a mark, or is open to a piece.
    pub fn offers(&self, site: Site) -> bool {
        self.offered[site.index()]
    }

    pub fn sites_on_level(&self, level: u8) -> impl Iterator<Item = (Site, &'a SiteInfo)> {
        self.board.each_site().filter(move |(_, info)| info.level == level)
    }
}

fn offered_sites(board: &Description, setup: &Setup, marks: &Marks) -> Vec<bool> {
    let is_filled = |site: &Site| setup.pieces[site.index()].is_some();
    let bears = |site: &Site| {
        setup.pieces[site.index()].is_some_and(|kind| board.kinds[usize::from(kind)].shape != Shape::Block)
    };
    let is_open = |info: &SiteInfo| marks.open_sites && info.rests_on.iter().all(bears);

    let mut offered: Vec<bool> = board
        .each_site()
        .map(|(site, info)| info.level == 0 || is_filled(&site) || is_open(info))
        .collect();
    for site in marks.sites() {
        offered[site.index()] = true;
    }
    offered
}

fn is_owned(board: &Description, setup: &Setup, site: Site) -> bool {
    let kind: Option<u8> = setup.pieces[site.index()];
    kind.is_some_and(|kind| board.kinds[usize::from(kind)].owner.is_some())
}

/// For each site, whether links that are not cut lead to it from `first`.
fn chain_of(board: &Description, marks: &Marks, first: Site) -> Vec<bool> {
    let mut neighbours: Vec<Vec<Site>> = vec![Vec::new(); board.sites.len()];
    for link in marks.overlay.links.iter().filter(|link| link.kind != LinkKind::Cut) {
        neighbours[link.from.index()].push(link.to);
        neighbours[link.to.index()].push(link.from);
    }

    let mut is_reached: Vec<bool> = vec![false; board.sites.len()];
    let mut waiting: Vec<Site> = vec![first];
    while let Some(site) = waiting.pop() {
        is_reached[site.index()] = true;
        waiting.append(&mut neighbours[site.index()]);
    }
    is_reached
}

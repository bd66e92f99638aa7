//! What is being drawn, and the questions that every layer asks of it.

use super::layout::Layout;
use crate::marks::Marks;
use crate::palette::{Palette, Theme};
use crate::point::Point;
use crate::view::{Stacking, View};
use tablas_catalog::Look;
use tablas_rules::{Description, Kind, Motion, Setup, Site, SiteInfo};

/// A position with its marks, as one view shows it.
pub(super) struct BoardSubject<'a> {
    pub board: &'a Description,
    pub kinds: &'a [Kind],
    pub marks: &'a Marks,
    pub layout: Layout,
    pub theme: Theme,
    pub palette: Palette,
    /// The highest level on show.
    pub top_level: u8,
    setup: &'a Setup,
    /// For each site, whether it is worth showing.
    offered: Vec<bool>,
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

        BoardSubject {
            board,
            kinds: &look.kinds,
            marks,
            layout: Layout::new(board, look.bottom, view, highest_level),
            theme: view.theme,
            palette: Palette::new(view.theme, look.board),
            top_level: match view.levels {
                Stacking::Stacked(top) => top.min(highest_level),
                Stacking::Apart => highest_level,
            },
            setup,
            offered,
        }
    }

    pub fn is_print(&self) -> bool {
        self.theme == Theme::Print
    }

    /// Where a site is in the scene.
    pub fn at(&self, site: Site) -> Point {
        self.layout.site(&self.board.sites[site.index()])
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
    let is_open = |info: &SiteInfo| marks.open_sites && info.rests_on.iter().all(is_filled);

    let mut offered: Vec<bool> = board
        .each_site()
        .map(|(site, info)| info.level == 0 || is_filled(&site) || is_open(info))
        .collect();
    for site in marks.sites() {
        offered[site.index()] = true;
    }
    offered
}

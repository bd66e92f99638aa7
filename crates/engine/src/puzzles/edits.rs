//! The small changes that can be made to a position, one piece at a time.

use serde::{Deserialize, Serialize};
use tablas_rules::{Description, Setup, Site};

/// A move costs its length, in cells. A piece more or fewer changes a puzzle's look more than most moves do.
const COST_OF_REMOVING: f32 = 3.5;
const COST_OF_ADDING: f32 = 4.5;

/// A change to one piece, which is of the `kind` with that index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are the piece and its sites")]
pub enum PieceEdit {
    /// It goes to an empty site.
    Move { kind: u8, from: Site, to: Site },
    /// It is taken away.
    Remove { kind: u8, site: Site },
    /// It is put on an empty site.
    Add { kind: u8, site: Site },
}

impl PieceEdit {
    /// Every edit that takes no piece from under another, the smallest first. The rules may still refuse the result.
    pub(super) fn all(board: &Description, setup: &Setup) -> Vec<PieceEdit> {
        let is_filled = |site: &Site| setup.pieces[site.index()].is_some();
        let mut is_support: Vec<bool> = vec![false; setup.pieces.len()];
        let mut open: Vec<Site> = Vec::new();
        for (site, info) in board.each_site() {
            if is_filled(&site) {
                for under in &info.rests_on {
                    is_support[under.index()] = true;
                }
            } else if info.rests_on.iter().all(is_filled) {
                open.push(site);
            }
        }

        let mut edits: Vec<PieceEdit> = Vec::new();
        for kind in (0..=u8::MAX).take(board.kinds.len()) {
            for from in setup.sites_of(kind).filter(|site| !is_support[site.index()]) {
                edits.extend(open.iter().map(|&to| PieceEdit::Move { kind, from, to }));
                edits.push(PieceEdit::Remove { kind, site: from });
            }
            edits.extend(open.iter().map(|&site| PieceEdit::Add { kind, site }));
        }
        edits.sort_by(|one, other| one.cost(board).total_cmp(&other.cost(board)));
        edits
    }

    /// The site that it empties.
    pub fn origin(self) -> Option<Site> {
        match self {
            PieceEdit::Move { from: site, .. } | PieceEdit::Remove { site, .. } => Some(site),
            PieceEdit::Add { .. } => None,
        }
    }

    /// The site that it fills.
    pub fn destination(self) -> Option<Site> {
        match self {
            PieceEdit::Move { to: site, .. } | PieceEdit::Add { site, .. } => Some(site),
            PieceEdit::Remove { .. } => None,
        }
    }

    pub(super) fn applied_to(self, setup: &Setup) -> Setup {
        let (PieceEdit::Move { kind, .. } | PieceEdit::Remove { kind, .. } | PieceEdit::Add { kind, .. }) = self;
        let mut edited: Setup = setup.clone();
        if let Some(site) = self.origin() {
            edited.pieces[site.index()] = None;
        }
        if let Some(site) = self.destination() {
            edited.pieces[site.index()] = Some(kind);
        }
        edited
    }

    fn cost(self, board: &Description) -> f32 {
        match self {
            PieceEdit::Move { from, to, .. } => {
                let from = &board.sites[from.index()];
                let to = &board.sites[to.index()];
                (from.x - to.x).hypot(from.y - to.y)
            }
            PieceEdit::Remove { .. } => COST_OF_REMOVING,
            PieceEdit::Add { .. } => COST_OF_ADDING,
        }
    }
}

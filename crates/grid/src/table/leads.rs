//! The ways to place the pieces of one kind, with mirror images counted once.
//!
//! That kind *leads* a family: a position is turned until its leading pieces stand as they do in this list.

use std::sync::OnceLock;
use tablas_bits::Bits;
use tablas_retrograde::{SitePermutation, subsets};

/// A kind that can be placed in more ways than this does not lead, since listing them would take too long.
pub(super) const MOST_LEADS: u64 = 1 << 21;

/// Where a way to place the pieces belongs.
#[derive(Clone, Copy, Default)]
pub(super) struct LeadPlace {
    /// The index of the way that stands for it.
    pub row: u32,
    /// The symmetry that takes it there.
    pub mirror: u8,
}

/// A way that stands for its mirror images too.
#[derive(Clone, Copy)]
pub(super) struct LeadRow {
    pub cells: u64,
    /// How many they are together.
    pub images: u8,
}

pub(super) struct ListedLeads {
    /// In order. Each is the least of its mirror images.
    pub rows: Vec<LeadRow>,
    /// By the rank of each way.
    pub places: Vec<LeadPlace>,
}

/// The ways to place so many pieces on so many cells. They are listed only once they are needed.
pub(super) struct LeadCatalogue {
    cells: u32,
    pieces: u32,
    listed: OnceLock<ListedLeads>,
}

impl LeadCatalogue {
    pub fn new(cells: u32, pieces: u32) -> LeadCatalogue {
        LeadCatalogue {
            cells,
            pieces,
            listed: OnceLock::new(),
        }
    }

    /// By Burnside's lemma, this is the mean number of ways that a symmetry leaves as they are.
    pub fn row_count(&self, mirrors: &[SitePermutation]) -> u64 {
        let unmoved: u64 = mirrors.iter().map(|mirror| self.ways_kept_by(mirror)).sum();
        unmoved / mirrors.len() as u64
    }

    /// Such a way fills each cycle of the symmetry wholly or not at all.
    fn ways_kept_by(&self, mirror: &SitePermutation) -> u64 {
        let mut ways_by_pieces: Vec<u64> = vec![0; self.pieces as usize + 1];
        ways_by_pieces[0] = 1;
        let mut seen: u64 = 0;
        for first in 0..self.cells {
            let mut cell: u64 = u64::at(first);
            let mut length: usize = 0;
            while !seen.meets(cell) {
                seen |= cell;
                cell = mirror.apply(cell);
                length += 1;
            }
            for pieces in (length..ways_by_pieces.len()).rev().filter(|_| length > 0) {
                ways_by_pieces[pieces] += ways_by_pieces[pieces - length];
            }
        }
        ways_by_pieces[self.pieces as usize]
    }

    #[inline(always)]
    pub fn listed(&self, mirrors: &[SitePermutation]) -> &ListedLeads {
        self.listed.get_or_init(|| self.list(mirrors))
    }

    fn list(&self, mirrors: &[SitePermutation]) -> ListedLeads {
        let mut rows: Vec<LeadRow> = Vec::new();
        let mut places: Vec<LeadPlace> = Vec::new();
        for cells in subsets::all(self.cells, self.pieces) {
            let images = mirrors.iter().map(|mirror| mirror.apply(cells));
            let (least, mirror) = images.zip(0..).min().unwrap_or((cells, 0));
            let row: u32 = if least == cells {
                rows.push(LeadRow { cells, images: 0 });
                rows.len() as u32 - 1
            } else {
                places[subsets::rank(least) as usize].row
            };
            rows[row as usize].images += 1;
            places.push(LeadPlace { row, mirror });
        }
        ListedLeads { rows, places }
    }
}

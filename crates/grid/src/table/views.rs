//! The ways to look at a position so that it plays the same. A view also numbers the open cells from 0, without gaps.

use super::census::{Census, MOST_KINDS};
use crate::rulebook::Rulebook;
use crate::symmetry::{GameSymmetries, symmetries};
use std::array::from_fn;
use tablas_bits::Bits;
use tablas_plugin::{Player, Site};
use tablas_retrograde::SitePermutation;

/// For each cell of the rectangle, where it goes. Only open cells go anywhere.
type CellImages = Vec<Option<u32>>;

pub(super) struct BoardViews {
    /// By mover: a view for each symmetry, the identity first. If the sides are alike, Black's also swap them.
    by_mover: [Vec<SitePermutation>; 2],
    /// The same symmetries, on sets that a view has already numbered.
    mirrors: Vec<SitePermutation>,
    /// If the sides are alike, each kind in the other colour.
    counterparts: Option<[u8; MOST_KINDS]>,
}

impl BoardViews {
    /// The symmetries of the rules that also keep the `open` cells open.
    pub fn new(rules: &Rulebook, open: u64) -> BoardViews {
        let GameSymmetries { plain, colour_swap } = symmetries(rules);
        let cells_of = |sites: &Vec<Site>| -> Vec<u32> {
            let mut images: Vec<u32> = (0..rules.geometry.area()).collect();
            for (cell, &site) in rules.geometry.cells.indices().zip(sites) {
                images[cell as usize] = rules.geometry.cell_of(site);
            }
            images
        };
        let mut all: Vec<Vec<u32>> = vec![(0..rules.geometry.area()).collect()];
        all.extend(plain.iter().map(cells_of));
        let then =
            |first: &[u32], second: &[u32]| -> Vec<u32> { first.iter().map(|&cell| second[cell as usize]).collect() };
        let keeps_the_walls = |images: &Vec<u32>| open.indices().all(|cell| open.has(images[cell as usize]));

        let swap: Option<Vec<u32>> = colour_swap.as_ref().map(cells_of);
        let swap: Option<Vec<u32>> =
            swap.and_then(|swap| all.iter().map(|plain| then(&swap, plain)).find(keeps_the_walls));
        all.retain(keeps_the_walls);

        let number_of = |cell: u32| (open & u64::at(cell).decrement()).count();
        let numbered = |images: &[u32]| -> CellImages {
            let image_of = |(cell, &image): (u32, &u32)| open.has(cell).then(|| number_of(image));
            (0..).zip(images).map(image_of).collect()
        };
        let views_after = |first: &[u32]| -> Vec<SitePermutation> {
            all.iter()
                .map(|plain| SitePermutation::new(&numbered(&then(first, plain))))
                .collect()
        };
        let mirror = |images: &Vec<u32>| {
            let of_open_cells: CellImages = numbered(images).into_iter().filter(Option::is_some).collect();
            SitePermutation::new(&of_open_cells)
        };
        BoardViews {
            by_mover: [views_after(&all[0]), views_after(swap.as_ref().unwrap_or(&all[0]))],
            mirrors: all.iter().map(mirror).collect(),
            counterparts: swap.map(|_| from_fn(|kind| counterpart(rules, kind as u8))),
        }
    }

    #[inline(always)]
    pub fn of(&self, mover: Player) -> &[SitePermutation] {
        &self.by_mover[mover.index()]
    }

    pub fn mirrors(&self) -> &[SitePermutation] {
        &self.mirrors
    }

    /// Which kind of a position of `mover`'s is seen as each kind.
    #[inline(always)]
    pub fn kinds_for(&self, mover: Player) -> &[u8; MOST_KINDS] {
        match &self.counterparts {
            Some(counterparts) if mover == Player::Black => counterparts,
            _ => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    /// A census as the views see it. If the sides are alike, that is always with White to move.
    pub fn standard(&self, census: Census) -> Census {
        Census {
            counts: self
                .kinds_for(census.mover)
                .map(|kind| census.counts[usize::from(kind)]),
            mover: if self.counterparts.is_some() {
                Player::White
            } else {
                census.mover
            },
        }
    }
}

fn counterpart(rules: &Rulebook, kind: u8) -> u8 {
    let of_the_opponent = || {
        let piece = rules.kinds.get(usize::from(kind))?;
        rules.kind_for(piece.piece, piece.owner?.other())
    };
    of_the_opponent().unwrap_or(kind)
}

//! Each cell's lines as bitboards, for a board without a wrap.
//!
//! A line that rises through the order of the cells is cut off at its first blocker by one subtraction. A falling one
//! needs its highest blocker. In a single word, the four axes are worked side by side in the processor's vector
//! registers, which cannot find a highest bit, so there the blockers cast a shadow down each line instead.

use crate::compass::{Bearing, Compass};
use crate::geometry::Geometry;
use std::array;
use std::sync::Arc;
use tablas_bits::Bits;

/// For each cell, its lines in some directions. The others are empty.
#[derive(Clone)]
pub(super) struct RayTable<B> {
    cells: Arc<[CellLines<B>]>,
    /// How far one step along each axis goes in the order of the cells.
    travel: [u64; 4],
    /// How far a shadow is shifted in each round, to double its length.
    shadow_rounds: Vec<[u64; 4]>,
}

/// The lines along [`Bearing::RISING`], and along their opposites.
#[derive(Clone, Copy)]
pub(super) struct CellLines<B> {
    rising: [B; 4],
    falling: [B; 4],
}

impl<B: Bits> RayTable<B> {
    pub fn new(geometry: &Geometry, compass: Compass) -> RayTable<B> {
        let line = |cell: u32, bearing: Bearing| match compass.has(bearing) {
            true => B::of(geometry.line(cell, bearing)),
            false => B::NONE,
        };
        let lines_of = |cell: u32| CellLines {
            rising: Bearing::RISING.map(|bearing| line(cell, bearing)),
            falling: Bearing::RISING.map(|bearing| line(cell, bearing.opposite())),
        };

        let travel: [u64; 4] = Bearing::RISING.map(|bearing| geometry.travel(bearing).unsigned_abs().into());
        let longest_shadow: u32 = geometry.width.max(geometry.height).saturating_sub(2);
        let lengths = (0..)
            .map(|round| 1 << round)
            .take_while(|&length| length < longest_shadow);
        // A shift past the end of the word would not be needed, and any shorter one along the axis does no harm.
        let shift = |length: u32| {
            travel.map(|by| {
                if by * u64::from(length) < 64 {
                    by * u64::from(length)
                } else {
                    by
                }
            })
        };
        RayTable {
            cells: (0..geometry.area()).map(lines_of).collect(),
            travel,
            shadow_rounds: lengths.map(shift).collect(),
        }
    }

    /// The lines from `cell`, each cut off after its first cell that is not `passable`.
    #[inline(always)]
    pub fn lines(&self, cell: u32, passable: B) -> CellLines<B> {
        let whole: &CellLines<B> = &self.cells[cell as usize];
        let rising: [B; 4] = array::from_fn(
            #[inline(always)]
            |axis| {
                let blockers: B = whole.rising[axis] & !passable;
                whole.rising[axis] & (blockers ^ blockers.decrement())
            },
        );
        let mut falling: [B; 4] = whole.falling;
        if B::WORDS == 1 {
            let mut shadows: [B; 4] = array::from_fn(|axis| shift_down(falling[axis] & !passable, self.travel[axis]));
            for shifts in &self.shadow_rounds {
                for axis in 0..4 {
                    shadows[axis] |= shift_down(shadows[axis], shifts[axis]);
                }
            }
            for axis in 0..4 {
                falling[axis] &= !shadows[axis];
            }
        } else {
            for (axis, line) in falling.iter_mut().enumerate() {
                // Without a blocker this gives the first cell, whose falling lines are empty.
                let blocker: u32 = (*line & !passable | B::FIRST).last();
                *line ^= self.cells[blocker as usize].falling[axis];
            }
        }
        CellLines { rising, falling }
    }

    /// The last of `stops` on each of `lines`. On each line they must be an unbroken run.
    #[inline(always)]
    pub fn farthest(&self, lines: CellLines<B>, stops: B) -> B {
        let ends: [B; 4] = array::from_fn(
            #[inline(always)]
            |axis| {
                let rising: B = lines.rising[axis] & stops;
                rising & !shift_down(rising, self.travel[axis]) | (lines.falling[axis] & stops).lowest()
            },
        );
        ends[0] | ends[1] | ends[2] | ends[3]
    }
}

impl<B: Bits> CellLines<B> {
    /// The union of what `keep` makes of each line.
    #[inline(always)]
    pub fn gather(self, keep: impl Fn(B) -> B) -> B {
        let mut gathered: B = B::NONE;
        for axis in 0..4 {
            gathered |= keep(self.rising[axis]) | keep(self.falling[axis]);
        }
        gathered
    }

    #[inline(always)]
    pub fn cells(self) -> B {
        self.gather(|line| line)
    }
}

/// A shift that is known to be within one word is quicker.
#[inline(always)]
fn shift_down<B: Bits>(set: B, by: u64) -> B {
    set >> (by % 64) as u32
}

//! Where each 2 × 2 block of holes lies, as coarsely as the evaluation needs to know.

use std::cmp::Ordering;

/// Along each side, a block is at one of the two edges, next to one, or further in.
pub(crate) const BANDS: usize = 5;
pub(crate) const PLACES: usize = BANDS * BANDS;

/// The place of each block, by the bit of its lower left hole. A place is its rank's band, and then its file's.
pub(crate) struct BlockPlaces([u8; 256]);

impl BlockPlaces {
    pub fn new(width: u32, height: u32, stride: u32) -> BlockPlaces {
        let mut places: [u8; 256] = [0; 256];
        for rank in 0..height - 1 {
            for file in 0..width - 1 {
                places[(rank * stride + file) as usize] = (band(rank, height) * BANDS + band(file, width)) as u8;
            }
        }
        BlockPlaces(places)
    }

    #[inline(always)]
    pub fn of(&self, block: u32) -> usize {
        self.0[block as usize].into()
    }
}

/// The band of a block along a side of so many holes.
fn band(from_first: u32, holes: u32) -> usize {
    let from_last: u32 = holes - 2 - from_first;
    let middle: usize = BANDS / 2;
    match from_first.cmp(&from_last) {
        Ordering::Less => middle.min(from_first as usize),
        Ordering::Equal => middle,
        Ordering::Greater => BANDS - 1 - middle.min(from_last as usize),
    }
}

//! Moving the bits of a set, quickly, as a symmetry of the board moves its sites.

/// Where each of up to 64 bits goes.
#[derive(Clone)]
pub struct SitePermutation {
    /// For each byte of a set, the image of each of its values.
    by_byte: Vec<[u64; 256]>,
}

impl SitePermutation {
    /// The one that takes each bit to its entry of `images`, and drops a bit that has none.
    pub fn new(images: &[Option<u32>]) -> SitePermutation {
        let table_for = |images: &[Option<u32>]| {
            let mut table: [u64; 256] = [0; 256];
            for byte in 1..table.len() {
                let lowest: Option<u32> = images.get(byte.trailing_zeros() as usize).copied().flatten();
                table[byte] = table[byte & (byte - 1)] | lowest.map_or(0, |image| 1 << image);
            }
            table
        };
        SitePermutation {
            by_byte: images.chunks(8).map(table_for).collect(),
        }
    }

    /// The image of a set.
    #[inline(always)]
    pub fn apply(&self, mut set: u64) -> u64 {
        let mut image: u64 = 0;
        for table in &self.by_byte {
            image |= table[usize::from(set as u8)];
            set >>= 8;
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_go_to_their_images_across_bytes() {
        let mut images: Vec<Option<u32>> = (0..10).rev().map(Some).collect();
        images[1] = None;
        assert_eq!(SitePermutation::new(&images).apply(0b10_0000_0111), 0b10_1000_0001);
    }
}

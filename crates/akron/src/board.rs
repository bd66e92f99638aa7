//! The geometry of the pyramid, as bitboards.

use crate::block_places::BlockPlaces;
use crate::config::AkronConfig;
use crate::sites::Coordinates;
use crate::supply::BallSupply;
use std::array::from_fn;
use tablas_bits::{Bits, Wide};
use tablas_plugin::Site;

/// A bitboard of one level, in ranks of `STRIDE` bits.
pub(crate) trait LevelBits: Bits {
    const STRIDE: u32;

    /// The sites, one level up, that rest on any of these. It may hold bits that are not sites.
    #[inline(always)]
    fn above(self) -> Self {
        let pair: Self = self | self >> 1;
        pair | pair >> Self::STRIDE
    }

    /// The sites, one level up, that rest on four of these. It may hold bits that are not sites.
    #[inline(always)]
    fn above_four(self) -> Self {
        let pair: Self = self & self >> 1;
        pair & pair >> Self::STRIDE
    }

    /// The same for at least three.
    #[inline(always)]
    fn above_three(self) -> Self {
        let one_in_rank: Self = self | self >> 1;
        let two_in_rank: Self = self & self >> 1;
        two_in_rank & one_in_rank >> Self::STRIDE | one_in_rank & two_in_rank >> Self::STRIDE
    }

    /// The same for at least two.
    #[inline(always)]
    fn above_two(self) -> Self {
        let one_in_rank: Self = self | self >> 1;
        let two_in_rank: Self = self & self >> 1;
        two_in_rank | two_in_rank >> Self::STRIDE | one_in_rank & one_in_rank >> Self::STRIDE
    }

    /// The sites, one level down, on which any of these rest.
    #[inline(always)]
    fn below(self) -> Self {
        let pair: Self = self | self << 1;
        pair | pair << Self::STRIDE
    }

    /// The mirror image in the `a1` diagonal, in which files and ranks change places.
    fn transposed(self) -> Self {
        let mirrored = |at: u32| at % Self::STRIDE * Self::STRIDE + at / Self::STRIDE;
        Self::of(self.squares().map(|bit| mirrored(bit.first())))
    }
}

impl LevelBits for u64 {
    const STRIDE: u32 = 8;
}

impl LevelBits for u128 {
    const STRIDE: u32 = 11;
}

impl LevelBits for Wide {
    const STRIDE: u32 = 16;
}

/// One site, as its level and a set of one bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SiteBit<B> {
    pub level: usize,
    pub bit: B,
}

impl<B: LevelBits> SiteBit<B> {
    pub fn at(point: Coordinates) -> Self {
        SiteBit {
            level: point.level as usize,
            bit: B::at(point.rank * B::STRIDE + point.file),
        }
    }

    pub fn hole(bit: B) -> Self {
        SiteBit { level: 0, bit }
    }

    pub fn point(self) -> Coordinates {
        Coordinates {
            level: self.level as u32,
            file: self.bit.first() % B::STRIDE,
            rank: self.bit.first() / B::STRIDE,
        }
    }

    #[inline(always)]
    pub fn is_in(self, sets: &[B]) -> bool {
        sets[self.level].meets(self.bit)
    }
}

/// Each site of `sets`, which has a bitboard for each level.
#[inline(always)]
pub(crate) fn spots<B: LevelBits>(sets: &[B]) -> impl Iterator<Item = SiteBit<B>> {
    sets.iter()
        .enumerate()
        .flat_map(|(level, set)| set.squares().map(move |bit| SiteBit { level, bit }))
}

/// The rules on a board whose piles have fewer than `N - 1` levels.
pub(crate) struct Pyramid<B, const N: usize> {
    pub config: AkronConfig,
    /// How many levels a state holds.
    pub levels: usize,
    /// For each player, the most balls on the board.
    pub ball_limits: [u32; 2],
    /// The sites of each level.
    pub sites: [B; N],
    /// The bits that have a next file.
    pub not_last_file: B,
    /// For each player, the two edges to join.
    pub edges: [[B; 2]; 2],
    /// For each player, the files or ranks from one edge up to the other, which is left out.
    pub lanes: [Vec<B>; 2],
    /// Everything if balls on top cut and bury, else nothing.
    pub cutting: B,
    pub block_places: BlockPlaces,
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    pub fn new(config: AkronConfig) -> Self {
        let AkronConfig { width, height, .. } = config;
        let last_file: u32 = width - 1;
        let last_rank: u32 = height - 1;
        let block = |files: u32, ranks: u32| B::of((0..files * ranks).map(|at| at / files * B::STRIDE + at % files));
        let file = |file: u32| block(1, height) << file;
        let rank = |rank: u32| block(width, 1) << (rank * B::STRIDE);
        let sites_on = |level: u32| {
            if level < config.levels {
                block(width - level, height - level)
            } else {
                B::NONE
            }
        };
        Pyramid {
            config,
            levels: config.reachable_levels(),
            ball_limits: config.supplies.map(BallSupply::limit),
            sites: from_fn(|level| sites_on(level as u32)),
            not_last_file: block(last_file, height),
            edges: [[file(0), file(last_file)], [rank(0), rank(last_rank)]],
            lanes: [(0..last_file).map(file).collect(), (0..last_rank).map(rank).collect()],
            cutting: if config.cuts { !B::NONE } else { B::NONE },
            block_places: BlockPlaces::new(width, height, B::STRIDE),
        }
    }

    pub fn site(&self, spot: SiteBit<B>) -> Site {
        self.config.site(spot.point())
    }

    /// The reverse of [`Self::site`], for a site that this board has.
    pub fn spot(&self, site: Site) -> Option<SiteBit<B>> {
        self.config.points().nth(site.index()).map(SiteBit::at)
    }

    /// The neighbours, on the same level, of any site of `set`. It may hold bits that are not sites.
    #[inline(always)]
    pub fn beside(&self, set: B) -> B {
        (set & self.not_last_file) << 1 | set >> 1 & self.not_last_file | set << B::STRIDE | set >> B::STRIDE
    }
}

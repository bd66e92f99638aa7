//! The heaps that a board allows, and its symmetries. Sets here have a bit for each site, in the sites' order.

use crate::board::{LevelBits, Pyramid};
use crate::config::AkronConfig;
use crate::sites::Coordinates;
use tablas_bits::Bits;
use tablas_plugin::Cpu;
use tablas_retrograde::{SitePermutation, subsets};

/// Boards of up to 8 × 8 with up to five levels, which takes in every pyramid of up to 64 sites.
pub(super) const LEVEL_ROOM: usize = 7;
pub(super) type SmallPyramid = Pyramid<u64, LEVEL_ROOM>;

/// With more ways than this to fill the holes, listing the heaps takes too long and the table would fit nowhere.
const MOST_FLAT_HEAPS: u64 = 1 << 21;

/// The mirrors that keep each player's edges; or, with `swaps_sides`, those that give each player the other's.
///
/// Only those are given under which the `blocked` holes stay blocked.
pub(super) fn symmetries(config: &AkronConfig, blocked: u64, swaps_sides: bool) -> Vec<SitePermutation> {
    let levels = config.reachable_levels() as u32;
    let permutation = |[flips_files, flips_ranks]: [bool; 2]| {
        let image = |point: Coordinates| {
            let last: Coordinates = config.far_corner(point.level);
            let file: u32 = if flips_files {
                last.file - point.file
            } else {
                point.file
            };
            let rank: u32 = if flips_ranks {
                last.rank - point.rank
            } else {
                point.rank
            };
            let [file, rank] = if swaps_sides { [rank, file] } else { [file, rank] };
            Some(u32::from(config.site(point.moved_to(file, rank)).0))
        };
        let points = config.points().take_while(|point| point.level < levels);
        SitePermutation::new(&points.map(image).collect::<Vec<Option<u32>>>())
    };
    let flips: [[bool; 2]; 4] = [[false, false], [true, false], [false, true], [true, true]];
    let all = flips.into_iter().map(permutation);
    all.filter(|symmetry| symmetry.apply(blocked) == blocked).collect()
}

impl SmallPyramid {
    /// A bitboard for each level, as one set.
    #[inline(always)]
    pub(super) fn packed(&self, cpu: Cpu, levels: &[u64; LEVEL_ROOM]) -> u64 {
        let mut set: u64 = 0;
        for level in (0..self.levels).rev() {
            set = set.unbounded_shl(self.sites[level].count()) | cpu.extract(levels[level], self.sites[level]);
        }
        set
    }

    /// The reverse of [`Self::packed`].
    #[inline(always)]
    pub(super) fn unpacked(&self, cpu: Cpu, mut set: u64) -> [u64; LEVEL_ROOM] {
        let mut levels: [u64; LEVEL_ROOM] = [0; LEVEL_ROOM];
        for (bits, &sites) in levels.iter_mut().zip(&self.sites).take(self.levels) {
            *bits = cpu.deposit(set, sites);
            set = set.unbounded_shr(sites.count());
        }
        levels
    }
}

/// Of each set of mirror images, the heap that is least as a number.
pub(super) struct HeapList {
    /// By the number of balls. Each list is sorted.
    by_size: Vec<Vec<u64>>,
    /// How many there are of each size, with every mirror image counted.
    counts: Vec<u64>,
}

impl HeapList {
    /// Those of at most so many balls on these `holes`, unless there are too many.
    pub fn new(
        cpu: Cpu,
        pyramid: &SmallPyramid,
        holes: u64,
        most_balls: u32,
        mirrors: &[SitePermutation],
    ) -> Option<HeapList> {
        let mut flat_heaps = (0..=most_balls.min(holes.count())).map(|size| subsets::count(holes.count(), size));
        flat_heaps.try_fold(MOST_FLAT_HEAPS, u64::checked_sub)?;

        let mut by_size: Vec<Vec<u64>> = vec![Vec::new(); most_balls as usize + 1];
        let mut counts: Vec<u64> = vec![0; by_size.len()];
        let mut keep_if_least = |levels: &[u64; LEVEL_ROOM]| {
            let heap: u64 = pyramid.packed(cpu, levels);
            counts[heap.count() as usize] += 1;
            if mirrors.iter().all(|mirror| mirror.apply(heap) >= heap) {
                by_size[heap.count() as usize].push(heap);
            }
        };
        let mut stacker = HeapStacker {
            cpu,
            pyramid,
            levels: [0; LEVEL_ROOM],
            visit: &mut keep_if_least,
        };
        stacker.fill(0, holes, most_balls);
        for heaps in &mut by_size {
            heaps.sort_unstable();
        }
        Some(HeapList { by_size, counts })
    }

    /// With every mirror image counted.
    pub fn count_of_size(&self, balls: u32) -> u64 {
        self.counts[balls as usize]
    }

    #[inline(always)]
    pub fn of_size(&self, balls: u32) -> &[u64] {
        &self.by_size[balls as usize]
    }
}

/// Builds every heap, level by level.
struct HeapStacker<'a> {
    cpu: Cpu,
    pyramid: &'a SmallPyramid,
    levels: [u64; LEVEL_ROOM],
    visit: &'a mut dyn FnMut(&[u64; LEVEL_ROOM]),
}

impl HeapStacker<'_> {
    /// Goes through the ways to put at most so many balls on the `open` sites of a level, and on those above them.
    fn fill(&mut self, level: usize, open: u64, most_balls: u32) {
        if !open.any() {
            return (self.visit)(&self.levels);
        }
        for size in 0..=most_balls.min(open.count()) {
            for choice in subsets::all(open.count(), size) {
                let filled: u64 = self.cpu.deposit(choice, open);
                self.levels[level] = filled;
                self.fill(
                    level + 1,
                    filled.above_four() & self.pyramid.sites[level + 1],
                    most_balls - size,
                );
            }
        }
        self.levels[level] = 0;
    }
}

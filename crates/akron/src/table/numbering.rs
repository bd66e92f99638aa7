//! The number of each position.
//!
//! Positions with the same mover and the same numbers of balls are a *family*. Families with more balls come first,
//! since no turn takes a ball away. Within one, positions go by their heap and then by the choice of the mover's balls.
//! Where the sides are alike, a position with Black to move has the number of its mirror image with White to move.

use super::heaps::{HeapList, LEVEL_ROOM, SmallPyramid, symmetries};
use crate::board::LevelBits;
use crate::config::AkronConfig;
use crate::pile::Pile;
use std::ops::Range;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Glance, Player, Status, Table, Tactics, Turns, accelerated};
use tablas_retrograde::{DenseTable, PositionNumbering, SitePermutation, WeightedRun, subsets};

/// No machine has the memory for more.
const MOST_NUMBERS: u64 = 1 << 40;

/// The table for every game on the board of `start`, if the board is small enough to have one.
pub(crate) fn table_for(config: AkronConfig, start: &[u64]) -> Option<Box<dyn Table>> {
    let levels = config.reachable_levels() as u32;
    let sites: usize = config
        .points()
        .take_while(|point| point.level < levels)
        .take(65)
        .count();
    if config.width.max(config.height) > 8 || sites > 64 {
        return None;
    }
    let pyramid = SmallPyramid::new(config);
    let blocked: u64 = pyramid.load(start).blocked;
    accelerated(|cpu| PileNumbering::new(cpu, pyramid, blocked, sites as u32)).map(DenseTable::boxed)
}

#[derive(Clone, Copy)]
struct PileFamily {
    first: u64,
    mover: Player,
    /// The mover's balls, and both players' together.
    own: u32,
    balls: u32,
}

impl PileFamily {
    /// The positions on each heap.
    #[inline(always)]
    fn choices(&self) -> u64 {
        subsets::count(self.balls, self.own)
    }
}

struct PileNumbering {
    pyramid: SmallPyramid,
    /// As a bitboard of level 0.
    blocked: u64,
    heaps: HeapList,
    /// The symmetries that keep the sides, and those that swap them. There are none of those if the sides differ.
    mirrors: Vec<SitePermutation>,
    side_swaps: Vec<SitePermutation>,
    families: Vec<PileFamily>,
    /// The first number of each family, by mover, the mover's balls and the opponent's.
    firsts: [Vec<Vec<u64>>; 2],
    count: u64,
}

impl PileNumbering {
    fn new(cpu: Cpu, pyramid: SmallPyramid, blocked: u64, sites: u32) -> Option<PileNumbering> {
        let config: AkronConfig = pyramid.config;
        let blocked_sites: u64 = cpu.extract(blocked, pyramid.sites[0]);
        // A swap would lead to another board.
        if config.swap && blocked.transposed() != blocked {
            return None;
        }
        let mirrors: Vec<SitePermutation> = symmetries(&config, blocked_sites, false);
        let may_be_alike: bool = config.width == config.height && !config.has_handicap();
        let [white_limit, black_limit] = pyramid.ball_limits.map(|limit| limit.min(sites));
        let most_balls: u32 = sites.min(white_limit + black_limit);

        let mut numbering = PileNumbering {
            heaps: HeapList::new(cpu, &pyramid, pyramid.sites[0] & !blocked, most_balls, &mirrors)?,
            pyramid,
            blocked,
            mirrors,
            side_swaps: match may_be_alike {
                true => symmetries(&config, blocked_sites, true),
                false => Vec::new(),
            },
            families: Vec::new(),
            firsts: [(); 2].map(|()| vec![vec![0; sites as usize + 1]; sites as usize + 1]),
            count: 0,
        };
        for balls in (0..=most_balls).rev() {
            for white in balls.saturating_sub(black_limit)..=balls.min(white_limit) {
                numbering.add_family(Player::White, white, balls)?;
                if !numbering.merges_sides(balls) {
                    numbering.add_family(Player::Black, balls - white, balls)?;
                }
            }
        }
        Some(numbering)
    }

    fn add_family(&mut self, mover: Player, own: u32, balls: u32) -> Option<()> {
        let family = PileFamily {
            first: self.count,
            mover,
            own,
            balls,
        };
        let size: u64 = family.choices().checked_mul(self.heaps.of_size(balls).len() as u64)?;
        self.count = self.count.checked_add(size).filter(|&count| count <= MOST_NUMBERS)?;
        self.firsts[mover.index()][own as usize][(balls - own) as usize] = family.first;
        self.families.push(family);
        Some(())
    }

    /// Whether it is all the same who is to move, with so many balls. Only White can swap, and only with one.
    #[inline(always)]
    fn merges_sides(&self, balls: u32) -> bool {
        !self.side_swaps.is_empty() && (balls > 1 || !self.pyramid.config.swap)
    }

    /// Where the sides are alike, the totals count only the positions with White to move.
    fn is_counted(&self, family: &PileFamily) -> bool {
        family.mover == Player::White || self.side_swaps.is_empty()
    }

    /// How many mirror images a heap has, itself included.
    fn images_of(&self, heap: u64) -> u64 {
        let keeping: usize = self.mirrors.iter().filter(|mirror| mirror.apply(heap) == heap).count();
        (self.mirrors.len() / keeping) as u64
    }
}

impl PositionNumbering for PileNumbering {
    type Memo = ();

    const SECONDS_PER_NUMBER: f64 = 2e-6;

    fn key(&self) -> String {
        let AkronConfig {
            width,
            height,
            levels,
            after_reply,
            cuts,
            swap,
            ..
        } = self.pyramid.config;
        let [white, black] = self.pyramid.ball_limits;
        format!(
            "numbering 1, {width}×{height}×{levels}, balls {white} and {black}, after reply {after_reply}, \
             cuts {cuts}, swap {swap}, blocked {:x}",
            self.blocked
        )
    }

    fn words(&self) -> usize {
        self.pyramid.words()
    }

    fn stages(&self) -> Vec<Range<u64>> {
        let with_as_many_balls = self.families.chunk_by(|one, other| one.balls == other.balls);
        let firsts: Vec<u64> = with_as_many_balls.map(|families| families[0].first).collect();
        let ends = firsts[1..].iter().chain([&self.count]);
        firsts.iter().zip(ends).map(|(&first, &end)| first..end).collect()
    }

    fn total_weight(&self) -> u64 {
        let counted = self.families.iter().filter(|family| self.is_counted(family));
        counted
            .map(|family| family.choices() * self.heaps.count_of_size(family.balls))
            .sum()
    }

    fn runs(&self) -> impl Iterator<Item = WeightedRun> {
        let counted = self.families.iter().filter(|family| self.is_counted(family));
        counted.flat_map(move |family| {
            (0..).zip(self.heaps.of_size(family.balls)).map(move |(row, &heap)| {
                let first: u64 = family.first + row * family.choices();
                WeightedRun {
                    numbers: first..first + family.choices(),
                    weight: self.images_of(heap),
                }
            })
        })
    }

    #[inline(always)]
    fn write_state(&self, cpu: Cpu, number: u64, (): &mut (), state: &mut [u64]) -> Status {
        let family: PileFamily = self.families[self.families.partition_point(|family| family.first <= number) - 1];
        let row: u64 = (number - family.first) / family.choices();
        let choice: u64 = (number - family.first) % family.choices();
        let heap: u64 = self.heaps.of_size(family.balls)[row as usize];
        let own: u64 = cpu.deposit(subsets::unrank(family.balls, family.own, choice), heap);
        let [white, black] = match family.mover {
            Player::White => [own, heap ^ own],
            Player::Black => [heap ^ own, own],
        };

        let mut pile: Pile<u64, LEVEL_ROOM> = Pile {
            balls: [self.pyramid.unpacked(cpu, white), self.pyramid.unpacked(cpu, black)],
            blocked: self.blocked,
            placed: [white.count(), black.count()],
            height: 1,
            mover: family.mover,
        };
        pile.height += (1..self.pyramid.levels)
            .filter(|&level| pile.filled(level).any())
            .count();
        self.pyramid.store(&pile, state);
        self.pyramid.status_of(&pile)
    }

    #[inline(always)]
    fn number_of(&self, cpu: Cpu, state: &[u64], (): &mut ()) -> Option<u64> {
        let pile: Pile<u64, LEVEL_ROOM> = self.pyramid.load(state);
        if pile.blocked != self.blocked {
            return None;
        }
        let own: u64 = self.pyramid.packed(cpu, &pile.balls[pile.mover.index()]);
        let other: u64 = self.pyramid.packed(cpu, &pile.balls[pile.mover.other().index()]);
        let balls: u32 = own.count() + other.count();
        let (mover, views): (Player, &[SitePermutation]) = match pile.mover {
            Player::Black if self.merges_sides(balls) => (Player::White, &self.side_swaps),
            mover => (mover, &self.mirrors),
        };

        let mut heap: u64 = u64::MAX;
        let mut view: &SitePermutation = &views[0];
        for candidate in views {
            let image: u64 = candidate.apply(own | other);
            if image < heap {
                heap = image;
                view = candidate;
            }
        }
        let row = self.heaps.of_size(balls).binary_search(&heap).ok()? as u64;
        let first: u64 = self.firsts[mover.index()][own.count() as usize][other.count() as usize];
        let choice: u64 = subsets::rank(cpu.extract(view.apply(own), heap));
        Some(first + row * subsets::count(balls, own.count()) + choice)
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        self.pyramid.list_turns(state, out);
    }

    fn glance(&self, state: &[u64]) -> Glance {
        self.pyramid.glance(state)
    }
}

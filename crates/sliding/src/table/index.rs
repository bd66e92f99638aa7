//! Where each position lies in the table.

use crate::board::SlidingBoard;
use crate::config::SlidingConfig;
use crate::position::BitPosition;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Player, accelerated};

/// What all the positions of one table share.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Armies {
    pub walls: u32,
    /// How many each player has.
    pub soldiers: [u32; 2],
}

impl Armies {
    pub fn of(position: &BitPosition<u32>) -> Armies {
        Armies {
            walls: position.walls,
            soldiers: Player::BOTH.map(|owner| position.soldiers(owner).count()),
        }
    }

    /// Whether Black's positions are White's upside down, so that one half serves both.
    pub fn fair(&self, config: &SlidingConfig) -> bool {
        self.soldiers[0] == self.soldiers[1] && image(self.walls, |square| config.flipped(square)) == self.walls
    }

    /// Whether a position and its mirror image can share an entry.
    pub fn mirrors(&self, config: &SlidingConfig) -> bool {
        image(self.walls, |square| config.mirrored(square)) == self.walls
    }
}

fn image(set: u32, map: impl Fn(u32) -> u32) -> u32 {
    u32::of(set.squares().map(|square| map(square.first())))
}

pub(super) fn binomial(n: u32, k: u32) -> u64 {
    (0..k).fold(1, |product, i| {
        product * u64::from(n.saturating_sub(i)) / u64::from(i + 1)
    })
}

/// Puts the low bits of `packed` on the squares of `room`.
#[inline(always)]
pub(super) fn spread(cpu: Cpu, packed: u32, room: u32) -> u32 {
    cpu.deposit(packed.into(), room.into()) as u32
}

/// How many squares lie in each part of a [`SplitLookup`].
const LOW_SQUARES: u32 = 10;
const HIGH_SQUARES: u32 = 15;

/// A function of a set that adds up over its two parts, by one look-up for each.
pub(super) struct SplitLookup {
    low: Box<[u32; 1 << LOW_SQUARES]>,
    high: Box<[u32; 1 << HIGH_SQUARES]>,
}

impl SplitLookup {
    fn new(low: impl Fn(u32) -> u32, high: impl Fn(u32) -> u32) -> SplitLookup {
        let mut split = SplitLookup {
            low: Box::new([0; _]),
            high: Box::new([0; _]),
        };
        for (set, entry) in (0..).zip(split.low.iter_mut()) {
            *entry = low(set);
        }
        for (set, entry) in (0..).zip(split.high.iter_mut()) {
            *entry = high(set << LOW_SQUARES);
        }
        split
    }

    /// Moves each square of a set to its image.
    fn permutation(squares: u32, map: impl Fn(u32) -> u32) -> SplitLookup {
        let part = |set: u32| image(set & ((1 << squares) - 1), &map);
        SplitLookup::new(part, part)
    }

    /// Numbers the sets of `size` squares in rising order.
    fn ranking(size: u32) -> SplitLookup {
        let sum = |set: u32, below: u32| -> u32 {
            set.squares()
                .zip(below + 1..)
                .map(|(square, nth)| binomial(square.first(), nth) as u32)
                .sum()
        };
        SplitLookup::new(
            |set| sum(set, 0),
            |set| size.checked_sub(set.count()).map_or(0, |below| sum(set, below)),
        )
    }

    #[inline(always)]
    pub fn of(&self, set: u32) -> u32 {
        // The remainders spare the bounds checks.
        let low: usize = set as usize % self.low.len();
        let high: usize = (set >> LOW_SQUARES) as usize % self.high.len();
        self.low[low] + self.high[high]
    }

    /// The rank of `set` among the sets that lie within `room`.
    #[inline(always)]
    pub fn within(&self, cpu: Cpu, set: u32, room: u32) -> usize {
        self.of(cpu.extract(set.into(), room.into()) as u32) as usize
    }
}

/// The positions with one player to move.
pub(super) struct Half {
    /// The squares without walls, as that player sees them.
    pub free: u32,
    /// The waiting soldiers of each row.
    pub rows: Vec<u32>,
    /// The mover's soldiers of each column, packed over the squares that the row leaves.
    pub columns: Vec<u32>,
    pub column_rank: SplitLookup,
    pub first_block: usize,
    army_rank: SplitLookup,
    row_by_rank: Vec<u32>,
}

impl Half {
    /// The positions with so many `moving` and `waiting` soldiers on the `free` squares.
    fn new(free: u32, moving: u32, waiting: u32, flip: &SplitLookup, mirror: &SplitLookup) -> Half {
        let placings: Vec<u32> = subsets(free.count(), waiting);
        let armies: Vec<u32> = accelerated(|cpu| placings.iter().map(|&packed| spread(cpu, packed, free)).collect());
        let mut ranks: Vec<usize> = (0..armies.len()).collect();
        ranks.retain(|&rank| armies[rank] <= mirror.of(armies[rank]));
        // In this order, neighbouring rows send their results to neighbouring cells, which stay cached.
        ranks.sort_by_key(|&rank| flip.of(armies[rank]));

        let mut row_by_rank: Vec<u32> = vec![0; armies.len()];
        for (row, &rank) in (0..).zip(&ranks) {
            row_by_rank[rank] = row;
        }
        Half {
            free,
            rows: ranks.iter().map(|&rank| armies[rank]).collect(),
            columns: subsets(free.count() - waiting, moving),
            column_rank: SplitLookup::ranking(moving),
            first_block: 0,
            army_rank: SplitLookup::ranking(waiting),
            row_by_rank,
        }
    }

    /// The row of these waiting soldiers.
    #[inline(always)]
    pub fn row(&self, cpu: Cpu, waiting: u32) -> usize {
        self.row_by_rank[self.army_rank.within(cpu, waiting, self.free)] as usize
    }
}

/// The layout of a whole table.
pub(super) struct TableIndex {
    /// White's, then Black's unless the armies are fair.
    pub halves: Vec<Half>,
    pub flip: SplitLookup,
    /// The identity, if the walls have no mirror symmetry.
    pub mirror: SplitLookup,
}

/// Where one position lies: its row, its cell, and its bit in that.
pub(super) struct TablePlace {
    pub block: usize,
    pub column: usize,
    pub neutron: u32,
}

impl TableIndex {
    pub fn new(board: &SlidingBoard<u32>, armies: Armies) -> TableIndex {
        let config: SlidingConfig = board.config;
        let flip = SplitLookup::permutation(config.squares(), |square| config.flipped(square));
        let mirror: SplitLookup = if armies.mirrors(&config) {
            SplitLookup::permutation(config.squares(), |square| config.mirrored(square))
        } else {
            SplitLookup::permutation(config.squares(), |square| square)
        };

        let [white, black] = armies.soldiers;
        let mut halves: Vec<Half> = vec![Half::new(board.all & !armies.walls, white, black, &flip, &mirror)];
        if !armies.fair(&config) {
            let mut second = Half::new(board.all & !flip.of(armies.walls), black, white, &flip, &mirror);
            second.first_block = halves[0].rows.len();
            halves.push(second);
        }
        TableIndex { halves, flip, mirror }
    }

    pub fn blocks(&self) -> usize {
        self.halves.iter().map(|half| half.rows.len()).sum()
    }

    /// An index into the halves.
    pub fn side_of_block(&self, block: usize) -> usize {
        usize::from(block >= self.halves[0].rows.len())
    }

    pub fn half_of_block(&self, block: usize) -> &Half {
        &self.halves[self.side_of_block(block)]
    }

    pub fn find(&self, position: &BitPosition<u32>) -> TablePlace {
        let half: &Half = &self.halves[position.mover.index() % self.halves.len()];
        let mut sets: [u32; 3] = [position.theirs, position.mine, position.neutron];
        if position.mover == Player::Black {
            sets = sets.map(|set| self.flip.of(set));
        }
        if self.mirror.of(sets[0]) < sets[0] {
            sets = sets.map(|set| self.mirror.of(set));
        }
        let [waiting, moving, neutron] = sets;
        accelerated(|cpu| TablePlace {
            block: half.first_block + half.row(cpu, waiting),
            column: half.column_rank.within(cpu, moving, half.free & !waiting),
            neutron,
        })
    }
}

/// Every set of `size` among the first `squares` bits, in rising order.
fn subsets(squares: u32, size: u32) -> Vec<u32> {
    // Gosper's way to the next number with as many bits.
    let next = |&set: &u32| -> Option<u32> {
        if !set.any() {
            return None;
        }
        let carried: u32 = set + set.lowest();
        Some(carried | (set ^ carried) >> (set.first() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next)
        .take_while(|set| set >> squares == 0)
        .collect()
}

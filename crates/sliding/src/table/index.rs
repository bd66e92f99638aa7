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
        let mut soldiers = [position.mine.count(), position.theirs.count()];
        soldiers.rotate_left(position.mover.index());
        Armies {
            walls: position.walls,
            soldiers,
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

#[inline(always)]
pub(super) fn spread(cpu: Cpu, packed: u32, room: u32) -> u32 {
    cpu.deposit(packed.into(), room.into()) as u32
}

/// A function of a set that adds up over its two parts, by one look-up for each.
pub(super) struct SplitLookup {
    low: Box<[u32; 1 << 10]>,
    high: Box<[u32; 1 << 15]>,
}

impl SplitLookup {
    fn new(low: impl Fn(u32) -> u32, high: impl Fn(u32) -> u32) -> SplitLookup {
        let mut split = SplitLookup {
            low: Box::new([0; _]),
            high: Box::new([0; _]),
        };
        (0..)
            .zip(split.low.iter_mut())
            .for_each(|(set, entry)| *entry = low(set));
        (0..)
            .zip(split.high.iter_mut())
            .for_each(|(set, entry)| *entry = high(set << 10));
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
        self.low[set as usize & 1023] + self.high[(set >> 10) as usize & 32767]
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
    #[inline(always)]
    pub fn row(&self, cpu: Cpu, waiting: u32) -> usize {
        self.row_by_rank[self.army_rank.within(cpu, waiting, self.free)] as usize
    }
}

pub(super) struct TableIndex {
    /// White's, then Black's unless the armies are fair.
    pub halves: Vec<Half>,
    pub flip: SplitLookup,
    /// The identity, if the walls have no mirror symmetry.
    pub mirror: SplitLookup,
}

pub(super) struct TablePlace {
    pub block: usize,
    pub column: usize,
    pub neutron: u32,
}

impl TableIndex {
    pub fn new(board: &SlidingBoard<u32>, armies: Armies) -> TableIndex {
        let (config, mirrors) = (board.config, armies.mirrors(&board.config));
        let flip = SplitLookup::permutation(config.squares(), |square| config.flipped(square));
        let mirror = SplitLookup::permutation(config.squares(), |at| if mirrors { config.mirrored(at) } else { at });
        let mut halves: Vec<Half> = Vec::new();
        for player in 0..if armies.fair(&config) { 1 } else { 2 } {
            let free = board.all
                & !if player == 0 {
                    armies.walls
                } else {
                    flip.of(armies.walls)
                };
            let (moving, waiting) = (armies.soldiers[player], armies.soldiers[1 - player]);
            let all = subsets(free.count(), waiting);
            let mut rows: Vec<(u32, usize)> =
                accelerated(|cpu| all.iter().map(|&packed| spread(cpu, packed, free)).zip(0..).collect());
            rows.retain(|&(army, _)| army <= mirror.of(army));
            // In this order, neighbouring rows send their results to neighbouring cells, which stay cached.
            rows.sort_by_key(|&(army, _)| flip.of(army));
            let mut row_by_rank = vec![0; all.len()];
            rows.iter()
                .zip(0..)
                .for_each(|(&(_, rank), row)| row_by_rank[rank] = row);
            halves.push(Half {
                free,
                rows: rows.into_iter().map(|(army, _)| army).collect(),
                columns: subsets(free.count() - waiting, moving),
                column_rank: SplitLookup::ranking(moving),
                first_block: halves.first().map_or(0, |white| white.rows.len()),
                army_rank: SplitLookup::ranking(waiting),
                row_by_rank,
            });
        }
        TableIndex { halves, flip, mirror }
    }

    pub fn blocks(&self) -> usize {
        self.halves.iter().map(|half| half.rows.len()).sum()
    }

    pub fn half_of_block(&self, block: usize) -> usize {
        usize::from(block >= self.halves[0].rows.len())
    }

    pub fn row_of_block(&self, block: usize) -> (&Half, usize) {
        let half = &self.halves[self.half_of_block(block)];
        (half, block - half.first_block)
    }

    pub fn find(&self, position: &BitPosition<u32>) -> TablePlace {
        let half = &self.halves[position.mover.index() % self.halves.len()];
        let mut sets = [position.theirs, position.mine, position.neutron];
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
    let next = |&set: &u32| {
        let carried = set + set.lowest();
        set.any().then(|| carried | (set ^ carried) >> (set.first() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next)
        .take_while(|set| set >> squares == 0)
        .collect()
}

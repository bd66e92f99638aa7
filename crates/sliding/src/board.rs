//! The geometry of a board: rays, neighbours and home ranks as bitboards.

use crate::config::{Ban, Directions, Reach, SlidingConfig};
use std::array::from_fn;
use tablas_bits::Bits;
use tablas_plugin::Player;

/// Files and ranks gained by one step. Even directions lead to higher squares, and `d ^ 1` is the opposite of `d`.
const VECTORS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

/// What lies around one square. A direction that the game lacks has an empty ray.
#[derive(Clone)]
pub(crate) struct Surroundings<B> {
    pub neutron_rays: [B; 8],
    pub soldier_rays: [B; 8],
    pub neighbours: B,
    /// For each player, the neighbours towards which the neutron cannot reach the opponent's goal.
    pub safe_neighbours: [B; 2],
    /// For each player, where a soldier from here may not stop.
    pub banned: [B; 2],
}

#[derive(Clone)]
pub(crate) struct SlidingBoard<B> {
    pub config: SlidingConfig,
    pub all: B,
    /// Each player's home rank.
    pub home: [B; 2],
    pub homes: B,
    /// Where each player wants the neutron.
    pub goal: [B; 2],
    /// For each direction, the squares that have a neighbour that way.
    pub onward: [B; 8],
    /// For each direction, the difference between neighbours' numbers.
    pub stride: [u32; 8],
    /// For each direction, the shifts up and down that undo a step; one of them is 0.
    retreat: [[u32; 8]; 2],
    squares: Vec<Surroundings<B>>,
}

impl<B: Bits> SlidingBoard<B> {
    pub fn new(config: SlidingConfig) -> SlidingBoard<B> {
        let (width, count) = (config.width, config.squares());
        let home = [B::of(0..width), B::of(count - width..count)];
        let goal = if config.own_home_wins { home } else { [home[1], home[0]] };
        let rays = |square: u32, reach: Reach| -> [B; 8] {
            let length = if reach == Reach::Step { 1 } else { usize::MAX };
            from_fn(|direction| B::of(line(&config, square, direction).take(length)))
        };
        let square = |square: u32| {
            let (neutron_rays, adjacent) = (rays(square, config.neutron_reach), rays(square, Reach::Step));
            let neighbours = |avoided: B| {
                (0..8)
                    .filter(|&d| !neutron_rays[d].meets(avoided))
                    .fold(B::NONE, |set, d| set | adjacent[d])
            };
            Surroundings {
                neutron_rays,
                soldier_rays: rays(square, config.soldier_reach),
                neighbours: neighbours(B::NONE),
                safe_neighbours: from_fn(|player| neighbours(goal[1 - player])),
                banned: from_fn(|player| match config.ban {
                    Ban::None => B::NONE,
                    Ban::BothHomes if !home[player].meets(B::at(square)) => home[0] | home[1],
                    _ => home[1 - player],
                }),
            }
        };
        let stride = VECTORS.map(|(files, ranks)| (ranks * width as i32 + files).unsigned_abs());
        SlidingBoard {
            config,
            all: B::of(0..count),
            home,
            homes: home[0] | home[1],
            goal,
            onward: from_fn(|d| B::of((0..count).filter(|&square| line(&config, square, d).next().is_some()))),
            stride,
            retreat: [1, 0]
                .map(|parity| from_fn(|direction| if direction % 2 == parity { stride[direction] } else { 0 })),
            squares: (0..count).map(square).collect(),
        }
    }

    /// The surroundings of a set of one square.
    #[inline(always)]
    pub fn at(&self, square: B) -> &Surroundings<B> {
        &self.squares[square.first() as usize]
    }

    /// Every square of `set`, moved one step.
    #[inline(always)]
    pub fn shift(&self, set: B, direction: usize) -> B {
        let (set, stride) = (set & self.onward[direction], self.stride[direction]);
        if direction.is_multiple_of(2) {
            set << stride
        } else {
            set >> stride
        }
    }

    /// Every square of `set`, moved one step against a direction, with no regard for edges.
    #[inline(always)]
    pub fn back(&self, set: B, direction: usize) -> B {
        set << self.retreat[0][direction] >> self.retreat[1][direction]
    }

    /// [`slide`] in every direction. On small boards all eight do the same arithmetic, and so share vector instructions.
    #[inline(always)]
    pub fn slides(&self, rays: &[B; 8], taken: B) -> ([B; 8], [B; 8]) {
        let (mut paths, mut ends) = ([B::NONE; 8], [B::NONE; 8]);
        for direction in 0..8 {
            let ray = rays[direction];
            (paths[direction], ends[direction]) = if B::BITS == 32 {
                let blockers = ray & taken;
                let below = [1, 2, 4, 8, 16].into_iter().fold(blockers, |set, by| set | set >> by);
                let shadow = if self.retreat[0][direction] == 0 {
                    blockers | !blockers.decrement()
                } else {
                    below
                };
                let path = ray & !shadow;
                (path, path & !self.back(path, direction))
            } else {
                slide(ray, direction, taken)
            };
        }
        (paths, ends)
    }

    /// The neighbours of any square of `set`.
    #[inline(always)]
    pub fn around(&self, set: B) -> B {
        let mut found = B::NONE;
        for direction in 0..8 {
            found |= self.shift(set, direction);
        }
        found
    }

    /// Who wins with the neutron on `square`, which is on a home rank.
    #[inline(always)]
    pub fn winner_at(&self, square: B) -> Player {
        if self.goal[0].meets(square) {
            Player::White
        } else {
            Player::Black
        }
    }
}

/// The squares from `square` to the edge.
fn line(config: &SlidingConfig, square: u32, direction: usize) -> impl Iterator<Item = u32> {
    let (width, height, (files, ranks)) = (config.width as i32, config.height as i32, VECTORS[direction]);
    let allowed = direction < 4 || config.directions == Directions::Eight;
    (1..)
        .map(move |k| (square as i32 % width + k * files, square as i32 / width + k * ranks))
        .take_while(move |(file, rank)| allowed && (0..width).contains(file) && (0..height).contains(rank))
        .map(move |(file, rank)| (rank * width + file) as u32)
}

/// The squares of `ray` before the first that is taken, and the last of those. Neither needs a branch.
#[inline(always)]
pub(crate) fn slide<B: Bits>(ray: B, direction: usize, taken: B) -> (B, B) {
    let blockers = ray & taken;
    if direction.is_multiple_of(2) {
        let path = ray & !blockers & blockers.decrement();
        (path, path & B::at((path | B::FIRST).last()))
    } else {
        let path = ray & !taken & !B::at((blockers | B::FIRST).last()).decrement();
        (path, path.lowest())
    }
}

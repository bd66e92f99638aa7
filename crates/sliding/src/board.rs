//! The geometry of a board: rays, neighbours and home ranks as bitboards.

use crate::config::{Ban, Directions, MoveLength, SlidingConfig};
use std::array::from_fn;
use tablas_bits::Bits;
use tablas_plugin::Player;

/// Files and ranks gained by one step. Even directions lead to higher squares, and `d ^ 1` is the opposite of `d`.
const VECTORS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

// Directions, as indices into `VECTORS`.
pub(crate) const EAST: usize = 0;
pub(crate) const WEST: usize = 1;
const FIRST_DIAGONAL: usize = 4;
pub(crate) const TOWARDS_LAST_RANK: [usize; 3] = [2, 4, 6];
pub(crate) const TOWARDS_FIRST_RANK: [usize; 3] = [3, 5, 7];

/// What lies around one square. A direction that the game lacks has an empty ray.
#[derive(Clone)]
pub(crate) struct Vicinity<B> {
    pub neutron_rays: [B; 8],
    pub soldier_rays: [B; 8],
    pub neighbours: B,
    /// For each player, the neighbours towards which the neutron cannot reach the opponent's goal.
    pub safe_neighbours: [B; 2],
    /// For each player, where a soldier from here may not stop.
    pub banned: [B; 2],
}

impl<B: Bits> Vicinity<B> {
    fn of(config: &SlidingConfig, square: u32, home: [B; 2], goal: [B; 2]) -> Vicinity<B> {
        let neutron_rays: [B; 8] = rays(config, square, config.neutron_reach);
        let adjacent: [B; 8] = rays(config, square, MoveLength::Step);
        let neighbours_away_from = |avoided: B| -> B {
            (0..8)
                .filter(|&direction| !neutron_rays[direction].meets(avoided))
                .fold(B::NONE, |set, direction| set | adjacent[direction])
        };
        Vicinity {
            neutron_rays,
            soldier_rays: rays(config, square, config.soldier_reach),
            neighbours: neighbours_away_from(B::NONE),
            safe_neighbours: from_fn(|player| neighbours_away_from(goal[1 - player])),
            banned: from_fn(|player| match config.ban {
                Ban::None => B::NONE,
                Ban::BothHomes if !home[player].meets(B::at(square)) => home[0] | home[1],
                _ => home[1 - player],
            }),
        }
    }
}

/// The rules on a board that fits the bitboard `B`.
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
    /// For each direction, the shifts up and down that undo a step; one of the two is 0.
    retreat_up: [u32; 8],
    retreat_down: [u32; 8],
    squares: Vec<Vicinity<B>>,
}

impl<B: Bits> SlidingBoard<B> {
    pub fn new(config: SlidingConfig) -> SlidingBoard<B> {
        let width: u32 = config.width;
        let count: u32 = config.squares();
        let home: [B; 2] = [B::of(0..width), B::of(count - width..count)];
        let goal: [B; 2] = if config.own_home_wins { home } else { [home[1], home[0]] };
        let stride: [u32; 8] = VECTORS.map(|(files, ranks)| (ranks * width as i32 + files).unsigned_abs());
        let has_neighbour = |square: u32, direction: usize| line(&config, square, direction).next().is_some();
        SlidingBoard {
            config,
            all: B::of(0..count),
            home,
            homes: home[0] | home[1],
            goal,
            onward: from_fn(|direction| B::of((0..count).filter(|&square| has_neighbour(square, direction)))),
            stride,
            retreat_up: from_fn(|direction| if rises(direction) { 0 } else { stride[direction] }),
            retreat_down: from_fn(|direction| if rises(direction) { stride[direction] } else { 0 }),
            squares: (0..count)
                .map(|square| Vicinity::of(&config, square, home, goal))
                .collect(),
        }
    }

    /// The surroundings of a set of one square.
    #[inline(always)]
    pub fn at(&self, square: B) -> &Vicinity<B> {
        &self.squares[square.first() as usize]
    }

    /// Every square of `set`, moved one step.
    #[inline(always)]
    pub fn shift(&self, set: B, direction: usize) -> B {
        let moving: B = set & self.onward[direction];
        let stride: u32 = self.stride[direction];
        if rises(direction) {
            moving << stride
        } else {
            moving >> stride
        }
    }

    /// Every square of `set`, moved one step against a direction, with no regard for edges.
    #[inline(always)]
    pub fn back(&self, set: B, direction: usize) -> B {
        set << self.retreat_up[direction] >> self.retreat_down[direction]
    }

    /// [`slide`] in every direction.
    #[inline(always)]
    pub fn slides(&self, rays: &[B; 8], taken: B) -> SlideFan<B> {
        let mut paths: [B; 8] = [B::NONE; 8];
        let mut ends: [B; 8] = [B::NONE; 8];
        for direction in 0..8 {
            let ray: B = rays[direction];
            let Slide { path, end } = if B::BITS == 32 {
                self.small_slide(ray, direction, taken)
            } else {
                slide(ray, direction, taken)
            };
            paths[direction] = path;
            ends[direction] = end;
        }
        SlideFan { paths, ends }
    }

    /// [`slide`] on 32 bits. All eight directions do the same arithmetic, and so share vector instructions.
    #[inline(always)]
    fn small_slide(&self, ray: B, direction: usize, taken: B) -> Slide<B> {
        let blockers: B = ray & taken;
        let up_to_last_blocker: B = [1, 2, 4, 8, 16].into_iter().fold(blockers, |set, by| set | set >> by);
        let shadow: B = if self.retreat_up[direction] == 0 {
            blockers | !blockers.decrement()
        } else {
            up_to_last_blocker
        };
        let path: B = ray & !shadow;
        let end: B = path & !self.back(path, direction);
        Slide { path, end }
    }

    /// The neighbours of any square of `set`.
    #[inline(always)]
    pub fn around(&self, set: B) -> B {
        let mut found: B = B::NONE;
        for direction in 0..8 {
            found |= self.shift(set, direction);
        }
        found
    }

    /// Who wins with the neutron on `square`, which is on a home rank.
    #[inline(always)]
    pub fn winner_at(&self, square: B) -> Player {
        if self.goal[Player::White.index()].meets(square) {
            Player::White
        } else {
            Player::Black
        }
    }
}

/// Whether a direction leads to higher squares.
#[inline(always)]
pub(crate) fn rises(direction: usize) -> bool {
    direction.is_multiple_of(2)
}

/// For each direction, the squares that a piece could reach from `square` on an empty board.
fn rays<B: Bits>(config: &SlidingConfig, square: u32, reach: MoveLength) -> [B; 8] {
    let length: usize = if reach == MoveLength::Step { 1 } else { usize::MAX };
    from_fn(|direction| B::of(line(config, square, direction).take(length)))
}

/// The squares from `square` to the edge.
fn line(config: &SlidingConfig, square: u32, direction: usize) -> impl Iterator<Item = u32> {
    let width = config.width as i32;
    let height = config.height as i32;
    let (files, ranks) = VECTORS[direction];
    let allowed: bool = direction < FIRST_DIAGONAL || config.directions == Directions::Eight;
    (1..)
        .map(move |steps| {
            (
                square as i32 % width + steps * files,
                square as i32 / width + steps * ranks,
            )
        })
        .take_while(move |(file, rank)| allowed && (0..width).contains(file) && (0..height).contains(rank))
        .map(move |(file, rank)| (rank * width + file) as u32)
}

/// A piece's way in one direction. Both sets are empty if it cannot go that way.
#[derive(Clone, Copy)]
pub(crate) struct Slide<B> {
    /// The squares before the first that is taken.
    pub path: B,
    /// The last of those.
    pub end: B,
}

/// A [`Slide`] for each direction, field by field, as vector instructions want them.
#[derive(Clone, Copy)]
pub(crate) struct SlideFan<B> {
    pub paths: [B; 8],
    pub ends: [B; 8],
}

/// How far a piece gets along `ray`. Finding the blocker needs no branch.
#[inline(always)]
pub(crate) fn slide<B: Bits>(ray: B, direction: usize, taken: B) -> Slide<B> {
    let blockers: B = ray & taken;
    if rises(direction) {
        let path: B = ray & !blockers & blockers.decrement();
        let end: B = path & B::at((path | B::FIRST).last());
        Slide { path, end }
    } else {
        let path: B = ray & !taken & !B::at((blockers | B::FIRST).last()).decrement();
        let end: B = path.lowest();
        Slide { path, end }
    }
}

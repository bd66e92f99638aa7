//! Moves of the mover, for every square of the neutron at once.
//!
//! `empty` is always the squares without a soldier or a wall. The neutron's moves are written as
//! loops over many cells with no branch, which the compiler turns into vector instructions.

use super::index::spread;
use crate::board::{SlidingBoard, rises, slide};
use crate::config::MoveLength;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Player, accelerated};

/// The two ways to follow [`MoveTables::neutron_moves`].
pub(super) const FORWARDS: bool = false;
pub(super) const BACKWARDS: bool = true;

/// The mover is always seen as White.
const MOVER: Player = Player::White;

const LAST_SQUARE: u32 = u32::BITS - 1;

/// One soldier move.
#[derive(Clone, Copy, Default)]
struct Route {
    /// Its squares, both ends included.
    path: u32,
    /// The square beyond, if the soldier would slide on to it were it empty.
    beyond: u32,
}

impl Route {
    /// Where the neutron may stand for this move to be legal.
    #[inline(always)]
    fn neutrons(self, empty: u32) -> u32 {
        std::hint::select_unpredictable(self.beyond & empty != 0, self.beyond, !self.path)
    }
}

/// The moves of a soldier from one square.
#[derive(Clone, Default)]
struct SoldierRoutes {
    /// The squares that can block it.
    lines: u32,
    /// Where its entries of `MoveTables::seen` begin.
    offset: usize,
    may_reach: u32,
    may_come_from: u32,
    /// By the square on which they end.
    routes: [Route; 32],
}

impl SoldierRoutes {
    fn from_square(board: &SlidingBoard<u32>, from: u32, offset: usize) -> SoldierRoutes {
        let banned = |square: u32| board.at(square).banned[MOVER.index()];
        let mut soldier = SoldierRoutes {
            offset,
            may_reach: !banned(from),
            may_come_from: board.all.squares().filter(|&origin| !banned(origin).meets(from)).sum(),
            ..SoldierRoutes::default()
        };
        let slides_on: bool = board.config.soldier_reach == MoveLength::Slide;
        for (direction, &ray) in board.at(from).soldier_rays.iter().enumerate() {
            soldier.lines |= ray & board.shift(ray, direction ^ 1);
            for to in ray.squares() {
                soldier.routes[to.first() as usize] = Route {
                    path: from | slide(ray, direction, to).path | to,
                    beyond: if slides_on { board.shift(to, direction) } else { 0 },
                };
            }
        }
        soldier
    }
}

/// What is worked out once for a board, to make moves quick.
pub(super) struct MoveTables {
    pub board: SlidingBoard<u32>,
    /// The squares between the home ranks.
    pub middle: u32,
    soldiers: [SoldierRoutes; 32],
    /// The squares that a soldier sees, by which of its `lines` are empty.
    seen: Vec<u32>,
}

impl MoveTables {
    pub fn new(board: &SlidingBoard<u32>) -> MoveTables {
        let mut soldiers: [SoldierRoutes; 32] = Default::default();
        let mut seen: Vec<u32> = Vec::new();
        for from in board.all.squares() {
            let soldier = SoldierRoutes::from_square(board, from, seen.len());
            let rays: [u32; 8] = board.at(from).soldier_rays;
            for packed in 0..1 << soldier.lines.count() {
                let taken: u32 = accelerated(|cpu| spread(cpu, !packed, soldier.lines));
                seen.push((0..8).fold(0, |set, direction| set | slide(rays[direction], direction, taken).path));
            }
            soldiers[from.first() as usize] = soldier;
        }
        MoveTables {
            board: board.clone(),
            middle: board.all & !board.homes,
            soldiers,
            seen,
        }
    }

    #[inline(always)]
    fn soldier(&self, square: u32) -> &SoldierRoutes {
        &self.soldiers[slot(square)]
    }

    #[inline(always)]
    fn seen(&self, cpu: Cpu, soldier: &SoldierRoutes, empty: u32) -> u32 {
        self.seen[soldier.offset + cpu.extract(empty.into(), soldier.lines.into()) as usize] & empty
    }

    /// Calls `visit(to, neutron squares)` for each move of the soldier on `from`.
    #[inline(always)]
    pub fn soldier_moves(&self, cpu: Cpu, from: u32, empty: u32, mut visit: impl FnMut(u32, u32)) {
        let soldier: &SoldierRoutes = self.soldier(from);
        for to in (self.seen(cpu, soldier, empty) & soldier.may_reach).squares() {
            visit(to, soldier.routes[slot(to)].neutrons(empty));
        }
    }

    /// Calls `visit(from, neutron squares)` for each move that could have brought a soldier to `to`.
    #[inline(always)]
    pub fn soldier_origins(&self, cpu: Cpu, to: u32, empty: u32, mut visit: impl FnMut(u32, u32)) {
        let soldier: &SoldierRoutes = self.soldier(to);
        for from in (self.seen(cpu, soldier, empty) & soldier.may_come_from).squares() {
            visit(from, self.soldier(from).routes[slot(to)].neutrons(empty));
        }
    }

    /// For each cell, the neutron squares that are not a win by going straight to the goal.
    #[inline(always)]
    pub fn open_at_first(&self, empty: &[u32]) -> Vec<u32> {
        let mut open: Vec<u32> = self.scoring(MOVER, empty);
        for (cell, empty) in open.iter_mut().zip(empty) {
            *cell = empty & self.middle & !*cell;
        }
        open
    }

    /// For each cell, the neutron squares from which it goes straight to the goal of `player`.
    #[inline(always)]
    pub fn scoring(&self, player: Player, empty: &[u32]) -> Vec<u32> {
        let goals: Vec<u32> = empty
            .iter()
            .map(|empty| empty & self.board.goal[player.index()])
            .collect();
        self.neutron_moves::<BACKWARDS>(&goals, empty)
    }

    /// For each cell, where the neutron stops from `sets`; or, going `BACK`, from where it stops in `sets`.
    #[inline(always)]
    pub fn neutron_moves<const BACK: bool>(&self, sets: &[u32], empty: &[u32]) -> Vec<u32> {
        // A mask, so that stepping and sliding run the same instructions.
        let slides: u32 = if self.board.config.neutron_reach == MoveLength::Slide {
            !0
        } else {
            0
        };
        let mut found: Vec<u32> = vec![0; sets.len()];
        for direction in (0..8).filter(|&direction| self.board.onward[direction] != 0) {
            let ahead = self.shifter(direction);
            let behind = self.shifter(direction ^ 1);
            let entered: u32 = self.board.onward[direction ^ 1];
            let left: u32 = self.board.onward[direction];
            for ((found, &set), &empty) in found.iter_mut().zip(sets).zip(empty) {
                // A slide ends where there is no empty square to go on to.
                let ends: u32 = if BACK {
                    !(ahead(empty, 1) & entered & slides)
                } else {
                    !(behind(empty, 1) & left & slides)
                };
                let mut open: u32 = empty & entered;
                let mut reached: u32 = ahead(if BACK { set & ends } else { set }, 1) & open;
                open &= slides;
                for distance in [1, 2, 4] {
                    reached |= ahead(reached, distance) & open;
                    open &= ahead(open, distance);
                }
                *found |= if BACK { reached } else { reached & ends };
            }
        }

        if self.board.config.skips_trapped {
            for ((found, &set), &empty) in found.iter_mut().zip(sets).zip(empty) {
                *found |= set & !self.board.around(empty);
            }
        }
        for found in &mut found {
            *found &= self.middle;
        }
        found
    }

    /// Moves a set some steps in a direction, with no regard for edges.
    #[inline(always)]
    fn shifter(&self, direction: usize) -> impl Fn(u32, u32) -> u32 + Copy {
        let stride: u32 = self.board.stride[direction];
        let up: u32 = if rises(direction) { stride } else { 0 };
        let down: u32 = if rises(direction) { 0 } else { stride };
        move |set, steps| set << (up * steps).min(LAST_SQUARE) >> (down * steps).min(LAST_SQUARE)
    }
}

/// The index of a set of one square. The mask spares a bounds check.
#[inline(always)]
fn slot(square: u32) -> usize {
    (square.first() & LAST_SQUARE) as usize
}

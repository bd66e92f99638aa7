//! Moves of the mover, for every square of the neutron at once.
//!
//! `empty` is always the squares without a soldier or a wall. The neutron's moves are written as
//! loops over many cells with no branch, which the compiler turns into vector instructions.

use super::index::spread;
use crate::board::{SlidingBoard, slide};
use crate::config::Reach;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, accelerated};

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

#[derive(Clone, Default)]
struct SoldierRoutes {
    /// The squares that can block it.
    lines: u32,
    /// Where its entries of `Moves::seen` begin.
    offset: usize,
    may_reach: u32,
    may_come_from: u32,
    routes: [Route; 32],
}

pub(super) struct MoveTables {
    pub board: SlidingBoard<u32>,
    pub middle: u32,
    soldiers: [SoldierRoutes; 32],
    /// The squares that a soldier sees, by which of its `lines` are empty.
    seen: Vec<u32>,
}

impl MoveTables {
    pub fn new(board: &SlidingBoard<u32>) -> MoveTables {
        let (mut soldiers, mut seen): ([SoldierRoutes; 32], Vec<u32>) = Default::default();
        for from in board.all.squares() {
            let (rays, soldier) = (board.at(from).soldier_rays, &mut soldiers[from.first() as usize]);
            for (direction, &ray) in rays.iter().enumerate() {
                soldier.lines |= ray & board.shift(ray, direction ^ 1);
                for to in ray.squares() {
                    let beyond = if board.config.soldier_reach == Reach::Slide {
                        board.shift(to, direction)
                    } else {
                        0
                    };
                    soldier.routes[to.first() as usize] = Route {
                        path: from | slide(ray, direction, to).0 | to,
                        beyond,
                    };
                }
            }
            soldier.may_reach = !board.at(from).banned[0];
            soldier.may_come_from = board
                .all
                .squares()
                .filter(|&at| !board.at(at).banned[0].meets(from))
                .sum();
            soldier.offset = seen.len();
            seen.extend((0..1 << soldier.lines.count()).map(|packed| {
                let taken = accelerated(|cpu| spread(cpu, !packed, soldier.lines));
                (0..8).fold(0, |set, direction| set | slide(rays[direction], direction, taken).0)
            }));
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
        &self.soldiers[square.first() as usize & 31]
    }

    #[inline(always)]
    fn seen(&self, cpu: Cpu, soldier: &SoldierRoutes, empty: u32) -> u32 {
        self.seen[soldier.offset + cpu.extract(empty.into(), soldier.lines.into()) as usize] & empty
    }

    /// Calls `visit(to, neutron squares)` for each move of the soldier on `from`.
    #[inline(always)]
    pub fn soldier_moves(&self, cpu: Cpu, from: u32, empty: u32, mut visit: impl FnMut(u32, u32)) {
        let soldier = self.soldier(from);
        for to in (self.seen(cpu, soldier, empty) & soldier.may_reach).squares() {
            visit(to, soldier.routes[to.first() as usize & 31].neutrons(empty));
        }
    }

    /// Calls `visit(from, neutron squares)` for each move that could have brought a soldier to `to`.
    #[inline(always)]
    pub fn soldier_origins(&self, cpu: Cpu, to: u32, empty: u32, mut visit: impl FnMut(u32, u32)) {
        let soldier = self.soldier(to);
        for from in (self.seen(cpu, soldier, empty) & soldier.may_come_from).squares() {
            visit(
                from,
                self.soldier(from).routes[to.first() as usize & 31].neutrons(empty),
            );
        }
    }

    /// For each cell, the neutron squares that are not a win by going straight to the goal.
    #[inline(always)]
    pub fn open_at_first(&self, empty: &[u32]) -> Vec<u32> {
        let mut open = self.scoring(0, empty);
        open.iter_mut()
            .zip(empty)
            .for_each(|(cell, empty)| *cell = empty & self.middle & !*cell);
        open
    }

    /// For each cell, the neutron squares from which it goes straight to the goal of `player`.
    #[inline(always)]
    pub fn scoring(&self, player: usize, empty: &[u32]) -> Vec<u32> {
        let goals: Vec<u32> = empty.iter().map(|empty| empty & self.board.goal[player]).collect();
        self.neutron_moves::<true>(&goals, empty)
    }

    /// For each cell, where the neutron stops from `sets`; or, going `BACK`, from where it stops in `sets`.
    #[inline(always)]
    pub fn neutron_moves<const BACK: bool>(&self, sets: &[u32], empty: &[u32]) -> Vec<u32> {
        let slides = if self.board.config.neutron_reach == Reach::Slide {
            !0
        } else {
            0
        };
        let mut found = vec![0; sets.len()];
        for direction in (0..8).filter(|&direction| self.board.onward[direction] != 0) {
            let (ahead, behind) = (self.shifter(direction), self.shifter(direction ^ 1));
            let (entered, left) = (self.board.onward[direction ^ 1], self.board.onward[direction]);
            for ((found, &set), &empty) in found.iter_mut().zip(sets).zip(empty) {
                // A slide ends where there is no empty square to go on to.
                let ends = if BACK {
                    !(ahead(empty, 1) & entered & slides)
                } else {
                    !(behind(empty, 1) & left & slides)
                };
                let mut open = empty & entered;
                let mut reached = ahead(if BACK { set & ends } else { set }, 1) & open;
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
        found.iter_mut().for_each(|found| *found &= self.middle);
        found
    }

    /// Moves a set some steps in a direction, with no regard for edges.
    #[inline(always)]
    fn shifter(&self, direction: usize) -> impl Fn(u32, u32) -> u32 + Copy {
        let stride = self.board.stride[direction];
        let (up, down) = if direction.is_multiple_of(2) {
            (stride, 0)
        } else {
            (0, stride)
        };
        move |set, steps| set << (up * steps).min(31) >> (down * steps).min(31)
    }
}

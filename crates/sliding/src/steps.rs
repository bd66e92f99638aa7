//! The rules themselves: where pieces go, and when the game ends.

use crate::board::{SlideFan, SlidingBoard};
use crate::config::{Ban, MoveLength};
use crate::position::{BitPosition, SOLDIER_DUE};
use tablas_bits::Bits;
use tablas_plugin::{Player, Status, Step};

/// Indices into the description's endings.
pub(crate) const NEUTRON_HOME: u8 = 0;
const NEUTRON_TRAPPED: u8 = 1;
pub(crate) const SOLDIERS_BLOCKED: u8 = 2;

/// A piece's move between two squares, which is what a step is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PieceMove {
    pub from: u32,
    pub to: u32,
}

impl PieceMove {
    /// A step's code has a byte for each square.
    const SQUARE_BITS: u32 = u8::BITS;

    /// The move between two sets of one square.
    #[inline(always)]
    pub fn between<B: Bits>(from: B, to: B) -> PieceMove {
        PieceMove {
            from: from.first(),
            to: to.first(),
        }
    }

    #[inline(always)]
    pub fn of(Step(code): Step) -> PieceMove {
        PieceMove {
            from: code >> PieceMove::SQUARE_BITS,
            to: (code as u8).into(),
        }
    }

    #[inline(always)]
    pub fn step(self) -> Step {
        Step(self.from << PieceMove::SQUARE_BITS | self.to)
    }
}

impl<B: Bits> SlidingBoard<B> {
    #[inline(always)]
    pub fn neutron_stops(&self, neutron: B, taken: B) -> B {
        let ends: [B; 8] = self.slides(&self.at(neutron).neutron_rays, taken).ends;
        ends.into_iter().fold(B::NONE, |stops, stop| stops | stop)
    }

    /// Where a soldier could stop if no rank were banned.
    #[inline(always)]
    pub fn soldier_reach(&self, soldier: B, taken: B) -> B {
        let SlideFan { paths, ends } = self.slides(&self.at(soldier).soldier_rays, taken);
        let reached: [B; 8] = if self.config.soldier_reach == MoveLength::AnyDistance {
            paths
        } else {
            ends
        };
        reached.into_iter().fold(B::NONE, |all, squares| all | squares)
    }

    #[inline(always)]
    pub fn soldier_stops(&self, soldier: B, owner: Player, taken: B) -> B {
        self.soldier_reach(soldier, taken) & !self.at(soldier).banned[owner.index()]
    }

    /// Whether the mover has a soldier move with the neutron on `neutron`.
    #[inline(always)]
    pub fn soldiers_can_move(&self, position: &BitPosition<B>, neutron: B) -> bool {
        let taken: B = position.obstacles() | neutron;
        for soldier in position.mine.squares() {
            let stops: B = match self.config.ban {
                Ban::None => self.at(soldier).neighbours & !taken,
                _ => self.soldier_stops(soldier, position.mover, taken),
            };
            if stops.any() {
                return true;
            }
        }
        false
    }

    /// Whether the next step, if the game goes on, is the neutron's.
    #[inline(always)]
    pub fn neutron_moves(&self, position: &BitPosition<B>) -> bool {
        !position.soldier_due && self.at(position.neutron).neighbours.meets(!position.obstacles())
    }

    /// Where the neutron can stand when the soldier moves, or the game ends: its stops, or else where it is.
    #[inline(always)]
    pub fn neutron_choices(&self, position: &BitPosition<B>) -> B {
        let stops: B = self.neutron_stops(position.neutron, position.obstacles());
        if stops.any() && !position.soldier_due {
            stops
        } else {
            position.neutron
        }
    }

    #[inline(always)]
    pub fn status_of(&self, position: &BitPosition<B>) -> Status {
        let mover: Player = position.mover;
        if position.neutron.meets(self.homes) {
            Status::won(self.winner_at(position.neutron), NEUTRON_HOME)
        } else if self.neutron_moves(position) {
            Status::turn_of(mover)
        } else if !position.soldier_due && !self.config.skips_trapped {
            Status::won(mover.other(), NEUTRON_TRAPPED)
        } else if self.soldiers_can_move(position, position.neutron) {
            Status::Playing {
                mover,
                phase: SOLDIER_DUE,
            }
        } else {
            Status::won(mover.other(), SOLDIERS_BLOCKED)
        }
    }

    /// Calls `visit` for each step of a game that is not over.
    pub fn each_step(&self, position: &BitPosition<B>, mut visit: impl FnMut(PieceMove)) {
        let taken: B = position.obstacles() | position.neutron;
        if self.neutron_moves(position) {
            for to in self.neutron_stops(position.neutron, taken).squares() {
                visit(PieceMove::between(position.neutron, to));
            }
        } else {
            for from in position.mine.squares() {
                for to in self.soldier_stops(from, position.mover, taken).squares() {
                    visit(PieceMove::between(from, to));
                }
            }
        }
    }

    pub fn is_legal(&self, position: &BitPosition<B>, wanted: PieceMove) -> bool {
        let mut found: bool = false;
        self.each_step(position, |legal| found |= legal == wanted);
        found
    }

    pub fn after(&self, position: &BitPosition<B>, step: PieceMove) -> BitPosition<B> {
        let from = B::at(step.from);
        let to = B::at(step.to);
        if from != position.neutron {
            position.passed(position.neutron, position.mine ^ from ^ to)
        } else if to.meets(self.homes) {
            position.passed(to, position.mine)
        } else {
            position.with_neutron_moved(to)
        }
    }
}

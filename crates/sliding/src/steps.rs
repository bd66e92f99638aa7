//! The rules themselves: where pieces go, and when the game ends.

use crate::board::SlidingBoard;
use crate::config::{Ban, Reach};
use crate::position::{BitPosition, SOLDIER_DUE};
use tablas_bits::Bits;
use tablas_plugin::{Player, Status, Step};

/// Indices into the description's endings.
pub(crate) const NEUTRON_HOME: u8 = 0;
const NEUTRON_TRAPPED: u8 = 1;
pub(crate) const SOLDIERS_BLOCKED: u8 = 2;

pub(crate) fn encode(from: u32, to: u32) -> Step {
    Step(from << 8 | to)
}

pub(crate) fn decode(step: Step) -> (u32, u32) {
    (step.0 >> 8, step.0 & 255)
}

impl<B: Bits> SlidingBoard<B> {
    #[inline(always)]
    pub fn neutron_stops(&self, neutron: B, taken: B) -> B {
        self.slides(&self.at(neutron).neutron_rays, taken)
            .1
            .into_iter()
            .fold(B::NONE, |stops, stop| stops | stop)
    }

    /// Where a soldier could stop if no rank were banned.
    #[inline(always)]
    pub fn soldier_reach(&self, soldier: B, taken: B) -> B {
        let (paths, ends) = self.slides(&self.at(soldier).soldier_rays, taken);
        let reached = if self.config.soldier_reach == Reach::AnyDistance {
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
        let taken = position.obstacles() | neutron;
        for soldier in position.mine.squares() {
            let stops = match self.config.ban {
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
        let stops = self.neutron_stops(position.neutron, position.obstacles());
        if stops.any() && !position.soldier_due {
            stops
        } else {
            position.neutron
        }
    }

    #[inline(always)]
    pub fn status_of(&self, position: &BitPosition<B>) -> Status {
        let mover = position.mover;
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

    /// Calls `visit(from, to)` for each step of a game that is not over.
    pub fn each_step(&self, position: &BitPosition<B>, mut visit: impl FnMut(B, B)) {
        let taken = position.obstacles() | position.neutron;
        if self.neutron_moves(position) {
            self.neutron_stops(position.neutron, taken)
                .squares()
                .for_each(|to| visit(position.neutron, to));
        } else {
            for from in position.mine.squares() {
                self.soldier_stops(from, position.mover, taken)
                    .squares()
                    .for_each(|to| visit(from, to));
            }
        }
    }

    pub fn after(&self, position: &BitPosition<B>, step: Step) -> BitPosition<B> {
        let (from, to) = decode(step);
        let (from, to) = (B::at(from), B::at(to));
        if from != position.neutron {
            position.passed(position.neutron, position.mine ^ from ^ to)
        } else if to.meets(self.homes) {
            position.passed(to, position.mine)
        } else {
            BitPosition {
                neutron: to,
                soldier_due: true,
                ..*position
            }
        }
    }
}

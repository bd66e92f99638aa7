//! A quick way to see that a player has a turn that does not lose on the spot.
//!
//! Searches ask that of every reply to every turn, and the answer is nearly always yes. In Neutron it is enough that the
//! neutron has an empty neighbour on a line that misses the opponent's goal, and that some soldier has room.

use super::goal_checks::GoalCheck;
use super::goals::{GoalTest, Umpire};
use super::plan::StepPlan;
use super::position::{GridPosition, KindCode};
use super::sure_step::SureStep;
use super::way::CompiledWay;
use crate::geometry::Geometry;
use tablas_bits::Bits;
use tablas_plugin::{Player, Status};

pub(super) enum SafeTurn<B> {
    /// No turn of this player's can lose.
    Always,
    /// A turn is safe if it begins with `first`, and can then be finished by `second`.
    Given {
        first: SureStep<B>,
        /// Nothing, if the player cannot lose for want of a second step.
        second: Option<SureStep<B>>,
    },
    /// Only playing the turns will tell.
    Unknown,
}

/// What a [`SafeTurn`] is worked out from.
pub(super) struct SafetyAnalyst<'a, B> {
    pub geometry: &'a Geometry,
    pub ways: &'a [CompiledWay<B>],
    pub plans: &'a [Vec<StepPlan<B>>; 2],
    pub goals: &'a Umpire<B>,
}

impl<B: Bits> SafetyAnalyst<'_, B> {
    pub fn safe_turn(&self, player: Player) -> SafeTurn<B> {
        let is_loss = |status: Option<Status>| status.and_then(Status::winner) == Some(player.other());
        let skips: bool = self.plans.iter().flatten().any(|plan| plan.if_stuck.is_none());
        let opponent_wins_if_stuck: bool = is_loss(self.plans[player.other().index()][0].if_stuck);
        let [first, later @ ..] = &self.plans[player.index()][..] else {
            return SafeTurn::Unknown;
        };
        if skips || opponent_wins_if_stuck || later.len() > 1 || !later.iter().all(|plan| self.is_harmless(plan)) {
            return SafeTurn::Unknown;
        }

        let needed: Option<&StepPlan<B>> = later.first().filter(|plan| is_loss(plan.if_stuck));
        if needed.is_none() && self.is_harmless(first) {
            return SafeTurn::Always;
        }
        self.given(first, needed).unwrap_or(SafeTurn::Unknown)
    }

    fn given(&self, first: &StepPlan<B>, needed: Option<&StepPlan<B>>) -> Option<SafeTurn<B>> {
        if !first.compulsory.is_empty() || !self.ways_of(first).all(|way| way.is_quiet) {
            return None;
        }
        // A count of pieces on some cells can only grow by a step that ends there.
        let mut perilous: B = B::NONE;
        for test in self.perils_of(first) {
            let GoalCheck::AtLeast(_) = test.check else { return None };
            perilous |= test.chosen.on;
        }

        let avoiding = |way: &CompiledWay<B>| SureStep::avoiding(way, perilous, self.geometry);
        let sure: SureStep<B> = self.ways_of(first).find_map(avoiding)?;
        let second: Option<SureStep<B>> = match needed {
            Some(plan) => {
                let stays_put = |second: &SureStep<B>| !self.ways_of(first).any(|way| second.moves(way.code));
                Some(plan.sure_step.clone().filter(stays_put)?)
            }
            None => None,
        };
        Some(SafeTurn::Given { first: sure, second })
    }

    fn ways_of(&self, plan: &StepPlan<B>) -> impl Iterator<Item = &CompiledWay<B>> {
        plan.offered.iter().map(|&index| &self.ways[index])
    }

    /// The tests by which a step of `plan` may lose the game for its own player.
    fn perils_of(&self, plan: &StepPlan<B>) -> impl Iterator<Item = &GoalTest<B>> {
        self.ways_of(plan).flat_map(|way| {
            let watched = way.watched.iter().map(|&index| &self.goals.tests()[index]);
            watched.filter(|test| test.winner() == Some(way.player.other()))
        })
    }

    fn is_harmless(&self, plan: &StepPlan<B>) -> bool {
        self.perils_of(plan).next().is_none()
    }
}

impl<B: Bits> SafeTurn<B> {
    /// Whether the player, who is to begin a turn, surely has one.
    #[inline(always)]
    pub fn is_there(&self, at: &GridPosition<B>) -> bool {
        self.has_cells_to_spare(at, 0)
    }

    /// Whether the player surely has one after any step that only brings a piece of `kind` to an empty cell.
    #[inline(always)]
    pub fn outlasts(&self, at: &GridPosition<B>, kind: KindCode) -> bool {
        if let SafeTurn::Given { first, second } = self
            && (first.moves(kind) || second.as_ref().is_some_and(|second| second.moves(kind)))
        {
            return false;
        }
        self.has_cells_to_spare(at, 1)
    }

    /// Whether there is one even if so many empty cells are filled first.
    #[inline(always)]
    fn has_cells_to_spare(&self, at: &GridPosition<B>, filled: u32) -> bool {
        match self {
            SafeTurn::Always => true,
            SafeTurn::Unknown => false,
            SafeTurn::Given { first, second } => {
                // The first step fills one more.
                let can_follow = |second: &SureStep<B>| second.has_more_ends_than(at, filled + 1);
                first.has_more_ends_than(at, filled) && second.as_ref().is_none_or(can_follow)
            }
        }
    }
}

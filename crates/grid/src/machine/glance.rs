//! What the next turn decides: whether the mover can win at once, or is bound to lose.

use super::Machine;
use super::position::GridPosition;
use super::safe_turn::SafeTurn;
use super::step::{PieceAction, StepGroup};
use super::turns::{EarlyStop, TurnVisitor, USUAL_GROUPS};
use super::way::CompiledWay;
use std::ops::ControlFlow;
use tablas_bits::Bits;
use tablas_plugin::{Glance, Player};

/// Stops at the first turn that wins, at once or by the opponent's forced reply.
struct WinSeeker<'a, B> {
    machine: &'a Machine<B>,
    mover: Player,
    safe_reply: &'a SafeTurn<B>,
    /// Whether every turn so far loses on the spot.
    all_lose: &'a mut bool,
}

impl<B: Bits> TurnVisitor<B> for WinSeeker<'_, B> {
    #[inline(always)]
    fn visit(&mut self, after: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> ControlFlow<()> {
        *self.all_lose &= after.status().winner() == Some(self.mover.other());
        let wins: bool = match after.status().mover() {
            None => after.status().winner() == Some(self.mover),
            Some(_) => !self.safe_reply.is_there(after) && self.machine.loses_on_the_spot(after, room),
        };
        if wins {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    #[inline(always)]
    fn visit_group(
        &mut self,
        nearly: &GridPosition<B>,
        way: &CompiledWay<B>,
        group: StepGroup<B>,
        room: &mut Vec<StepGroup<B>>,
    ) -> ControlFlow<()> {
        *self.all_lose &= !group.ends.any();
        if self.safe_reply.outlasts(nearly, way.code) {
            return ControlFlow::Continue(());
        }
        for end in group.ends.indices() {
            let mut after: GridPosition<B> = *nearly;
            after.toggle(way.code, way.path(PieceAction::of(group.step_to(end))));
            self.visit(&after, room)?;
        }
        ControlFlow::Continue(())
    }
}

impl<B: Bits> Machine<B> {
    /// Past a limit nothing is claimed, and listing the turns will say why.
    pub(super) fn glance_at(&self, at: &GridPosition<B>) -> Glance {
        let mut all_lose: bool = true;
        let mut room: Vec<StepGroup<B>> = Vec::with_capacity(USUAL_GROUPS);
        let seeker = WinSeeker {
            machine: self,
            mover: at.mover,
            safe_reply: &self.safe_turns[at.mover.other().index()],
            all_lose: &mut all_lose,
        };
        match self.walk_turns(at, &mut room, seeker) {
            ControlFlow::Break(EarlyStop::Asked) => Glance::WinInOne,
            ControlFlow::Continue(()) if all_lose => Glance::LossOnTheSpot,
            _ => Glance::Open,
        }
    }

    #[inline(never)]
    fn loses_on_the_spot(&self, at: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> bool {
        let winner: Option<Player> = Some(at.mover.other());
        let flow: ControlFlow<EarlyStop> = self.each_turn(at, room, &mut |after, _| match after.status().winner() {
            same if same == winner => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        flow.is_continue()
    }
}

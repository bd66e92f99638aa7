//! Going through whole turns: to list them, to count them, and to see what the next one decides.

use super::Machine;
use super::flow::BareProbe;
use super::position::GridPosition;
use super::referee::Overflow;
use super::step::{PASS, PieceAction, StepGroup};
use crate::limits::MOST_TURNS;
use crate::rulebook::Duty;
use std::ops::ControlFlow;
use tablas_bits::Bits;
use tablas_plugin::{Glance, LONGEST_TURN, Player, Turns, accelerated};

/// Room for the groups of most turns, so that the list seldom grows.
pub(super) const USUAL_GROUPS: usize = 32;

/// Why a visit of turns ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EarlyStop {
    /// The visitor had seen enough.
    Asked,
    Past(Overflow),
}

/// Takes the position after each whole turn, and may use the end of the list as room to work in.
pub(super) trait TurnVisitor<B> {
    fn visit(&mut self, after: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> ControlFlow<()>;
}

/// Any closure, behind a pointer, so that the code that goes through turns is made only once for all of them.
type AnyVisitor<'a, B> = &'a mut dyn FnMut(&GridPosition<B>, &mut Vec<StepGroup<B>>) -> ControlFlow<()>;

impl<B> TurnVisitor<B> for AnyVisitor<'_, B> {
    #[inline(always)]
    fn visit(&mut self, after: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> ControlFlow<()> {
        self(after, room)
    }
}

/// Writes each turn into the host's list.
struct TurnWriter<'a, 'b, B> {
    machine: &'a Machine<B>,
    out: &'a mut Turns<'b>,
}

impl<B: Bits> TurnVisitor<B> for TurnWriter<'_, '_, B> {
    #[inline(always)]
    fn visit(&mut self, after: &GridPosition<B>, _: &mut Vec<StepGroup<B>>) -> ControlFlow<()> {
        let layout = &self.machine.layout;
        self.out.push_with(
            after.status(),
            layout.words::<B>(),
            #[inline(always)]
            |state| layout.store(after, state),
        );
        ControlFlow::Continue(())
    }
}

/// One visit of the turns from a position.
struct TurnWalk<'a, B, V> {
    machine: &'a Machine<B>,
    /// The steps of each level of the walk, one level after another.
    groups: &'a mut Vec<StepGroup<B>>,
    visitor: V,
    visited: usize,
}

impl<B: Bits, V: TurnVisitor<B>> TurnWalk<'_, B, V> {
    /// Visits every way to finish the turn that has come to `at` by so many steps.
    #[inline(never)]
    fn finish(&mut self, at: &GridPosition<B>, taken: usize) -> ControlFlow<EarlyStop> {
        if taken == LONGEST_TURN {
            return ControlFlow::Break(EarlyStop::Past(Overflow::Steps));
        }
        let first: usize = self.groups.len();
        let flow: ControlFlow<EarlyStop> = match self.machine.duty(at) {
            None => ControlFlow::Continue(()),
            Some(Duty::Pass) => {
                let mut after: GridPosition<B> = *at;
                self.machine.take(&mut after, PASS, self.groups);
                self.visit(&after)
            }
            Some(duty @ (Duty::Step(due) | Duty::Chain(due))) => {
                self.machine.list_due(at, duty, self.groups);
                accelerated(
                    #[inline(always)]
                    |_| self.take_each(at, due, first, taken),
                )
            }
        };
        self.groups.truncate(first);
        if flow.is_continue() && self.visited > MOST_TURNS {
            return ControlFlow::Break(EarlyStop::Past(Overflow::Turns));
        }
        flow
    }

    /// Takes each step of the groups from `first` on.
    #[inline(always)]
    fn take_each(&mut self, at: &GridPosition<B>, due: usize, first: usize, taken: usize) -> ControlFlow<EarlyStop> {
        for index in first..self.groups.len() {
            let group: StepGroup<B> = self.groups[index];
            for end in group.ends.indices() {
                let mut after: GridPosition<B> = *at;
                let action = PieceAction::of(group.step_to(end));
                self.machine.act(&mut after, due, action, &mut BareProbe(self.groups));
                if after.status().mover() == Some(at.mover) {
                    self.finish(&after, taken + 1)?;
                } else {
                    self.visit(&after)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn visit(&mut self, after: &GridPosition<B>) -> ControlFlow<EarlyStop> {
        self.visited += 1;
        self.visitor.visit(after, self.groups).map_break(|()| EarlyStop::Asked)
    }
}

impl<B: Bits> Machine<B> {
    fn walk_turns<V: TurnVisitor<B>>(
        &self,
        at: &GridPosition<B>,
        room: &mut Vec<StepGroup<B>>,
        visitor: V,
    ) -> ControlFlow<EarlyStop> {
        let mut walk = TurnWalk {
            machine: self,
            groups: room,
            visitor,
            visited: 0,
        };
        walk.finish(at, 0)
    }

    /// Hands `visitor` the position after each whole turn.
    pub(super) fn each_turn(
        &self,
        at: &GridPosition<B>,
        room: &mut Vec<StepGroup<B>>,
        visitor: AnyVisitor<'_, B>,
    ) -> ControlFlow<EarlyStop> {
        self.walk_turns(at, room, visitor)
    }

    pub(super) fn list_turns(&self, at: &GridPosition<B>, out: &mut Turns<'_>) {
        let writer = TurnWriter { machine: self, out };
        if self
            .walk_turns(at, &mut Vec::with_capacity(USUAL_GROUPS), writer)
            .is_break()
        {
            out.give_up();
        }
    }

    pub(super) fn check_turns(&self, at: &GridPosition<B>, most: usize) -> Result<(), Overflow> {
        let mut count: usize = 0;
        let flow: ControlFlow<EarlyStop> = self.each_turn(at, &mut Vec::new(), &mut |_, _| {
            count += 1;
            if count > most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        match flow {
            ControlFlow::Break(EarlyStop::Past(overflow)) => Err(overflow),
            ControlFlow::Break(EarlyStop::Asked) => Err(Overflow::Turns),
            ControlFlow::Continue(()) => Ok(()),
        }
    }

    /// What the mover's next turn decides. Past a limit nothing is claimed, and listing the turns will say why.
    pub(super) fn glance_at(&self, at: &GridPosition<B>) -> Glance {
        let mover: Player = at.mover;
        let mut all_lose: bool = true;
        let mut room: Vec<StepGroup<B>> = Vec::with_capacity(USUAL_GROUPS);
        let flow: ControlFlow<EarlyStop> = self.each_turn(at, &mut room, &mut |after, room| {
            all_lose &= after.status().winner() == Some(mover.other());
            let wins: bool = match after.status().mover() {
                None => after.status().winner() == Some(mover),
                Some(_) => self.loses_on_the_spot(after, room),
            };
            if wins {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        match flow {
            ControlFlow::Break(EarlyStop::Asked) => Glance::WinInOne,
            ControlFlow::Continue(()) if all_lose => Glance::LossOnTheSpot,
            _ => Glance::Open,
        }
    }

    fn loses_on_the_spot(&self, at: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> bool {
        let winner: Option<Player> = Some(at.mover.other());
        let flow: ControlFlow<EarlyStop> = self.each_turn(at, room, &mut |after, _| match after.status().winner() {
            same if same == winner => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        flow.is_continue()
    }
}

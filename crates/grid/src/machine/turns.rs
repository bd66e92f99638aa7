//! Going through whole turns: to list them, to count them, or to show each to a visitor.

use super::Machine;
use super::flow::BareProbe;
use super::position::{GridPosition, NOWHERE, StateLayout};
use super::referee::Overflow;
use super::step::{PASS, PieceAction, StepGroup};
use super::sure_step::SureStep;
use super::way::CompiledWay;
use crate::limits::MOST_TURNS;
use crate::rulebook::Duty;
use std::ops::ControlFlow;
use tablas_bits::Bits;
use tablas_plugin::{LONGEST_TURN, Player, Status, Turns, accelerated};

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
pub(super) trait TurnVisitor<B: Bits> {
    fn visit(&mut self, after: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> ControlFlow<()>;

    /// The same for each of a group of steps that do nothing to `nearly` but bring their piece to its cell.
    #[inline(always)]
    fn visit_group(
        &mut self,
        nearly: &GridPosition<B>,
        way: &CompiledWay<B>,
        group: StepGroup<B>,
        room: &mut Vec<StepGroup<B>>,
    ) -> ControlFlow<()> {
        for end in group.ends.indices() {
            let mut after: GridPosition<B> = *nearly;
            after.toggle(way.code, way.path(PieceAction::of(group.step_to(end))));
            self.visit(&after, room)?;
        }
        ControlFlow::Continue(())
    }
}

/// Any closure, behind a pointer, so that the code that goes through turns is made only once for all of them.
type AnyVisitor<'a, B> = &'a mut dyn FnMut(&GridPosition<B>, &mut Vec<StepGroup<B>>) -> ControlFlow<()>;

impl<B: Bits> TurnVisitor<B> for AnyVisitor<'_, B> {
    #[inline(always)]
    fn visit(&mut self, after: &GridPosition<B>, room: &mut Vec<StepGroup<B>>) -> ControlFlow<()> {
        self(after, room)
    }
}

/// Writes each turn into the host's list, for a game without planes, whose states have a length that is known as this is compiled.
struct TurnWriter<'a, 'b>(&'a mut Turns<'b>);

impl TurnWriter<'_, '_> {
    #[inline(always)]
    fn write<B: Bits>(&mut self, sides: [B; 3], rest: &GridPosition<B>) {
        self.0.push_with(
            rest.status(),
            StateLayout::plain_words::<B>(),
            #[inline(always)]
            |state| StateLayout::store_plain(sides, rest.open, rest.turn_word(), state),
        );
    }
}

impl<B: Bits> TurnVisitor<B> for TurnWriter<'_, '_> {
    #[inline(always)]
    fn visit(&mut self, after: &GridPosition<B>, _: &mut Vec<StepGroup<B>>) -> ControlFlow<()> {
        self.write(after.sides, after);
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn visit_group(
        &mut self,
        nearly: &GridPosition<B>,
        way: &CompiledWay<B>,
        group: StepGroup<B>,
        _: &mut Vec<StepGroup<B>>,
    ) -> ControlFlow<()> {
        for end in group.ends.indices() {
            let path: B = way.path(PieceAction::of(group.step_to(end)));
            let toggled = |side: usize| nearly.sides[side] ^ path & way.side_masks[side];
            self.write([toggled(0), toggled(1), toggled(2)], nearly);
        }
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
        let machine: &Machine<B> = self.machine;
        let opponent: Player = at.mover.other();
        let is_last: bool = due + 1 == machine.plans[0].len();
        let reply: Option<&SureStep<B>> = machine.plans[opponent.index()][0]
            .sure_step
            .as_ref()
            .filter(|_| is_last);
        let replies: B = reply.map_or(B::NONE, |reply| reply.ends(at));

        let mut handed_over: GridPosition<B> = *at;
        handed_over.mover = opponent;
        handed_over.phase = 0;
        handed_over.focus = NOWHERE;
        handed_over.set_status(Status::turn_of(opponent));

        for index in first..self.groups.len() {
            let mut group: StepGroup<B> = self.groups[index];
            let way: &CompiledWay<B> = &machine.ways[group.way()];

            // Most last steps only move a piece, can end nothing, and leave the opponent a step. They need no more thought.
            let is_uneventful: bool = way.is_quiet && way.watched.is_empty();
            if is_uneventful && replies.any() && reply.is_some_and(|reply| !reply.moves(way.code)) {
                let blocking: B = if replies.several() { B::NONE } else { replies };
                let mut sure: StepGroup<B> = group;
                sure.ends &= !blocking;
                self.visited += sure.ends.count() as usize;
                let flow: ControlFlow<()> = self.visitor.visit_group(&handed_over, way, sure, self.groups);
                flow.map_break(|()| EarlyStop::Asked)?;
                group.ends &= blocking;
            }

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
    pub(super) fn walk_turns<V: TurnVisitor<B>>(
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
        let mut room: Vec<StepGroup<B>> = Vec::with_capacity(USUAL_GROUPS);
        let flow: ControlFlow<EarlyStop> = if self.layout.has_planes() {
            self.each_turn(at, &mut room, &mut |after, _| {
                out.push_with(after.status(), self.layout.words::<B>(), |state| {
                    self.layout.store(after, state)
                });
                ControlFlow::Continue(())
            })
        } else {
            self.walk_turns(at, &mut room, TurnWriter(out))
        };
        if flow.is_break() {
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
}

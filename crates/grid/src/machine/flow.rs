//! From one step to the next: endings, chains of captures, skipped steps, and the change of player.

use super::Machine;
use super::goals::GroupMemory;
use super::plan::StepPlan;
use super::position::{GridPosition, NOWHERE};
use super::step::{PASS, PieceAction, StepGroup};
use super::way::CompiledWay;
use crate::rulebook::Duty;
use tablas_bits::Bits;
use tablas_plugin::{Player, Status, Step};

/// Finds out whether a step can be taken. A playout keeps the steps that it finds on the way; others need no list.
pub(super) trait StepProbe<B> {
    fn finds_step(&mut self, machine: &Machine<B>, at: &GridPosition<B>, plan: &StepPlan<B>) -> bool;
    fn finds_chain(&mut self, machine: &Machine<B>, at: &GridPosition<B>) -> bool;
    fn memory(&mut self) -> Option<&mut GroupMemory<B>>;
}

/// A probe that keeps nothing. It borrows the end of a list as room to work in.
pub(super) struct BareProbe<'a, B>(pub &'a mut Vec<StepGroup<B>>);

impl<B: Bits> StepProbe<B> for BareProbe<'_, B> {
    #[inline(always)]
    fn finds_step(&mut self, machine: &Machine<B>, at: &GridPosition<B>, plan: &StepPlan<B>) -> bool {
        machine.has_step(at, plan, self.0)
    }

    #[inline(always)]
    fn finds_chain(&mut self, machine: &Machine<B>, at: &GridPosition<B>) -> bool {
        let length: usize = self.0.len();
        let goes_on: bool = machine.list_chain(at, self.0);
        self.0.truncate(length);
        goes_on
    }

    #[inline(always)]
    fn memory(&mut self) -> Option<&mut GroupMemory<B>> {
        None
    }
}

/// How a turn stands, as its next step is sought.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TurnSoFar {
    /// No step has been taken.
    Beginning,
    /// A step has just been taken.
    Played,
    /// A position was given in mid-turn.
    Given,
}

impl<B: Bits> Machine<B> {
    /// What is due in a game that goes on.
    #[inline(always)]
    pub(super) fn duty(&self, at: &GridPosition<B>) -> Option<Duty> {
        match at.status() {
            Status::Playing { phase, .. } => Some(self.phases.duty(phase)),
            Status::Over { .. } => None,
        }
    }

    /// Adds the steps that are due to `out`. A pass adds none.
    #[inline(always)]
    pub(super) fn list_due(&self, at: &GridPosition<B>, duty: Duty, out: &mut Vec<StepGroup<B>>) {
        match duty {
            Duty::Step(step) => {
                self.list(at, &self.plans[at.mover.index()][step], out);
            }
            Duty::Chain(_) => {
                self.list_chain(at, out);
            }
            Duty::Pass => {}
        }
    }

    /// Takes any legal step, where time does not matter.
    #[inline(never)]
    pub(super) fn take(&self, at: &mut GridPosition<B>, step: Step, room: &mut Vec<StepGroup<B>>) {
        match self.duty(at) {
            Some(Duty::Step(due) | Duty::Chain(due)) if step != PASS => {
                self.act(at, due, PieceAction::of(step), &mut BareProbe(room));
            }
            _ => {
                at.mover = at.mover.other();
                at.focus = NOWHERE;
                self.find_due(at, 0, TurnSoFar::Beginning, &mut BareProbe(room));
            }
        }
    }

    /// Takes a move or a placing of the step with the index `due`.
    #[inline(always)]
    pub(super) fn act(&self, at: &mut GridPosition<B>, due: usize, action: PieceAction, probe: &mut impl StepProbe<B>) {
        let way: &CompiledWay<B> = &self.ways[action.way];
        let impact = self.apply(at, way, action);

        let memory = probe.memory().map(|memory| (memory, action.to));
        if let Some(status) = self.goals.first_among(&way.watched, at, &self.board, memory) {
            return end_after_turn(at, at.mover, status);
        }

        at.focus = action.to;
        if way.again && impact.captures && !impact.promotes && probe.finds_chain(self, at) {
            return self.go_on_capturing(at, due);
        }
        self.find_due(at, due + 1, TurnSoFar::Played, probe);
    }

    /// Works out the status of a position that was given. Says whether that could be done: a piece that is to go on
    /// capturing must be able to.
    pub(super) fn settle(&self, at: &mut GridPosition<B>) -> bool {
        let is_mid_turn: bool = at.phase != 0;
        let last_mover: Player = if is_mid_turn { at.mover } else { at.mover.other() };
        if let Some(status) = self.goals.first_to_hold(at, last_mover, &self.board) {
            end_after_turn(at, last_mover, status);
            return true;
        }

        let mut room: Vec<StepGroup<B>> = Vec::new();
        let mut probe = BareProbe(&mut room);
        match self.phases.duty(at.phase) {
            Duty::Chain(due) => {
                self.go_on_capturing(at, due);
                return probe.finds_chain(self, at);
            }
            Duty::Step(due) if is_mid_turn => self.find_due(at, due, TurnSoFar::Given, &mut probe),
            Duty::Step(_) | Duty::Pass => {
                at.focus = NOWHERE;
                self.find_due(at, 0, TurnSoFar::Beginning, &mut probe);
            }
        }
        true
    }

    #[inline(always)]
    fn go_on_capturing(&self, at: &mut GridPosition<B>, due: usize) {
        at.phase = self.phases.phase(Duty::Chain(due));
        at.set_status(Status::Playing {
            mover: at.mover,
            phase: at.phase,
        });
    }

    /// Finds the first step from `due` on that is not skipped, in the next player's turn if need be.
    #[inline(always)]
    fn find_due(&self, at: &mut GridPosition<B>, mut due: usize, mut so_far: TurnSoFar, probe: &mut impl StepProbe<B>) {
        loop {
            if due == self.plans[0].len() {
                if so_far != TurnSoFar::Played {
                    return self.skip_the_turn(at, so_far);
                }
                at.mover = at.mover.other();
                at.focus = NOWHERE;
                so_far = TurnSoFar::Beginning;
                due = 0;
            }

            let plan: &StepPlan<B> = &self.plans[at.mover.index()][due];
            let status: Status = if probe.finds_step(self, at, plan) {
                // Equal positions must have equal words, so what makes no difference is forgotten.
                at.focus = if plan.looks_back { at.focus } else { NOWHERE };
                Status::Playing {
                    mover: at.mover,
                    phase: due as u8,
                }
            } else if let Some(over) = plan.if_stuck {
                at.focus = NOWHERE;
                over
            } else {
                due += 1;
                continue;
            };
            at.phase = if so_far == TurnSoFar::Beginning { 0 } else { due as u8 };
            return at.set_status(status);
        }
    }

    /// Every step that is left is skipped: the mover passes, unless both players would skip a whole turn.
    #[cold]
    #[inline(never)]
    fn skip_the_turn(&self, at: &mut GridPosition<B>, so_far: TurnSoFar) {
        at.focus = NOWHERE;
        if so_far == TurnSoFar::Beginning {
            at.phase = 0;
        }
        let skips_all = |mover: Player| -> bool {
            let mut seen: GridPosition<B> = *at;
            seen.mover = mover;
            let mut plans = self.plans[mover.index()].iter();
            plans.all(|plan| plan.if_stuck.is_none() && !self.list(&seen, plan, &mut Vec::new()))
        };

        let status: Status = if skips_all(at.mover.other()) && skips_all(at.mover) {
            let last_mover: Player = if at.phase == 0 { at.mover.other() } else { at.mover };
            let majority: Option<Status> = self.goals.by_majority(at, last_mover, &self.majorities);
            majority.unwrap_or(Status::Over {
                winner: None,
                ending: self.no_moves,
            })
        } else {
            Status::Playing {
                mover: at.mover,
                phase: self.phases.phase(Duty::Pass),
            }
        };
        at.set_status(status);
    }
}

/// An ending makes the steps so far a whole turn of `player`'s, and leaves the opponent to move.
#[inline(always)]
fn end_after_turn<B: Bits>(at: &mut GridPosition<B>, player: Player, status: Status) {
    at.mover = player.other();
    at.phase = 0;
    at.focus = NOWHERE;
    at.set_status(status);
}

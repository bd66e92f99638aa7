//! Random games to the end.

use super::Machine;
use super::flow::StepProbe;
use super::goals::GroupMemory;
use super::plan::StepPlan;
use super::position::GridPosition;
use super::step::{PASS, PieceAction, StepGroup};
use super::turns::USUAL_GROUPS;
use crate::rulebook::Duty;
use fastrand::Rng;
use std::hint::select_unpredictable;
use std::ops::ControlFlow;
use tablas_bits::Bits;
use tablas_plugin::{Cpu, Player, Step, accelerated};

/// A probe that keeps the steps that it finds, for the next one to be drawn from.
struct KeepingProbe<B> {
    groups: Vec<StepGroup<B>>,
    memory: GroupMemory<B>,
}

impl<B: Bits> StepProbe<B> for KeepingProbe<B> {
    #[inline(always)]
    fn finds_step(&mut self, machine: &Machine<B>, at: &GridPosition<B>, plan: &StepPlan<B>) -> bool {
        self.groups.clear();
        machine.list_inline(at, plan, &mut self.groups)
    }

    #[inline(always)]
    fn finds_chain(&mut self, machine: &Machine<B>, at: &GridPosition<B>) -> bool {
        self.groups.clear();
        machine.list_chain(at, &mut self.groups)
    }

    #[inline(always)]
    fn memory(&mut self) -> Option<&mut GroupMemory<B>> {
        Some(&mut self.memory)
    }
}

impl<B: Bits> Machine<B> {
    /// Plays random steps for at most `limit` turns, and gives the turns played.
    pub(super) fn play_steps(&self, at: &mut GridPosition<B>, seed: u64, limit: u32) -> u32 {
        accelerated(
            #[inline(always)]
            |cpu| {
                let mut rng = Rng::with_seed(seed);
                let mut probe = KeepingProbe {
                    groups: Vec::with_capacity(USUAL_GROUPS),
                    memory: self.goals.remember(at),
                };
                self.list_afresh(at, &mut probe.groups);

                let mut turns: u32 = 0;
                while turns < limit
                    && let Some(duty) = self.duty(at)
                {
                    let mover: Player = at.mover;
                    match duty {
                        Duty::Step(due) | Duty::Chain(due) => {
                            let step: Step = draw(&probe.groups, rng.u64(..), cpu);
                            self.act(at, due, PieceAction::of(step), &mut probe);
                        }
                        Duty::Pass => {
                            self.take(at, PASS, &mut probe.groups);
                            self.list_afresh(at, &mut probe.groups);
                        }
                    }
                    turns += u32::from(at.status().mover() != Some(mover));
                }
                turns
            },
        )
    }

    #[inline(never)]
    fn list_afresh(&self, at: &GridPosition<B>, groups: &mut Vec<StepGroup<B>>) {
        groups.clear();
        if let Some(duty) = self.duty(at) {
            self.list_due(at, duty, groups);
        }
    }

    /// The same, with every whole turn as likely as any other.
    pub(super) fn play_turns(&self, at: &mut GridPosition<B>, seed: u64, limit: u32) -> u32 {
        if self.plans[0].len() == 1 && !self.phases.has_chains() {
            return self.play_steps(at, seed, limit);
        }

        let mut rng = Rng::with_seed(seed);
        let mut room: Vec<StepGroup<B>> = Vec::new();
        let mut turns: u32 = 0;
        while turns < limit && at.status().mover().is_some() {
            let before: GridPosition<B> = *at;
            let mut seen: u32 = 0;
            // Past a limit, the turn is drawn from those that were seen.
            let _ = self.each_turn(&before, &mut room, &mut |after, _| {
                seen += 1;
                if rng.u32(..seen) == 0 {
                    *at = *after;
                }
                ControlFlow::Continue(())
            });
            turns += 1;
        }
        turns
    }
}

/// One of the steps of `groups`, which have some, by a random number. It has no branch that depends on chance.
#[inline(always)]
fn draw<B: Bits>(groups: &[StepGroup<B>], chance: u64, cpu: Cpu) -> Step {
    let below = |count: u32| (((chance >> 32) * u64::from(count)) >> 32) as u32;
    if let [only] = groups {
        return only.nth(below(only.ends.count()), cpu);
    }

    let drawn: u32 = below(groups.iter().map(|group| group.ends.count()).sum());
    let mut passed_groups: usize = 0;
    let mut passed_steps: u32 = 0;
    let mut so_far: u32 = 0;
    for group in groups {
        so_far += group.ends.count();
        let is_passed: bool = so_far <= drawn;
        passed_groups += usize::from(is_passed);
        passed_steps = select_unpredictable(is_passed, so_far, passed_steps);
    }
    groups[passed_groups].nth(drawn - passed_steps, cpu)
}

//! A machine as the rest of the plugin sees it, whatever the width of its bitboards.

use super::Machine;
use super::evaluation::Appraiser;
use super::position::{GridPosition, StateLayout};
use super::step::{PASS, PieceAction, StepGroup};
use super::tables::Methods;
use super::way::CompiledWay;
use crate::rulebook::{Duty, Rulebook};
use tablas_bits::{Bits, Vast};
use tablas_plugin::{
    Evaluation, Glance, Playout, PlayoutStyle, Setup, Status, Step, StepPlayout, Steps, Tactics, Turns,
};

/// A limit that the turns from a position go past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overflow {
    /// There are too many.
    Turns,
    /// One has too many steps.
    Steps,
}

/// What a move or a placing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepAccount {
    /// The host's kind of the piece.
    pub kind: u8,
    /// Nowhere, for a placing.
    pub from: Option<u32>,
    pub to: u32,
    /// Where the piece that stood on `to` is pushed.
    pub shoved_to: Option<u32>,
    pub is_compulsory: bool,
}

/// The compiled rules. States and steps are the host's.
pub(crate) trait Referee: Evaluation + Tactics + Playout + StepPlayout + Send + Sync {
    fn words(&self) -> usize;

    /// The state of a setup, unless a piece that is to go on capturing cannot.
    fn state_of(&self, rules: &Rulebook, setup: &Setup) -> Option<Vec<u64>>;

    fn setup_of(&self, state: &[u64]) -> Setup;

    /// Works out the status of a state that was written without one, at the start of a turn.
    fn settle(&self, state: &mut [u64]) -> Status;

    fn status(&self, state: &[u64]) -> Status {
        StateLayout::status_of(state)
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>);

    fn play(&self, state: &mut [u64], step: Step);

    fn turns(&self, state: &[u64], out: &mut Turns<'_>);

    /// Checks that there are at `most` so many turns, and that none is too long. It stops at the first too many.
    fn check_turns(&self, state: &[u64], most: usize) -> Result<(), Overflow>;

    /// The legal steps. A game that is over has none.
    fn listed(&self, state: &[u64]) -> Vec<Step>;

    /// What a legal step is; nothing, for a pass.
    fn account(&self, state: &[u64], step: Step) -> Option<StepAccount>;
}

/// Compiles a rulebook that has no mistake.
pub(crate) fn compile(rules: &Rulebook) -> Box<dyn Referee> {
    match rules.geometry.area() {
        ..=64 => CompiledGame::<u64>::boxed(rules, Methods::Quickest),
        65..=128 => CompiledGame::<u128>::boxed(rules, Methods::Quickest),
        _ => CompiledGame::<Vast>::boxed(rules, Methods::Quickest),
    }
}

/// The same without any shortcut, and on the widest bitboards.
#[cfg(test)]
pub(crate) fn compile_plainly(rules: &Rulebook) -> Box<dyn Referee> {
    CompiledGame::<Vast>::boxed(rules, Methods::Plainest)
}

struct CompiledGame<B> {
    machine: Machine<B>,
    appraiser: Appraiser<B>,
}

impl<B: Bits> CompiledGame<B> {
    fn boxed(rules: &Rulebook, methods: Methods) -> Box<dyn Referee> {
        let machine: Machine<B> = Machine::new(rules, methods);
        let appraiser: Appraiser<B> = Appraiser::new(rules, &machine);
        Box::new(CompiledGame { machine, appraiser })
    }

    #[inline(always)]
    fn load(&self, state: &[u64]) -> GridPosition<B> {
        self.machine.layout.load(state)
    }

    fn each_step(&self, state: &[u64], mut visit: impl FnMut(Step)) {
        let at: GridPosition<B> = self.load(state);
        let Some(duty) = self.machine.duty(&at) else { return };
        if duty == Duty::Pass {
            visit(PASS);
        }
        let mut groups: Vec<StepGroup<B>> = Vec::new();
        self.machine.list_due(&at, duty, &mut groups);
        for group in groups {
            for end in group.ends.indices() {
                visit(group.step_to(end));
            }
        }
    }

    /// Plays on from `state`, in place, by a method that gives the turns played.
    fn play_on(&self, state: &mut [u64], method: impl FnOnce(&mut GridPosition<B>) -> u32) -> (Status, u32) {
        let mut at: GridPosition<B> = self.load(state);
        let turns: u32 = method(&mut at);
        self.machine.layout.store(&at, state);
        (at.status(), turns)
    }
}

impl<B: Bits> Referee for CompiledGame<B> {
    fn words(&self) -> usize {
        self.machine.layout.words::<B>()
    }

    fn state_of(&self, rules: &Rulebook, setup: &Setup) -> Option<Vec<u64>> {
        let mut at: GridPosition<B> = self.machine.layout.position_of(rules, setup);
        if !self.machine.settle(&mut at) {
            return None;
        }
        let mut state: Vec<u64> = vec![0; self.words()];
        self.machine.layout.store(&at, &mut state);
        Some(state)
    }

    fn setup_of(&self, state: &[u64]) -> Setup {
        self.machine
            .layout
            .setup_of(&self.machine.board.geometry, &self.load(state))
    }

    fn settle(&self, state: &mut [u64]) -> Status {
        let mut at: GridPosition<B> = self.load(state);
        self.machine.settle(&mut at);
        state[0] = at.turn_word();
        at.status()
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        self.each_step(state, |step| out.push(step));
    }

    fn play(&self, state: &mut [u64], step: Step) {
        let mut at: GridPosition<B> = self.load(state);
        self.machine.take(&mut at, step, &mut Vec::new());
        self.machine.layout.store(&at, state);
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        self.machine.list_turns(&self.load(state), out);
    }

    fn check_turns(&self, state: &[u64], most: usize) -> Result<(), Overflow> {
        self.machine.check_turns(&self.load(state), most)
    }

    fn listed(&self, state: &[u64]) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        self.each_step(state, |step| steps.push(step));
        steps
    }

    fn account(&self, state: &[u64], step: Step) -> Option<StepAccount> {
        if step == PASS {
            return None;
        }
        let action = PieceAction::of(step);
        let way: &CompiledWay<B> = &self.machine.ways[action.way];
        Some(StepAccount {
            kind: way.kind,
            from: (!way.is_placing()).then_some(action.from),
            to: action.to,
            shoved_to: self.machine.shoved_to(&self.load(state), action),
            is_compulsory: way.compulsory,
        })
    }
}

impl<B: Bits> Evaluation for CompiledGame<B> {
    fn evaluate(&self, state: &[u64]) -> i16 {
        self.appraiser.prospects(&self.machine, &self.load(state))
    }
}

impl<B: Bits> Tactics for CompiledGame<B> {
    fn glance(&self, state: &[u64]) -> Glance {
        self.machine.glance_at(&self.load(state))
    }
}

impl<B: Bits> Playout for CompiledGame<B> {
    fn play_out(&self, state: &mut [u64], style: PlayoutStyle, seed: u64, limit: u32) -> (Status, u32) {
        match style {
            PlayoutStyle::Uniform => self.play_on(state, |at| self.machine.play_turns(at, seed, limit)),
            PlayoutStyle::Informed => self.play_out_by_steps(state, seed, limit),
        }
    }
}

impl<B: Bits> StepPlayout for CompiledGame<B> {
    fn play_out_by_steps(&self, state: &mut [u64], seed: u64, limit: u32) -> (Status, u32) {
        self.play_on(state, |at| self.machine.play_steps(at, seed, limit))
    }
}

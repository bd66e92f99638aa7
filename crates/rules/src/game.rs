//! The two traits that a game implements.

use crate::{
    Description, Evaluation, Fault, Gesture, Manifest, Options, Overlay, Playout, Setup, Site, Status, Step, Steps,
    Table, Tactics, Turns,
};

/// A family of games: it turns options into rules.
pub trait Plugin {
    /// The plugin's id and options.
    fn manifest() -> Manifest;

    /// Defaults that depend on other options. In `options`, those that no file set have the manifest's default.
    fn derived_defaults(_options: &Options) -> Options {
        Options::default()
    }

    /// The rules for `options`, which hold every option of the manifest, each within its domain.
    fn open(options: &Options) -> Result<Box<dyn GameRules>, String>;
}

/// The rules of one game, with its options fixed.
///
/// **The plugin may assume** that every state has [`Description::words`] words and came from
/// [`validate`](Self::validate), [`play`](Self::play) or [`turns`](Self::turns); that every step was
/// listed for its state; and that every setup has one entry a site, with known kinds and phase.
///
/// **The host assumes** that equal positions have equal words, that a game that goes on has a step,
/// that a turn has at most 64 steps, and that every method may be called from any thread at once.
///
/// Errors are for people: they say what was found and what would do, in lower case, without a full stop.
pub trait GameRules: Send + Sync {
    /// The board, the pieces and the rules in words.
    fn describe(&self) -> Description;

    /// The position in which games begin.
    fn start(&self) -> Setup;

    /// Who is to move, or who has won.
    fn status(&self, state: &[u64]) -> Status;

    /// Lists the legal steps of a game that is not over, always in the same order.
    fn steps(&self, state: &[u64], out: &mut Steps<'_>);

    /// Takes a step. A turn ends when the mover changes or the game is over.
    fn play(&self, state: &mut [u64], step: Step);

    /// Lists the result of every whole turn of a game that is not over, in any fixed order.
    ///
    /// Searches spend most of their time here, so a game may replace this with something faster.
    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        for_each_turn(self, state, &mut |_, status, after| out.push(status, after));
    }

    /// Reads a position. Text that fits the board is accepted even if it breaks the rules.
    fn read_position(&self, text: &str) -> Result<Setup, String>;

    /// Writes any setup, on one line, so that [`read_position`](Self::read_position) gives it back.
    fn write_position(&self, setup: &Setup) -> String;

    /// Turns a setup into a state, or gives every fault in it.
    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>>;

    /// The reverse of [`validate`](Self::validate).
    fn setup(&self, state: &[u64]) -> Setup;

    /// Names a turn, or the first steps of one. The name has no spaces, brackets or braces, and no
    /// other turn from `state` shares it.
    fn write_turn(&self, state: &[u64], steps: &[Step]) -> String;

    /// Reads a whole legal turn of a game that is not over, or says why the text is not one.
    fn read_turn(&self, state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        let mut found = None;
        let mut example = String::new();
        for_each_turn(self, state, &mut |steps, _, _| {
            example = self.write_turn(state, steps);
            if example.eq_ignore_ascii_case(text.trim()) {
                found = Some(steps.to_vec());
            }
        });
        found.ok_or_else(|| format!("there is no such turn here; one that would do is {example}"))
    }

    /// How a person makes `step`. No two steps of a state have the same clicks or label.
    fn gesture(&self, state: &[u64], step: Step) -> Gesture;

    /// Why `clicks`, one site or two, begin no legal step.
    fn why_not(&self, _state: &[u64], _clicks: &[Site]) -> String {
        "that is not a legal step".to_owned()
    }

    /// What to draw over `setup`, which may break the rules.
    fn overlay(&self, _setup: &Setup, _selected: Option<Site>) -> Overlay {
        Overlay::default()
    }

    /// A guess at who stands better.
    fn evaluation(&self) -> Option<&dyn Evaluation> {
        None
    }

    /// A fast, exact look one turn ahead.
    fn tactics(&self) -> Option<&dyn Tactics> {
        None
    }

    /// Fast games to the end.
    fn playout(&self) -> Option<&dyn Playout> {
        None
    }

    /// A perfect-play table that covers the games from `start`.
    fn table(&self, _start: &[u64]) -> Option<Box<dyn Table>> {
        None
    }
}

/// Calls `visit` with the steps, the status and the state after each whole turn from `state`.
pub fn for_each_turn<R: GameRules + ?Sized>(rules: &R, state: &[u64], visit: &mut impl FnMut(&[Step], Status, &[u64])) {
    fn extend<R: GameRules + ?Sized>(
        rules: &R,
        state: &[u64],
        taken: &mut Vec<Step>,
        visit: &mut impl FnMut(&[Step], Status, &[u64]),
    ) {
        let Some(mover) = rules.status(state).mover() else {
            return;
        };
        assert!(taken.len() < 64, "a turn has more than 64 steps");
        let mut after = state.to_vec();
        for step in listed_steps(rules, state) {
            after.copy_from_slice(state);
            rules.play(&mut after, step);
            taken.push(step);
            match rules.status(&after) {
                status if status.mover() == Some(mover) => extend(rules, &after, taken, visit),
                status => visit(taken, status, &after),
            }
            taken.pop();
        }
    }
    extend(rules, state, &mut Vec::new(), visit);
}

fn listed_steps<R: GameRules + ?Sized>(rules: &R, state: &[u64]) -> Vec<Step> {
    let mut buffer = vec![Step(0); 256];
    loop {
        let room = buffer.len();
        let mut steps = Steps::new(&mut buffer);
        rules.steps(state, &mut steps);
        let needed = steps.needed();
        buffer.resize(needed, Step(0));
        if needed <= room {
            return buffer;
        }
    }
}

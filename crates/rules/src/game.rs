//! The rules of one game.

use crate::description::Description;
use crate::extensions::{Evaluation, Playout, Preselection, StepPlayout, Table, Tactics};
use crate::setup::{Fault, Setup};
use crate::show::{Gesture, Overlay};
use crate::sinks::{Steps, Turns};
use crate::status::{Site, Status, Step};

/// No turn has more steps than this.
pub const LONGEST_TURN: usize = 64;

/// Room for the steps of most states, so that they are listed only once.
const USUAL_STEPS: usize = 256;

/// The rules of one game, with its options fixed.
///
/// **The plugin may assume** that every state has [`Description::words`] words and came from
/// [`validate`](Self::validate), [`play`](Self::play) or [`turns`](Self::turns); that every step was
/// listed for its state; and that every setup has one entry a site, with known kinds and phase.
///
/// **The host assumes** that equal positions have equal words, that a game that goes on has a step,
/// that a turn has at most [`LONGEST_TURN`] steps, and that every method may be called from any thread at once.
///
/// Errors are for people: they say what was found and what would do, in lower case, without a full stop.
///
/// # Example
///
/// The players take turns to put a stone on a row of three cells, and whoever fills the row wins.
///
/// ```
/// use tablas_rules::*;
///
/// const CELLS: usize = 3;
///
/// /// A state is two words: a bit for each cell that has a stone, and the mover.
/// struct Row;
///
/// fn has_stone(state: &[u64], cell: usize) -> bool {
///     state[0] & (1 << cell) != 0
/// }
///
/// impl GameRules for Row {
///     fn describe(&self) -> Description {
///         let mut board = Description::default();
///         board.words = 2;
///         for cell in 0..CELLS {
///             board.sites.push(SiteInfo::new(grid::name(cell, 0), cell as f32, 0.0));
///         }
///         board.kinds = vec![Kind::neutral("stone", Shape::Disc, [128, 128, 128])];
///         board.phases = vec![Phase::new("Whole turn", "place a stone")];
///         board.endings = vec![Ending::new("full", "the row is full")];
///         board
///     }
///
///     fn start(&self) -> Setup {
///         Setup::new(vec![None; CELLS], Player::White)
///     }
///
///     fn status(&self, state: &[u64]) -> Status {
///         let mover = Player::from_bit(state[1]);
///         if (0..CELLS).all(|cell| has_stone(state, cell)) {
///             Status::won(mover.other(), 0)
///         } else {
///             Status::turn_of(mover)
///         }
///     }
///
///     fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
///         for cell in (0..CELLS).filter(|&cell| !has_stone(state, cell)) {
///             out.push(Step(cell as u32));
///         }
///     }
///
///     fn play(&self, state: &mut [u64], step: Step) {
///         state[0] |= 1 << step.0;
///         state[1] ^= 1;
///     }
///
///     fn read_position(&self, text: &str) -> Result<Setup, String> {
///         let mut words = text.splitn(2, ' ');
///         let pieces = grid::read(words.next().unwrap_or(""), CELLS, 1, "s")?;
///         Ok(Setup::new(pieces, grid::read_side(words.next())?))
///     }
///
///     fn write_position(&self, setup: &Setup) -> String {
///         format!("{} {}", grid::write(&setup.pieces, CELLS, "s"), grid::write_side(setup.mover))
///     }
///
///     fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
///         let stones: u64 = setup.sites_of(0).map(|site| 1 << site.0).sum();
///         Ok(vec![stones, setup.mover.index() as u64])
///     }
///
///     fn setup(&self, state: &[u64]) -> Setup {
///         let pieces = (0..CELLS).map(|cell| has_stone(state, cell).then_some(0));
///         Setup::new(pieces.collect(), Player::from_bit(state[1]))
///     }
///
///     fn write_turn(&self, _state: &[u64], steps: &[Step]) -> String {
///         steps.iter().map(|step| grid::name(step.0 as usize, 0)).collect()
///     }
///
///     fn gesture(&self, _state: &[u64], step: Step) -> Gesture {
///         Gesture::placing(step, Site(step.0 as u16))
///     }
/// }
///
/// let mut state = Row.validate(&Row.start()).unwrap();
/// for turn in ["b1", "a1", "c1"] {
///     for step in Row.read_turn(&state, turn).unwrap() {
///         Row.play(&mut state, step);
///     }
/// }
/// assert_eq!(Row.write_position(&Row.setup(&state)), "sss b");
/// assert_eq!(Row.status(&state).winner(), Some(Player::White));
/// ```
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
        let mut found: Option<Vec<Step>> = None;
        let mut example = String::new();
        for_each_turn(self, state, &mut |steps, _, _| {
            example = self.write_turn(state, steps);
            if example.eq_ignore_ascii_case(text.trim()) {
                found = Some(steps.to_vec());
            }
        });
        found.ok_or_else(|| format!("there is no such turn here; one that would do is {example}"))
    }

    /// How a person makes `step`. No two steps of a state have the same clicks, label and kind.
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

    /// A guess at which turns are worth a look.
    fn preselection(&self) -> Option<&dyn Preselection> {
        None
    }

    /// Fast games to the end.
    fn playout(&self) -> Option<&dyn Playout> {
        None
    }

    /// Fast games to the end, by random steps.
    fn step_playout(&self) -> Option<&dyn StepPlayout> {
        None
    }

    /// A perfect-play table that covers the games from `start`.
    fn table(&self, _start: &[u64]) -> Option<Box<dyn Table>> {
        None
    }
}

/// Calls `visit` with the steps, the status and the state after each whole turn from `state`.
pub fn for_each_turn<R: GameRules + ?Sized>(rules: &R, state: &[u64], visit: &mut impl FnMut(&[Step], Status, &[u64])) {
    finish_turn(rules, state, &mut Vec::new(), visit);
}

/// Visits every way to finish the turn that has come to `state` by the steps `taken`.
fn finish_turn<R: GameRules + ?Sized>(
    rules: &R,
    state: &[u64],
    taken: &mut Vec<Step>,
    visit: &mut impl FnMut(&[Step], Status, &[u64]),
) {
    let Some(mover) = rules.status(state).mover() else {
        return;
    };
    assert!(taken.len() < LONGEST_TURN, "a turn has more than {LONGEST_TURN} steps");

    let mut after: Vec<u64> = state.to_vec();
    for step in listed_steps(rules, state) {
        after.copy_from_slice(state);
        rules.play(&mut after, step);
        taken.push(step);

        let status: Status = rules.status(&after);
        if status.mover() == Some(mover) {
            finish_turn(rules, &after, taken, visit);
        } else {
            visit(taken, status, &after);
        }
        taken.pop();
    }
}

fn listed_steps<R: GameRules + ?Sized>(rules: &R, state: &[u64]) -> Vec<Step> {
    let mut buffer: Vec<Step> = vec![Step(0); USUAL_STEPS];
    loop {
        let room: usize = buffer.len();
        let mut steps = Steps::new(&mut buffer);
        rules.steps(state, &mut steps);

        let needed: usize = steps.needed();
        buffer.resize(needed, Step(0));
        if needed <= room {
            return buffer;
        }
    }
}

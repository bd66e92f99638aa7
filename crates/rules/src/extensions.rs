//! What a game may offer beyond its rules. The host works without any of it.
//!
//! None of these is called on a game that is over.

use crate::sinks::Turns;
use crate::status::Status;
use serde::{Deserialize, Serialize};

/// A guess at who stands better.
pub trait Evaluation {
    /// The mover's prospects, from -10,000 to 10,000. At 100, the mover wins about three games in five.
    fn evaluate(&self, state: &[u64]) -> i16;
}

/// What one turn decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glance {
    /// Neither of the others.
    Open,
    /// Some turn wins on the spot, or leaves the opponent only turns that lose on the spot.
    WinInOne,
    /// Every turn loses on the spot.
    LossOnTheSpot,
}

/// A faster way to a [`Glance`] than listing turns. Proofs rest on it, so it must be exact.
pub trait Tactics {
    /// What the mover's next turn decides.
    fn glance(&self, state: &[u64]) -> Glance;
}

/// A guess at which turns are worth a look, for a game that has very many. A poor guess spoils no proof.
pub trait Preselection {
    /// Lists some legal turns as [`GameRules::turns`](crate::GameRules::turns) does, the likeliest to be best first.
    ///
    /// There is at least one, and at `most` so many, which is not 0. A shorter list is the beginning of a longer one.
    fn likely_turns(&self, state: &[u64], most: usize, out: &mut Turns<'_>);
}

/// How the turns of a playout are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayoutStyle {
    /// Every legal turn is as likely as any other.
    Uniform,
    /// In whatever way best predicts the winner.
    Informed,
}

/// Fast games to the end.
pub trait Playout {
    /// Plays on from `state`, in place, for at most `limit` turns. Returns the last status and the turns played.
    fn play_out(&self, state: &mut [u64], style: PlayoutStyle, seed: u64, limit: u32) -> (Status, u32);
}

/// Fast games to the end, in which every legal step is as likely as any other.
pub trait StepPlayout {
    /// Plays on from `state`, in place, for at most `limit` turns. Returns the last status and the turns played.
    fn play_out_by_steps(&self, state: &mut [u64], seed: u64, limit: u32) -> (Status, u32);
}

/// The result of perfect play, for the player to move. The number counts the winner's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    /// The game may end on the loser's forced reply to the last of them.
    Win(u16),
    /// At 0, every turn loses on the spot.
    Loss(u16),
    /// Neither player can force a win.
    Draw,
}

impl Value {
    /// The form that is stored: 0 for a draw, 2N for a win in N, 2N + 1 for a loss in N.
    pub const fn code(self) -> u32 {
        match self {
            Value::Draw => 0,
            Value::Win(turns) => 2 * turns as u32,
            Value::Loss(turns) => 2 * turns as u32 + 1,
        }
    }

    /// The reverse of [`Value::code`].
    pub const fn from_code(code: u32) -> Value {
        match code {
            0 => Value::Draw,
            _ if code.is_multiple_of(2) => Value::Win((code / 2) as u16),
            _ => Value::Loss((code / 2) as u16),
        }
    }
}

/// A perfect-play table, as numbered blocks of bytes that the host stores and checks.
pub trait Table: Send + Sync {
    /// What building it takes. This is quick.
    fn plan(&self) -> TablePlan;

    /// Solves every position, and hands over each block once, in order. Gives nothing if `sink` says to stop.
    fn build(&self, threads: usize, sink: &dyn TableSink) -> Option<Totals>;

    /// The block that holds the value of `state`. For a state that has none, the host looks one turn ahead.
    fn locate(&self, state: &[u64]) -> Option<u32>;

    /// The value of `state` from its block, or nothing if the block makes no sense.
    fn read(&self, state: &[u64], block: &[u8]) -> Option<Value>;
}

/// Where a table goes while it is built. Both calls return whether to go on, and may come from any thread.
pub trait TableSink: Sync {
    /// The share of the work that is done, 0 to 1.
    fn progress(&self, done: f32) -> bool;

    /// The next block.
    fn block(&self, bytes: &[u8]) -> bool;
}

/// What a table is, and what building it takes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TablePlan {
    /// Equal for two tables of one plugin exactly when their blocks are the same.
    pub key: String,
    /// How many positions the totals count, at most.
    pub positions: u64,
    /// Bytes of memory while building.
    pub memory: u64,
    /// Bytes on disk, at most.
    pub disk: u64,
    /// Seconds on one core, roughly.
    pub seconds: f64,
    /// Whether the host should rather list the positions that can be reached from the start, where those are few.
    pub yields_to_listing: bool,
}

/// How many positions of a table have each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Won by the player to move.
    pub wins: u64,
    /// Lost by the player to move.
    pub losses: u64,
    /// Won by neither.
    pub draws: u64,
}

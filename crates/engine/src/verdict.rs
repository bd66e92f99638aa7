//! What is known of a position or a turn: a proof, or an estimate.

use crate::value::merit;
use std::fmt;
use tablas_rules::{Player, Value};

/// Only a proof reaches 1.
const SUREST_ESTIMATE: f32 = 0.99;

/// How things stand for one player. It displays as `win in 3` or `about +0.21`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Exact, with the distance. It holds under the host's draws.
    Proven(Value),
    /// From -1, surely lost, to 1, surely won.
    Estimate(f32),
}

impl Verdict {
    /// An estimate of that expectation, kept short of certainty.
    pub(crate) fn estimate(expectation: f32) -> Verdict {
        Verdict::Estimate(expectation.clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE))
    }

    /// Whether it is exact.
    pub fn is_proven(self) -> bool {
        matches!(self, Verdict::Proven(_))
    }

    /// From -1 to 1.
    pub fn expectation(self) -> f32 {
        match self {
            Verdict::Proven(Value::Win(_)) => 1.0,
            Verdict::Proven(Value::Loss(_)) => -1.0,
            Verdict::Proven(Value::Draw) => 0.0,
            Verdict::Estimate(expectation) => expectation,
        }
    }

    /// Higher is better: quick wins first, slow losses before quick ones.
    pub fn merit(self) -> f32 {
        match self {
            Verdict::Proven(value @ (Value::Win(_) | Value::Loss(_))) => merit(value) as f32,
            other => other.expectation(),
        }
    }

    /// A sentence about the position, for which this is the verdict of `mover`.
    pub fn in_words(self, mover: Player) -> String {
        match self {
            Verdict::Proven(value) => value_in_words(value, mover),
            Verdict::Estimate(lead) if lead.abs() < 0.1 => "About even".to_owned(),
            Verdict::Estimate(lead) => format!("{} seems better", if lead > 0.0 { mover } else { mover.other() }),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Proven(Value::Win(turns)) => write!(f, "win in {turns}"),
            Verdict::Proven(Value::Loss(turns)) => write!(f, "loss in {turns}"),
            Verdict::Proven(Value::Draw) => f.write_str("draw"),
            Verdict::Estimate(lead) => write!(f, "about {lead:+.2}"),
        }
    }
}

/// `White wins in 3`, for a position with this value for `mover`.
pub fn value_in_words(value: Value, mover: Player) -> String {
    match value {
        Value::Win(turns) => format!("{mover} wins in {turns}"),
        Value::Loss(0) => format!("{} wins: every turn of {mover}'s loses on the spot", mover.other()),
        Value::Loss(turns) => format!("{} wins in {turns}", mover.other()),
        Value::Draw => "A draw with perfect play".to_owned(),
    }
}

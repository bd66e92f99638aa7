//! What is known of a position or a turn: a proof, or an estimate.

use serde::{Deserialize, Serialize};
use tablas_retrograde::value::merit;
use tablas_rules::{Player, Value};

/// Only a proof reaches 1.
const SUREST_ESTIMATE: f32 = 0.99;

/// How things stand for one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

    /// The same for `player`, where this is the verdict for `mover`.
    pub fn expectation_for(self, player: Player, mover: Player) -> f32 {
        if player == mover {
            self.expectation()
        } else {
            -self.expectation()
        }
    }

    /// Higher is better: quick wins first, slow losses before quick ones.
    pub fn merit(self) -> f32 {
        match self {
            Verdict::Proven(value @ (Value::Win(_) | Value::Loss(_))) => merit(value) as f32,
            other => other.expectation(),
        }
    }
}

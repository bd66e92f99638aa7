//! A table's value for a turn, and whether it can be relied on.

use tablas_rules::Value;

/// What the table says of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// It holds under the host's draws too.
    Exact(Value),
    /// A win or loss that the host's draws may delay, or turn into a draw.
    Doubtful(Value),
}

impl Reading {
    pub fn exact(self) -> Option<Value> {
        match self {
            Reading::Exact(value) => Some(value),
            Reading::Doubtful(_) => None,
        }
    }

    /// The value, doubts aside.
    pub fn value(self) -> Value {
        match self {
            Reading::Exact(value) | Reading::Doubtful(value) => value,
        }
    }
}

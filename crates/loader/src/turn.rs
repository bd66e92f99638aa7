//! A whole turn, with the steps that a person would take.

use crate::state::State;
use serde::{Deserialize, Serialize};
use tablas_rules::{Status, Step};

/// One whole turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// Its steps.
    pub steps: Vec<Step>,
    /// The state that it leads to.
    pub after: State,
    /// The status of that state.
    pub status: Status,
}

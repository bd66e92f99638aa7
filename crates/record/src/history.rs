//! What the host's draw rules need to know of a game's past.

use crate::outcome::{EndReason, Outcome};
use std::collections::HashMap;
use tablas_catalog::{Draws, Variant};
use tablas_loader::State;
use tablas_rules::Status;

/// The positions that have stood at the start of a turn, the present one included.
#[derive(Clone, Debug, Default)]
pub struct History {
    occurrences: HashMap<State, u32>,
    length: u32,
}

impl History {
    pub(crate) fn starting_at(state: &State) -> History {
        let mut history = History::default();
        history.push(state);
        history
    }

    pub(crate) fn push(&mut self, state: &State) {
        *self.occurrences.entry(state.clone()).or_default() += 1;
        self.length += 1;
    }

    /// Takes back `state`, the present position.
    pub(crate) fn pop(&mut self, state: &State) {
        if let Some(count) = self.occurrences.get_mut(state) {
            *count -= 1;
        }
        self.length -= 1;
    }

    /// How many turns have been played.
    pub fn turns(&self) -> u32 {
        self.length.saturating_sub(1)
    }

    /// Each position, and how often it has occurred.
    pub fn counts(&self) -> impl Iterator<Item = (&State, u32)> {
        self.occurrences
            .iter()
            .map(|(state, &count)| (state, count))
            .filter(|&(_, count)| count > 0)
    }

    /// How the game has ended in `state`, the present position, if it has. The game's own ending comes first.
    pub(crate) fn outcome(&self, variant: &Variant, state: &State, status: Status) -> Option<Outcome> {
        Outcome::of(variant, status).or_else(|| self.reason_to_draw(variant.draws(), state).map(Outcome::draw))
    }

    fn reason_to_draw(&self, draws: Draws, state: &State) -> Option<EndReason> {
        if draws.repetitions > 0 && self.count_of(state) >= draws.repetitions {
            return Some(EndReason::Repetition {
                times: draws.repetitions,
            });
        }
        if draws.turn_limit > 0 && self.turns() >= draws.turn_limit {
            return Some(EndReason::TurnLimit {
                turns: draws.turn_limit,
            });
        }
        None
    }

    fn count_of(&self, state: &State) -> u32 {
        self.occurrences.get(state).copied().unwrap_or(0)
    }
}

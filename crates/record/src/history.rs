//! The host's draws, and how a game ended.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;
use tablas_catalog::{Draws, Variant};
use tablas_loader::{Failure, Game, State, Turn};
use tablas_rules::{Player, Status};

/// How a game ended. It displays as a sentence without its full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Player>,
    /// The ending's id.
    pub reason: String,
    /// The ending in words.
    pub text: String,
}

impl Outcome {
    /// The game's own ending, if it has come.
    pub fn of(variant: &Variant, status: Status) -> Option<Outcome> {
        let Status::Over { winner, ending } = status else {
            return None;
        };
        let ending = &variant.game().board().endings[usize::from(ending)];
        Some(Outcome {
            winner,
            reason: ending.id.clone(),
            text: variant.in_own_words(&ending.text),
        })
    }

    /// The end of a game that `loser` gives up.
    pub(crate) fn resignation(loser: Player) -> Outcome {
        Outcome {
            winner: Some(loser.other()),
            reason: "resignation".to_owned(),
            text: format!("{loser} resigned"),
        }
    }

    /// A draw that the host calls.
    pub fn draw(reason: &str, text: String) -> Outcome {
        Outcome {
            winner: None,
            reason: reason.to_owned(),
            text,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins: {}", self.text),
            None => write!(f, "Draw: {}", self.text),
        }
    }
}

/// The positions that have stood at the start of a turn, the present one included.
#[derive(Clone, Debug, Default)]
pub struct History {
    counts: HashMap<State, u32>,
    length: u32,
}

impl History {
    pub(crate) fn push(&mut self, state: &[u64]) {
        *self.counts.entry(state.to_vec()).or_default() += 1;
        self.length += 1;
    }

    pub(crate) fn pop(&mut self, state: &[u64]) {
        self.counts.entry(state.to_vec()).and_modify(|count| *count -= 1);
        self.length -= 1;
    }

    /// How many turns have been played.
    pub fn turns(&self) -> u32 {
        self.length.saturating_sub(1)
    }

    /// Each position, and how often it has occurred.
    pub fn counts(&self) -> impl Iterator<Item = (&State, u32)> {
        self.counts
            .iter()
            .map(|(state, &count)| (state, count))
            .filter(|&(_, count)| count > 0)
    }

    /// How the game stands in `state`, the present position.
    pub(crate) fn outcome(&self, variant: &Variant, state: &[u64], status: Status) -> Option<Outcome> {
        let Draws {
            repetitions,
            turn_limit,
        } = variant.draws();
        let repeated = repetitions > 0 && self.counts.get(state).is_some_and(|&count| count >= repetitions);
        let too_long = turn_limit > 0 && self.turns() >= turn_limit;
        Outcome::of(variant, status)
            .or_else(|| {
                repeated.then(|| Outcome::draw("repetition", format!("the position has occurred {repetitions} times")))
            })
            .or_else(|| {
                too_long.then(|| Outcome::draw("turn-limit", format!("the limit of {turn_limit} turns is reached")))
            })
    }
}

/// A position with all that the draw rules need to know of its past.
#[derive(Clone, Debug)]
pub struct Situation {
    /// The rules.
    pub variant: Arc<Variant>,
    /// The position.
    pub state: State,
    /// Its status, by the game's own rules.
    pub status: Status,
    /// Its past.
    pub history: History,
    /// Who has given up here, if anybody has.
    pub(crate) resigned: Option<Player>,
}

impl Situation {
    /// A position with no past.
    pub fn new(variant: Arc<Variant>, state: State) -> Result<Situation, Failure> {
        let mut history = History::default();
        history.push(&state);
        Ok(Situation {
            status: variant.game().status(&state)?,
            variant,
            state,
            history,
            resigned: None,
        })
    }

    /// The rules.
    pub fn game(&self) -> &Game {
        self.variant.game()
    }

    /// Plays one of the position's turns.
    pub fn advance(&mut self, turn: &Turn) {
        self.history.push(&turn.after);
        self.state.clone_from(&turn.after);
        self.status = turn.status;
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned
            .map(Outcome::resignation)
            .or_else(|| self.history.outcome(&self.variant, &self.state, self.status))
    }

    /// Who is to move, unless the game has ended.
    pub fn mover(&self) -> Option<Player> {
        self.status.mover().filter(|_| self.outcome().is_none())
    }
}

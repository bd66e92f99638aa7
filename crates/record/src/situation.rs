//! A position with its rules and its past, which is what every search takes.

use crate::history::History;
use crate::node::Node;
use crate::outcome::Outcome;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Game, State, Turn};
use tablas_rules::{Player, Status};

/// A position with all that the draw rules need to know of its past.
#[derive(Clone, Debug)]
pub struct Situation {
    variant: Arc<Variant>,
    state: State,
    status: Status,
    history: History,
    /// Who has given up here, if anybody has.
    resigned: Option<Player>,
}

impl Situation {
    /// A position with no past.
    pub fn new(variant: Arc<Variant>, state: State) -> Result<Situation, Failure> {
        Ok(Situation {
            status: variant.game().status(&state)?,
            history: History::starting_at(&state),
            variant,
            state,
            resigned: None,
        })
    }

    /// The variant's own start.
    pub fn at_start(variant: &Arc<Variant>) -> Result<Situation, Failure> {
        Situation::new(variant.clone(), variant.start().clone())
    }

    /// `history` is that of the line to `node`.
    pub(crate) fn at_node(variant: Arc<Variant>, node: &Node, history: History) -> Situation {
        Situation {
            variant,
            state: node.state().clone(),
            status: node.turn().status,
            history,
            resigned: node.resigned(),
        }
    }

    /// The same position and past under other draw rules. `variant` must have the same game.
    #[must_use]
    pub fn under(self, variant: Arc<Variant>) -> Situation {
        Situation { variant, ..self }
    }

    /// The rules, with the draws.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// The game's own rules.
    pub fn game(&self) -> &Game {
        self.variant.game()
    }

    /// The position.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Its status, by the game's own rules alone.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Its past.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Plays one of the position's turns.
    pub fn advance(&mut self, turn: &Turn) {
        self.history.push(&turn.after);
        self.state.clone_from(&turn.after);
        self.status = turn.status;
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.resigned {
            Some(loser) => Some(Outcome::resignation(loser)),
            None => self.history.outcome(&self.variant, &self.state, self.status),
        }
    }

    /// Who is to move, unless the game has ended.
    pub fn mover(&self) -> Option<Player> {
        self.status.mover().filter(|_| self.outcome().is_none())
    }
}

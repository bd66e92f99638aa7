//! What the solver has proven of a position, ready to be shown.

use crate::error::JobError;
use crate::words::verdict::value_message;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::Solution;
use tablas_loader::{Game, State, Turn};
use tablas_record::{Outcome, Situation};
use tablas_rules::Player;
use tablas_text::{Message, message};

/// What was proven of a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolutionReport {
    /// The rules.
    #[serde(with = "crate::news::shared")]
    pub variant: Arc<Variant>,
    /// Whose turn it is, or would be if the game were not over.
    pub mover: Player,
    /// How the game has ended, if it has.
    pub outcome: Option<Outcome>,
    /// The value, the best turns and the line.
    pub solution: Solution,
    /// The best turns as text, sorted.
    pub best: Vec<String>,
    /// The line as text.
    pub line: Vec<String>,
    /// The turn of a win whose distance is not known, as text.
    pub far_turn: Option<String>,
}

impl SolutionReport {
    pub(crate) fn new(situation: &Situation, solution: Solution) -> Result<SolutionReport, JobError> {
        let game: &Game = situation.game();
        let state: &State = situation.state();

        let mut best: Vec<String> = Vec::new();
        for turn in &solution.best {
            best.push(game.write_turn(state, &turn.steps)?);
        }
        best.sort();

        let far_turn: Option<&Turn> = solution.far_win.as_ref().and_then(|win| win.turn.as_ref());
        Ok(SolutionReport {
            far_turn: far_turn.map(|turn| game.write_turn(state, &turn.steps)).transpose()?,
            variant: situation.variant().clone(),
            mover: game.setup(state)?.mover,
            outcome: situation.outcome(),
            best,
            line: game.write_line(state, &solution.line)?,
            solution,
        })
    }

    /// The result, as a sentence.
    pub fn result(&self) -> Message {
        if let Some(outcome) = &self.outcome {
            return message!("solution-game-over", outcome = outcome.message(&self.variant));
        }
        if let Some(win) = &self.solution.far_win {
            let player: Message = self.variant.side(win.winner);
            return message!(
                "solution-far-win",
                player,
                most = win.at_most,
                least = self.solution.cleared + 1
            );
        }
        match self.solution.value {
            Some(value) => message!(
                "solution-proven",
                value = value_message(&self.variant, value, self.mover)
            ),
            None => message!("solution-unknown", turns = self.solution.cleared),
        }
    }
}

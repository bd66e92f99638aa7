//! Whole turns with their steps, and their names.

use super::open::Game;
use crate::failure::Failure;
use crate::misconduct::Misconduct;
use crate::refusal::{Refusal, bounded};
use crate::reply::TextReading;
use crate::successors::Successors;
use crate::turn::Turn;
use tablas_plugin::abi::Query;
use tablas_rules::{LONGEST_TURN, Player, Step};

/// No position has more turns than this, whatever the game.
pub const MOST_TURNS_LISTED: usize = 1_000_000;

impl Game {
    /// Every legal turn, with its steps. A game that is over has none.
    pub fn turns(&self, state: &[u64]) -> Result<Vec<Turn>, Failure> {
        let unbegun: Turn = self.turn_without_steps(state)?;
        let Some(mover) = unbegun.status.mover() else {
            return Ok(Vec::new());
        };

        let mut turns: Vec<Turn> = Vec::new();
        let mut pending: Vec<Turn> = vec![unbegun];
        let mut steps: Vec<Step> = Vec::new();
        while let Some(begun) = pending.pop() {
            if begun.status.mover() != Some(mover) {
                if turns.len() == MOST_TURNS_LISTED {
                    return Err(self.met_in(state, self.failure(Misconduct::TooManyTurns)));
                }
                turns.push(begun);
                continue;
            }
            self.steps(&begun.after, &mut steps)?;
            // The last to be pushed is the first to be popped, so the turns come in the order of their steps.
            for &step in steps.iter().rev() {
                let mut longer: Turn = begun.clone();
                self.extend(state, &mut longer, step)?;
                pending.push(longer);
            }
        }
        Ok(turns)
    }

    /// How many replies there are to the first of `turns` after which the game goes on, as a guess for them all.
    pub fn count_first_replies(&self, turns: &[Turn]) -> Result<Option<usize>, Failure> {
        let Some(first) = turns.iter().find(|turn| turn.status.mover().is_some()) else {
            return Ok(None);
        };
        let mut replies = Successors::default();
        self.successors(&first.after, &mut replies)?;
        Ok(Some(replies.count()))
    }

    /// How many of the replies to `turn` win the game at once.
    pub fn count_winning_replies(&self, turn: &Turn) -> Result<usize, Failure> {
        let Some(replier) = turn.status.mover() else {
            return Ok(0);
        };
        let mut replies = Successors::default();
        self.successors(&turn.after, &mut replies)?;
        let wins = replies.iter().filter(|(status, _)| status.winner() == Some(replier));
        Ok(wins.count())
    }

    /// The name of a turn, or of its first steps.
    pub fn write_turn(&self, state: &[u64], steps: &[Step]) -> Result<String, Failure> {
        let query = Query::WriteTurn {
            state: state.to_vec(),
            steps: steps.to_vec(),
        };
        self.about(state, || self.handle().ask(&query))
    }

    /// The names of turns played one after another from `state`.
    pub fn write_line(&self, state: &[u64], line: &[Turn]) -> Result<Vec<String>, Failure> {
        let mut names: Vec<String> = Vec::new();
        let mut before: &[u64] = state;
        for turn in line {
            names.push(self.write_turn(before, &turn.steps)?);
            before = &turn.after;
        }
        Ok(names)
    }

    /// Reads a whole, legal turn.
    pub fn read_turn(&self, state: &[u64], text: &str) -> Result<Turn, Refusal> {
        let mut turn: Turn = self.turn_without_steps(state)?;
        let mover: Player = turn.status.mover().ok_or(Refusal::GameOver)?;
        let blame = |misconduct: Misconduct| Refusal::Plugin(self.met_in(state, self.failure(misconduct)));

        // The plugin's reading is played through, since nothing else shows that it is legal.
        for step in self.read_steps(state, text)? {
            if turn.status.mover() != Some(mover) || !self.lists(&turn.after, step)? {
                return Err(blame(Misconduct::ReadUnlistedStep { text: text.to_owned() }));
            }
            self.extend(state, &mut turn, step)?;
        }
        if turn.status.mover() == Some(mover) {
            return Err(blame(Misconduct::ReadPartialTurn { text: text.to_owned() }));
        }
        Ok(turn)
    }

    fn read_steps(&self, state: &[u64], text: &str) -> Result<Vec<Step>, Refusal> {
        let query = Query::ReadTurn {
            state: state.to_vec(),
            text: bounded(text)?.to_owned(),
        };
        match self.about(state, || self.handle().ask(&query))? {
            TextReading::Accepted(steps) => Ok(steps),
            TextReading::Refused(reason) => Err(Refusal::Text(self.interpreter().refusal(query, reason))),
        }
    }

    fn lists(&self, state: &[u64], step: Step) -> Result<bool, Failure> {
        let mut legal: Vec<Step> = Vec::new();
        self.steps(state, &mut legal)?;
        Ok(legal.contains(&step))
    }

    fn turn_without_steps(&self, state: &[u64]) -> Result<Turn, Failure> {
        Ok(Turn {
            steps: Vec::new(),
            after: state.into(),
            status: self.status(state)?,
        })
    }

    /// Adds a legal step to a turn that began in `state`.
    fn extend(&self, state: &[u64], turn: &mut Turn, step: Step) -> Result<(), Failure> {
        if turn.steps.len() == LONGEST_TURN {
            return Err(self.met_in(state, self.failure(Misconduct::TurnTooLong { limit: LONGEST_TURN })));
        }
        turn.steps.push(step);
        turn.status = self.play(&mut turn.after, step)?;
        Ok(())
    }
}

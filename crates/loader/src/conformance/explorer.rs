//! Play that goes looking for trouble: full boards, and endings that random games seldom come to.

use super::breach::{Breach, Nonconformity};
use super::variations::Effort;
use super::{Coverage, position};
use crate::game::{Game, State};
use crate::turns::{Successors, Turn};
use fastrand::Rng;
use std::collections::HashSet;
use tablas_rules::{Status, Step};

/// A game stops after this many turns, or three for each site if that is more.
const LONGEST_GAME: usize = 120;

/// The work on one set of options, counted in turns that are listed.
struct Allowance {
    /// For positions in which every promise is checked.
    checking: usize,
    /// For quick games, in which only the rare positions are.
    scouting: usize,
}

const LIGHT: Allowance = Allowance {
    checking: 2_500,
    scouting: 150_000,
};
const THOROUGH: Allowance = Allowance {
    checking: 20_000,
    scouting: 3_000_000,
};

/// What a position costs besides its turns, so that a game with few turns also comes to an end.
const COST_OF_A_POSITION: usize = 10;

/// How the next turn is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Random,
    /// Never ends the game while it can go on, which fills the board.
    Stalling,
}

pub(super) struct Explorer<'a> {
    game: &'a Game,
    seed: u64,
    rng: Rng,
    coverage: &'a mut Coverage,
    /// The statuses that have been met, as their codes.
    met: HashSet<u16>,
    /// The fewest turns that a position has offered.
    fewest_turns: usize,
    successors: Successors,
}

impl<'a> Explorer<'a> {
    pub fn new(game: &'a Game, seed: u64, coverage: &'a mut Coverage) -> Explorer<'a> {
        let rng = Rng::with_seed(seed);
        let successors = Successors::default();
        Explorer {
            game,
            seed,
            rng,
            coverage,
            met: HashSet::new(),
            fewest_turns: usize::MAX,
            successors,
        }
    }

    pub fn run(&mut self, start: &[u64], effort: Effort) -> Result<(), Nonconformity> {
        let mut left: Allowance = if effort == Effort::Thorough { THOROUGH } else { LIGHT };
        self.check(start)?;
        for style in [Style::Stalling, Style::Random].into_iter().cycle() {
            let spent: usize = self.play(start, style, &mut left.checking)?;
            left.scouting = left.scouting.saturating_sub(spent);
            if left.scouting == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Plays one game, and returns what it cost. `checking` is what is left for checking ordinary positions.
    fn play(&mut self, start: &[u64], style: Style, checking: &mut usize) -> Result<usize, Nonconformity> {
        let longest: usize = LONGEST_GAME.max(3 * self.game.board().sites.len());
        let mut state: State = start.to_vec();
        let mut spent: usize = COST_OF_A_POSITION;
        for _ in 0..longest {
            let status: Status = self
                .game
                .status(&state)
                .map_err(|failure| self.blame(&state, failure.into()))?;
            if status.mover().is_none() {
                break;
            }
            let next: State = self.step(&state, style)?;
            let count: usize = self.successors.count();
            let is_tightest: bool = count < self.fewest_turns && count < COST_OF_A_POSITION;
            // Taking one position in four spreads the checks over more of the game.
            if is_tightest || (*checking > 0 && self.rng.u8(..4) == 0) {
                *checking = checking.saturating_sub(count + COST_OF_A_POSITION);
                self.check(&state)?;
            }
            self.fewest_turns = self.fewest_turns.min(count);
            spent += count + COST_OF_A_POSITION;
            state = next;
        }
        Ok(spent)
    }

    /// Lists the turns, checks any that leads to a status not met before, and picks one.
    fn step(&mut self, state: &[u64], style: Style) -> Result<State, Nonconformity> {
        let listed = self.game.successors(state, &mut self.successors);
        listed.map_err(|failure| self.blame(state, failure.into()))?;
        let novel = self
            .successors
            .iter()
            .filter(|(status, _)| self.met.insert(status.code()));
        let novel: Vec<State> = novel.map(|(_, after)| after.to_vec()).collect();
        for after in &novel {
            self.check(state)?;
            self.check(after)?;
        }
        let count: usize = self.successors.count();
        let going_on: Vec<usize> = (0..count)
            .filter(|&index| self.successors.get(index).0.mover().is_some())
            .collect();
        let stalling: Option<usize> = self.rng.choice(going_on).filter(|_| style == Style::Stalling);
        let index: usize = stalling.unwrap_or_else(|| self.rng.usize(..count));
        Ok(self.successors.get(index).1.to_vec())
    }

    fn check(&mut self, state: &[u64]) -> Result<(), Nonconformity> {
        self.check_whole_turn(state)
            .map_err(|breach| self.blame(state, breach))?;
        self.coverage.positions += 1;
        Ok(())
    }

    fn check_whole_turn(&mut self, state: &[u64]) -> Result<(), Breach> {
        position::check(self.game, state, &mut self.rng)?;
        if let Status::Over { ending, .. } = self.game.status(state)? {
            self.coverage
                .reached
                .insert(self.game.board().endings[usize::from(ending)].id.clone());
        }
        let turn: Option<Turn> = self.rng.choice(self.game.turns(state)?);
        let steps: Vec<Step> = turn.map(|turn| turn.steps).unwrap_or_default();
        let mut midway: State = state.to_vec();
        for &step in steps.iter().rev().skip(1).rev() {
            self.game.play(&mut midway, step)?;
            position::check_steps(self.game, &midway)?;
        }
        Ok(())
    }

    fn blame(&self, state: &[u64], breach: Breach) -> Nonconformity {
        Nonconformity::new(breach, Some(self.game.text_of(state)), self.seed)
    }
}

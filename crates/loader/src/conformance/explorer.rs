//! Play that goes looking for trouble: full boards, and endings that random games seldom come to.

use super::breach::{Breach, Nonconformity};
use super::coverage::Coverage;
use super::position;
use super::variations::TrialEffort;
use crate::game::Game;
use crate::state::State;
use crate::successors::Successors;
use crate::turn::Turn;
use fastrand::Rng;
use std::collections::HashSet;
use tablas_rules::{Status, Step};

/// A game stops after this many turns, or after [`TURNS_FOR_EACH_SITE`] if that is more.
const LONGEST_GAME: usize = 120;
const TURNS_FOR_EACH_SITE: usize = 3;

/// Checking only one position in so many spreads the checks over more of the game.
const CHECK_ONE_IN: u8 = 4;

/// The work on one set of options, counted in turns that are listed.
struct WorkAllowance {
    /// For positions in which every promise is checked.
    checking: usize,
    /// For quick games, in which only the rare positions are.
    scouting: usize,
}

const LIGHT: WorkAllowance = WorkAllowance {
    checking: 2_500,
    scouting: 150_000,
};
const THOROUGH: WorkAllowance = WorkAllowance {
    checking: 20_000,
    scouting: 3_000_000,
};

/// What a position costs besides its turns, so that a game with few turns also comes to an end.
const COST_OF_A_POSITION: usize = 10;

/// How the next turn is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlayingManner {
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

    pub fn run(&mut self, start: &[u64], effort: TrialEffort) -> Result<(), Nonconformity> {
        let mut left: WorkAllowance = match effort {
            TrialEffort::Light => LIGHT,
            TrialEffort::Thorough => THOROUGH,
        };
        self.check(start)?;
        for manner in [PlayingManner::Stalling, PlayingManner::Random].into_iter().cycle() {
            let spent: usize = self.play(start, manner, &mut left.checking)?;
            left.scouting = left.scouting.saturating_sub(spent);
            if left.scouting == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Plays one game, and returns what it cost. `checking` is what is left for checking ordinary positions.
    fn play(&mut self, start: &[u64], manner: PlayingManner, checking: &mut usize) -> Result<usize, Nonconformity> {
        let longest: usize = LONGEST_GAME.max(TURNS_FOR_EACH_SITE * self.game.board().sites.len());
        let mut state: State = start.into();
        let mut spent: usize = COST_OF_A_POSITION;
        for _ in 0..longest {
            let status: Status = self
                .game
                .status(&state)
                .map_err(|failure| self.blame(&state, failure.into()))?;
            if status.mover().is_none() {
                break;
            }
            let next: State = self.advance(&state, manner)?;
            let count: usize = self.successors.count();
            let is_tightest: bool = count < self.fewest_turns && count < COST_OF_A_POSITION;
            if is_tightest || (*checking > 0 && self.rng.u8(..CHECK_ONE_IN) == 0) {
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
    fn advance(&mut self, state: &[u64], manner: PlayingManner) -> Result<State, Nonconformity> {
        let listed = self.game.successors_strictly(state, &mut self.successors);
        listed.map_err(|failure| self.blame(state, failure.into()))?;

        let mut novel: Vec<State> = Vec::new();
        for (status, after) in self.successors.iter() {
            if self.met.insert(status.code()) {
                novel.push(after.into());
            }
        }
        for after in &novel {
            self.check(state)?;
            self.check(after)?;
        }
        Ok(self.pick(manner))
    }

    fn pick(&mut self, manner: PlayingManner) -> State {
        let count: usize = self.successors.count();
        let goes_on = |index: &usize| {
            let (status, _) = self.successors.get(*index);
            status.mover().is_some()
        };
        let going_on: Vec<usize> = (0..count).filter(goes_on).collect();

        let index: usize = match self.rng.choice(going_on) {
            Some(index) if manner == PlayingManner::Stalling => index,
            _ => self.rng.usize(..count),
        };
        let (_, after) = self.successors.get(index);
        after.into()
    }

    fn check(&mut self, state: &[u64]) -> Result<(), Nonconformity> {
        self.check_whole_turn(state)
            .map_err(|breach| self.blame(state, breach))?;
        self.coverage.count_position();
        Ok(())
    }

    /// Checks a position, and those in the middle of one of its turns.
    fn check_whole_turn(&mut self, state: &[u64]) -> Result<(), Breach> {
        position::check(self.game, state, &mut self.rng)?;
        if let Status::Over { ending, .. } = self.game.status(state)? {
            self.coverage
                .note_reached(&self.game.board().endings[usize::from(ending)]);
        }

        let turn: Option<Turn> = self.rng.choice(self.game.turns(state)?);
        let mut steps: Vec<Step> = turn.map(|turn| turn.steps).unwrap_or_default();
        // The last step leads to the start of another turn.
        steps.pop();
        let mut midway = State::from(state);
        for step in steps {
            self.game.play(&mut midway, step)?;
            position::check_steps(self.game, &midway)?;
        }
        Ok(())
    }

    fn blame(&self, state: &[u64], breach: Breach) -> Nonconformity {
        Nonconformity::new(breach, self.seed).in_position(self.game.name_of_state(state))
    }
}

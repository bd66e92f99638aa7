//! Finding puzzles in games that the computer plays against itself.

use super::compose::{compose, compose_defence};
use crate::budget::{Budget, Halt, unless_stopped};
use crate::choose::Engine;
use crate::error::EngineError;
use crate::level::Level;
use crate::limits::Limits;
use crate::parallel::parallel_map;
use crate::proof::solver::{Solution, Solver};
use crate::search::choice::Choice;
use crate::tables::PerfectPlay;
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tablas_loader::{Failure, Game, State, Turn};
use tablas_record::{Goal, Puzzle, Situation};
use tablas_rules::{Setup, Value};

/// The search gives up once this many games in a row have brought nothing new.
const PATIENCE: u64 = 3_000;

/// A game that lasts longer is left.
const LONGEST_GAME: u32 = 200;

/// A position that takes more nodes than this to prove is passed over.
const MOST_NODES: u64 = 20_000_000;

const PROOF_MEGABYTES: usize = 32;

/// The first turns of a game are careless, so that games differ. After them, one in `CARELESS_ODDS` is.
const CARELESS_OPENING_TURNS: u32 = 2;
const CARELESS_ODDS: u8 = 4;

/// A careful turn is played at one of these.
const CAREFUL_LEVELS: [Level; 4] = [Level::new(3), Level::new(3), Level::new(3), Level::new(4)];

/// What has been found so far.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// In the end, easiest first.
    pub puzzles: Vec<Puzzle>,
    /// How many games were played for them.
    pub games: u64,
}

/// What is to be found.
pub struct Quest {
    /// The variant, and where its games begin.
    pub start: Situation,
    /// What each puzzle asks. It has one solution.
    pub goal: Goal,
    /// Each is a win in exactly this many turns, or a defence against one.
    pub turns: u16,
    /// How many.
    pub count: usize,
    /// Positions that are not wanted again, even as mirror images.
    pub known: Vec<State>,
    /// Saves searching, where there is one.
    pub table: Option<Arc<PerfectPlay>>,
}

impl Quest {
    /// Finds the puzzles, or as many as there seem to be. `report` hears of each game.
    pub fn find(&self, limits: &Limits, report: &(dyn Fn(&Found) + Sync)) -> Result<Found, EngineError> {
        let game: &Game = self.start.game();
        let finder = SelfPlay {
            quest: self,
            solver: Solver::new(self.table.clone(), PROOF_MEGABYTES)?,
            harvest: Mutex::new(Harvest::new(game, self.count, &self.known)?),
        };

        let game_numbers = (0..).take_while(|_| !limits.interrupted() && !finder.harvest().is_over());
        parallel_map(game_numbers, limits.threads, |number: u64| {
            let puzzle: Option<Puzzle> = finder.play_a_game(&limits.share(MOST_NODES, limits.seed_of(number)))?;
            let mut harvest = finder.harvest();
            harvest.add_game(game, puzzle)?;
            report(&harvest.found);
            Ok::<(), EngineError>(())
        })?;

        let mut found: Found = std::mem::take(&mut finder.harvest().found);
        found.puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        Ok(found)
    }
}

/// What the games have brought.
struct Harvest {
    found: Found,
    wanted: usize,
    /// Every puzzle, known or found, with all its mirror images.
    seen: HashSet<Setup>,
    /// How many games have been played since the last new puzzle.
    fruitless_games: u64,
}

impl Harvest {
    fn new(game: &Game, wanted: usize, known: &[State]) -> Result<Harvest, Failure> {
        let mut seen: HashSet<Setup> = HashSet::new();
        for state in known {
            seen.extend(game.images(&game.setup(state)?));
        }
        Ok(Harvest {
            found: Found::default(),
            wanted,
            seen,
            fruitless_games: 0,
        })
    }

    fn is_full(&self) -> bool {
        self.found.puzzles.len() >= self.wanted
    }

    fn is_over(&self) -> bool {
        self.is_full() || self.fruitless_games >= PATIENCE
    }

    /// Counts a game, and keeps its puzzle unless another thread has found the same or the last meanwhile.
    fn add_game(&mut self, game: &Game, puzzle: Option<Puzzle>) -> Result<(), Failure> {
        self.found.games += 1;
        self.fruitless_games += 1;

        let Some(puzzle) = puzzle else { return Ok(()) };
        let setup: Setup = game.setup(&puzzle.state)?;
        if !self.is_full() && !self.seen.contains(&setup) {
            self.seen.extend(game.images(&setup));
            self.found.puzzles.push(puzzle);
            self.fruitless_games = 0;
        }
        Ok(())
    }
}

/// What the threads of one search for puzzles share.
struct SelfPlay<'a> {
    quest: &'a Quest,
    solver: Solver,
    harvest: Mutex<Harvest>,
}

impl SelfPlay<'_> {
    fn harvest(&self) -> MutexGuard<'_, Harvest> {
        self.harvest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays one game, and gives the first new puzzle in it, so that no two are near copies.
    fn play_a_game(&self, limits: &Limits) -> Result<Option<Puzzle>, EngineError> {
        let mut situation: Situation = self.quest.start.clone();
        let mut rng = Rng::with_seed(limits.seed);
        let mut engine = Engine::default();

        for turns_played in 0..=LONGEST_GAME {
            if situation.mover().is_none() || limits.interrupted() {
                break;
            }
            if let Some(puzzle) = self.new_puzzle_at(&situation, limits)? {
                return Ok(Some(puzzle));
            }

            let level: Level = self.level_for(turns_played, &mut rng);
            let limits_of_turn: Limits = limits.share(MOST_NODES, rng.u64(..));
            let choice: Choice = engine.choose(&situation, level, &limits_of_turn, &mut |_| {})?;
            situation.advance(choice.turn());
        }
        Ok(None)
    }

    /// The players are of middling levels, with a careless turn now and then, as people are.
    fn level_for(&self, turns_played: u32, rng: &mut Rng) -> Level {
        let is_careless: bool = turns_played < CARELESS_OPENING_TURNS || rng.u8(..CARELESS_ODDS) == 0;
        if !is_careless {
            CAREFUL_LEVELS[usize::from(rng.u8(..CAREFUL_LEVELS.len() as u8))]
        } else if self.quest.turns == 1 && self.quest.goal == Goal::Win {
            // A player who sees one turn ahead would allow a win in one only when there is no choice.
            Level::SEES_ENDINGS
        } else {
            Level::SEES_ONE_TURN
        }
    }

    fn new_puzzle_at(&self, situation: &Situation, limits: &Limits) -> Result<Option<Puzzle>, EngineError> {
        // Whoever solves a puzzle begins a game there, with no past.
        let fresh = Situation::new(situation.variant().clone(), situation.state().clone())?;
        let turns: u16 = self.quest.turns;
        let budget = Budget::new(limits);

        let is_promising: Option<bool> = unless_stopped(match self.quest.goal {
            Goal::Win => self.solver.may_win_in_exactly(&fresh, turns, &budget),
            Goal::Defend => self.solver.has_one_defence(&fresh, turns, &budget),
        })?;
        if is_promising != Some(true) {
            return Ok(None);
        }
        let setup: Setup = fresh.game().setup(fresh.state())?;
        if self.harvest().seen.contains(&setup) {
            return Ok(None);
        }
        match self.quest.goal {
            Goal::Win => self.win_at(&fresh, limits),
            Goal::Defend => Ok(unless_stopped(self.defence_at(&fresh, &budget))?.flatten()),
        }
    }

    fn win_at(&self, fresh: &Situation, limits: &Limits) -> Result<Option<Puzzle>, EngineError> {
        let turns: u16 = self.quest.turns;
        let solution: Solution = self.solver.solve(fresh, turns, limits)?;
        let is_played_out: bool = solution.line.last().is_some_and(|turn| turn.status.mover().is_none());
        if is_played_out && solution.value == Some(Value::Win(turns)) && solution.best.len() == 1 {
            return Ok(compose(fresh.game(), fresh.state(), &solution)?);
        }
        Ok(None)
    }

    /// A defence makes a good puzzle if it takes all its turns to see, is no win in disguise, and does more than delay.
    fn defence_at(&self, fresh: &Situation, budget: &Budget<'_>) -> Result<Option<Puzzle>, Halt> {
        let turns: u16 = self.quest.turns;
        if self.solver.has_one_defence(fresh, turns.saturating_sub(1), budget)?
            || !self.solver.turns_that_win(fresh, turns, budget)?.is_empty()
        {
            return Ok(None);
        }
        let lasting: Vec<Turn> = self.solver.turns_that_hold(fresh, turns.saturating_add(1), budget)?;
        match &lasting[..] {
            [defence] => Ok(Some(compose_defence(fresh.game(), fresh.state(), turns, defence)?)),
            _ => Ok(None),
        }
    }
}

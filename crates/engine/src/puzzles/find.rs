//! Finding puzzles in games that the computer plays against itself.

use super::compose::compose;
use crate::choose::Engine;
use crate::error::EngineError;
use crate::level::Level;
use crate::limits::{Budget, Limits, finished};
use crate::solver::Solver;
use crate::tables::PerfectPlay;
use crate::threads::on_each_thread;
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use tablas_loader::State;
use tablas_record::{Puzzle, Situation};
use tablas_rules::{Setup, Value};

/// The search gives up once this many games in a row have brought nothing new.
const PATIENCE: u64 = 3_000;

/// A game that lasts longer is left.
const LONGEST_GAME: u32 = 200;

/// A position that takes more nodes than this to prove is passed over.
const MOST_NODES: u64 = 20_000_000;

/// What has been found so far.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// In the end, easiest first.
    pub puzzles: Vec<Puzzle>,
    /// How many games were played for them.
    pub games: u64,
}

#[derive(Default)]
struct Harvest {
    found: Found,
    /// Every puzzle with all its mirror images.
    seen: HashSet<Setup>,
    fruitless: u64,
}

/// What is to be found.
pub struct Quest {
    /// The variant, and where its games begin.
    pub start: Situation,
    /// Each puzzle is a win in exactly this many turns, with one winning first turn.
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
        let &Quest {
            ref start,
            turns,
            count,
            ..
        } = self;
        let (game, next, mut harvest) = (start.game(), AtomicU64::new(0), Harvest::default());
        for state in &self.known {
            harvest.seen.extend(game.images(&game.setup(state)?));
        }
        let (solver, harvest) = (Solver::new(self.table.clone(), 32)?, Mutex::new(harvest));
        let results = on_each_thread(limits.threads, |_| -> Result<(), EngineError> {
            loop {
                let is_new = |setup: &Setup| harvest.lock().is_ok_and(|harvest| !harvest.seen.contains(setup));
                let puzzle = search_a_game(
                    &solver,
                    start.clone(),
                    turns,
                    &is_new,
                    &limits.share(MOST_NODES, limits.seed_of(next.fetch_add(1, Relaxed))),
                )?;
                let setup = puzzle.as_ref().map(|puzzle| game.setup(&puzzle.state)).transpose()?;
                let mut harvest = harvest.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
                (harvest.found.games, harvest.fruitless) = (harvest.found.games + 1, harvest.fruitless + 1);
                if let Some((puzzle, setup)) = puzzle.zip(setup).filter(|(_, setup)| !harvest.seen.contains(setup))
                    && harvest.found.puzzles.len() < count
                {
                    harvest.seen.extend(game.images(&setup));
                    harvest.found.puzzles.push(puzzle);
                    harvest.fruitless = 0;
                }
                report(&harvest.found);
                if harvest.found.puzzles.len() >= count || harvest.fruitless >= PATIENCE || limits.interrupted() {
                    return Ok(());
                }
            }
        });
        results?.into_iter().collect::<Result<(), EngineError>>()?;
        let mut found = harvest
            .into_inner()
            .unwrap_or_else(std::sync::PoisonError::into_inner)
            .found;
        found.puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        Ok(found)
    }
}

/// Plays one game, and gives the first new puzzle in it, so that no two are near copies.
///
/// The players are of middling levels, with a careless turn now and then, as people are.
fn search_a_game(
    solver: &Solver,
    mut situation: Situation,
    turns: u16,
    is_new: &dyn Fn(&Setup) -> bool,
    limits: &Limits,
) -> Result<Option<Puzzle>, EngineError> {
    let (mut rng, mut engine, game) = (Rng::with_seed(limits.seed), Engine::default(), situation.game().clone());
    for played in 0..=LONGEST_GAME {
        if situation.mover().is_none() || limits.interrupted() {
            break;
        }
        // Whoever solves a puzzle begins a game there, with no past.
        let fresh = Situation::new(situation.variant().clone(), situation.state().clone())?;
        if finished(solver.may_win_in_exactly(&fresh, turns, &Budget::new(limits)))? == Some(true)
            && is_new(&game.setup(fresh.state())?)
        {
            let solution = solver.solve(&fresh, turns, limits)?;
            let whole = solution.line.last().is_some_and(|turn| turn.status.mover().is_none());
            if whole && solution.value == Some(Value::Win(turns)) && solution.best.len() == 1 {
                return Ok(compose(&game, fresh.state(), &solution)?);
            }
        }
        let careless = played < 2 || rng.u8(..4) == 0;
        let level = if !careless {
            3 + rng.u8(..4) / 3
        } else {
            2 - u8::from(turns == 1)
        };
        let choice = engine.choose(
            &situation,
            Level::new(level),
            &limits.share(MOST_NODES, rng.u64(..)),
            &mut |_| {},
        )?;
        situation.advance(choice.turn());
    }
    Ok(None)
}

//! Puzzles: finding them, grading them, and proving what they claim.

mod check;
mod find;

pub use check::{check, describe};
pub use find::{Found, Quest};

use crate::limits::Limits;
use crate::solver::{Solution, Solver};
use tablas_loader::{Failure, Game, Turn};
use tablas_record::{Puzzle, PuzzleSet};
use tablas_rules::{Glance, Value};

/// The puzzle that `solution` makes of a position, if it is a win.
pub fn compose(game: &Game, state: &[u64], solution: &Solution) -> Result<Option<Puzzle>, Failure> {
    let Some(Value::Win(turns @ 1..)) = solution.value else { return Ok(None) };
    Ok(Some(Puzzle {
        state: state.to_vec(),
        position: game.write_state(state)?,
        turns,
        unique: solution.best.len() == 1,
        solution: game.write_line(state, &solution.line)?,
        difficulty: Some(difficulty(game, state, turns, &solution.best)?),
        ..Puzzle::default()
    }))
}

/// Gives a solution, where a short search finds one, to each puzzle that a person wrote without.
pub fn fill_in_solutions(set: &mut PuzzleSet, limits: &Limits) -> Result<(), Failure> {
    let (game, limits) = (&set.variant.game, limits.share(200_000_000, 0));
    let solver = Solver::new(game, None, 16);
    for puzzle in
        set.slots.iter_mut().filter_map(|slot| slot.puzzle.as_mut().ok()).filter(|puzzle| puzzle.solution.is_empty())
    {
        let solution = solver.solve(&puzzle.state, puzzle.turns, &limits)?;
        puzzle.solution = compose(game, &puzzle.state, &solution)?.unwrap_or_default().solution;
    }
    Ok(())
}

/// A grade from 1 to 5.
///
/// A turn is *plausible* if it does not lose in one. The points are 2 for each turn after the first,
/// half of log₂ of the plausible turns for each solution, and half of log₂ of the solution's place
/// when those are sorted by the evaluation. Every 2 points past the first is a grade.
fn difficulty(game: &Game, state: &[u64], turns: u16, solutions: &[Turn]) -> Result<u8, Failure> {
    let (mut glancer, mut plausible) = (crate::prover::Glancer::default(), Vec::new());
    for turn in game.turns(state)? {
        match turn.status.mover() {
            None if solutions.contains(&turn) => plausible.push((i32::MIN, true)),
            Some(next) if glancer.glance(game, &turn.after, next)? != Glance::WinInOne => {
                plausible.push((game.evaluate(&turn.after)?, solutions.contains(&turn)));
            }
            _ => {}
        }
    }
    plausible.sort_unstable();
    let place = 1 + plausible.iter().position(|&(_, solves)| solves).unwrap_or(0);
    let choice = (plausible.len() as f32 / solutions.len() as f32).max(1.0);
    let points = 2.0 * f32::from(turns - 1) + (choice.log2() + (place as f32).log2()) / 2.0;
    Ok((1.0 + (points - 1.0) / 2.0).clamp(1.0, 5.0) as u8)
}

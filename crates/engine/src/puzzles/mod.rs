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

/// Refuses a set with a claim that is found false, and gives a solution to each puzzle that a person wrote without.
/// A puzzle too deep for a short search is taken on trust.
pub fn prepare_for_print(set: &mut PuzzleSet, limits: &Limits) -> Result<(), String> {
    let (game, limits) = (&set.variant.game, limits.share(20_000_000, 0));
    let solver = Solver::new(game, None, 16);
    for (slot, number) in set.slots.iter_mut().zip(1..) {
        let Ok(puzzle) = &mut slot.puzzle else { continue };
        let solution = solver.solve(&puzzle.state, puzzle.turns, &limits)?;
        if solution.value.is_some() || solution.cleared == puzzle.turns {
            let unlimited = Limits { nodes: None, ..limits.clone() };
            check(&solver, game, puzzle, &unlimited)
                .map_err(|why| format!("puzzle {number} cannot be printed: {why}"))?;
        }
        if puzzle.solution.is_empty() {
            puzzle.solution = game.write_line(&puzzle.state, &solution.line)?;
        }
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

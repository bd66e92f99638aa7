//! Making a puzzle of a position that is proven to be a win.

use crate::solver::Solution;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Puzzle;
use tablas_rules::{Glance, Value};

/// The puzzle that `solution` makes of a position, if it is a win.
pub fn compose(game: &Game, state: &[u64], solution: &Solution) -> Result<Option<Puzzle>, Failure> {
    let Some(Value::Win(turns @ 1..)) = solution.value else {
        return Ok(None);
    };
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

/// A grade from 1 to 5.
///
/// A turn is *plausible* if it does not lose in one. The points are 2 for each turn after the first,
/// half of log₂ of the plausible turns for each solution, and half of log₂ of the solution's place
/// when those are sorted by the evaluation. Every 2 points past the first is a grade.
fn difficulty(game: &Game, state: &[u64], turns: u16, solutions: &[Turn]) -> Result<u8, Failure> {
    let (mut glancer, mut plausible) = (crate::glancer::Glancer::default(), Vec::new());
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

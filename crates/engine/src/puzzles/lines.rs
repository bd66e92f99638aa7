//! The lines that show a puzzle's answer. The defender in them plays as the computer does against a solver.

use crate::error::EngineError;
use crate::limits::Limits;
use crate::proof::solver::{Solution, Solver};
use tablas_loader::{Failure, Game, Turn};
use tablas_record::Situation;
use tablas_rules::Value;

/// `first`, which wins within `turns`, and both players' turns after it. It is cut short if the search is stopped.
pub fn natural_line(
    solver: &Solver,
    start: &Situation,
    first: &Turn,
    turns: u16,
    limits: &Limits,
) -> Result<Vec<Turn>, EngineError> {
    let mut situation: Situation = start.clone();
    situation.advance(first);
    let mut line: Vec<Turn> = vec![first.clone()];

    for turns_left in (0..turns).rev() {
        let Some(defence) = solver.defend(&situation, turns_left, limits)? else {
            break;
        };
        situation.advance(&defence.turn);
        line.push(defence.turn);

        let Some(attack) = quickest_win(solver, &situation, turns_left, limits)? else {
            break;
        };
        situation.advance(&attack);
        line.push(attack);
    }
    Ok(line)
}

/// The [`natural_line`] of the mover's quickest win within `turns`. It is empty if no such win is found.
pub fn winning_line(solver: &Solver, start: &Situation, turns: u16, limits: &Limits) -> Result<Vec<Turn>, EngineError> {
    match quickest_win(solver, start, turns, limits)? {
        Some(first) => natural_line(solver, start, &first, turns, limits),
        None => Ok(Vec::new()),
    }
}

/// The turn that looks best among those that are not `holding`, and how the opponent then wins within `turns`.
pub fn tempting_failure(
    solver: &Solver,
    start: &Situation,
    holding: &[Turn],
    turns: u16,
    limits: &Limits,
) -> Result<Vec<Turn>, EngineError> {
    let Some(mistake) = best_looking_turn(start, holding)? else {
        return Ok(Vec::new());
    };
    let mut situation: Situation = start.clone();
    situation.advance(&mistake);

    let mut line: Vec<Turn> = vec![mistake];
    line.extend(winning_line(solver, &situation, turns, limits)?);
    Ok(line)
}

fn quickest_win(
    solver: &Solver,
    situation: &Situation,
    within: u16,
    limits: &Limits,
) -> Result<Option<Turn>, EngineError> {
    let solution: Solution = solver.solve(situation, within, limits)?;
    Ok(match solution.value {
        Some(Value::Win(turns)) if turns <= within => solution.best.into_iter().next(),
        _ => None,
    })
}

/// By the evaluation. A turn that ends the game tempts nobody, if it is not among the `excepted`.
fn best_looking_turn(situation: &Situation, excepted: &[Turn]) -> Result<Option<Turn>, Failure> {
    let game: &Game = situation.game();
    let mut evaluated: Vec<(i32, Turn)> = Vec::new();
    for turn in game.turns(situation.state())? {
        if turn.status.mover().is_some() && !excepted.contains(&turn) {
            evaluated.push((game.evaluate(&turn.after)?, turn));
        }
    }
    let worst_for_opponent = evaluated.into_iter().min_by_key(|(evaluation, _)| *evaluation);
    Ok(worst_for_opponent.map(|(_, turn)| turn))
}

//! Saying what a position is, and whether a puzzle's claim is true.

use crate::limits::Limits;
use crate::solver::{Defence, Solution, Solver};
use crate::verdict::value_in_words;
use tablas_loader::{Game, Turn};
use tablas_record::Puzzle;
use tablas_rules::Value;

/// What a composer wants to know of a position: `White wins in 3; one solution`.
pub fn describe(game: &Game, state: &[u64], solution: &Solution) -> Result<String, String> {
    let mover = game.setup(state)?.mover;
    Ok(match solution.value {
        None => format!("No win within {}", tablas_files::counted(solution.cleared.into(), "turn")),
        Some(value @ Value::Win(_)) if solution.best.len() == 1 => {
            format!("{}; one solution", value_in_words(value, mover))
        }
        Some(value @ Value::Win(_)) => {
            format!("{}; {}", value_in_words(value, mover), several(game, state, &solution.best)?)
        }
        Some(value) => format!("{mover} has no win. {}", value_in_words(value, mover)),
    })
}

/// `two first turns win: …`, with those that share their first step as one entry.
fn several(game: &Game, state: &[u64], turns: &[Turn]) -> Result<String, String> {
    let mut entries = Vec::new();
    for group in turns.chunk_by(|a, b| a.steps.first() == b.steps.first()).take(9) {
        let shared = game.write_turn(state, &group[0].steps[..1])?;
        let mut rests = Vec::new();
        for turn in group.iter().take(4) {
            let name = game.write_turn(state, &turn.steps)?;
            rests.push(name.strip_prefix(&shared).unwrap_or(&name).trim_start_matches(',').to_owned());
        }
        entries.push(match group.len() {
            1 => game.write_turn(state, &group[0].steps)?,
            ..=4 => format!("{shared} with {}", rests.join(" or ")),
            count => format!("{shared} with any of {count} follow-ups"),
        });
    }
    if entries.len() == 9 {
        entries[8] = "…".to_owned();
    }
    let count = ["two", "three", "four", "five"]
        .get(turns.len().wrapping_sub(2))
        .map_or(turns.len().to_string(), ToString::to_string);
    Ok(format!("{count} first turns win: {}", entries.join("; ")))
}

/// Proves a puzzle again, or says why it fails.
pub fn check(solver: &Solver, game: &Game, puzzle: &Puzzle, limits: &Limits) -> Result<(), String> {
    let (state, claimed) = (&puzzle.state, puzzle.turns);
    let solution = solver.solve(state, claimed, limits)?;
    let name = |turn: &Turn| game.write_turn(state, &turn.steps);
    match solution.value {
        Some(Value::Win(turns)) if turns < claimed => {
            let first = solution.best.first().map(name).transpose()?.unwrap_or_default();
            Err(format!("there is a shorter win: {first} wins in {turns}, not {claimed}"))
        }
        Some(Value::Win(turns)) if turns == claimed && puzzle.unique && solution.best.len() > 1 => {
            Err(format!("it should have one solution, but {}", several(game, state, &solution.best)?))
        }
        Some(Value::Win(turns)) if turns == claimed => check_line(solver, game, puzzle, limits),
        None if solution.cleared < claimed && limits.interrupted() => Err(out_of_time()),
        _ => {
            let refutation =
                check_line(solver, game, puzzle, limits).err().map_or(String::new(), |why| format!(": {why}"));
            Err(format!("there is no win in {claimed}{refutation}"))
        }
    }
}

fn out_of_time() -> String {
    "the time ran out before it was proven".to_owned()
}

/// Every turn of the stored solution must be legal, and each of the attacker's must still win in time.
fn check_line(solver: &Solver, game: &Game, puzzle: &Puzzle, limits: &Limits) -> Result<(), String> {
    let (mut state, mut left, attacker) = (puzzle.state.clone(), puzzle.turns, game.status(&puzzle.state)?.mover());
    for (index, name) in puzzle.solution.iter().enumerate() {
        let turn = game
            .read_turn(&state, name)
            .map_err(|why| format!("turn {} of the solution, `{name}`, cannot be played: {why}", index + 1))?;
        state = turn.after;
        if index % 2 == 1 {
            continue;
        }
        left = left.checked_sub(1).ok_or("the solution is longer than the claim")?;
        if turn.status.mover().is_none() && turn.status.winner() != attacker {
            return Err(format!("{name} does not win"));
        }
        match solver.defend(&state, left, limits)? {
            Some(Defence { turn, needs: None }) => {
                return Err(format!("{name} is refuted by {}", game.write_turn(&state, &turn.steps)?));
            }
            None if turn.status.mover().is_some() => return Err(out_of_time()),
            _ => {}
        }
    }
    Ok(())
}

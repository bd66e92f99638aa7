//! Saying what a position is, to whoever composes a puzzle.

use crate::solver::Solution;
use crate::verdict::value_in_words;
use tablas_loader::{Game, Turn};
use tablas_rules::Value;

/// What a composer wants to know of a position: `White wins in 3; one solution`.
pub fn describe(game: &Game, state: &[u64], solution: &Solution) -> Result<String, String> {
    let mover = game.setup(state)?.mover;
    Ok(match solution.value {
        None => format!(
            "No win within {}",
            tablas_files::counted(solution.cleared.into(), "turn")
        ),
        Some(value @ Value::Win(_)) if solution.best.len() == 1 => {
            format!("{}; one solution", value_in_words(value, mover))
        }
        Some(value @ Value::Win(_)) => {
            format!(
                "{}; {}",
                value_in_words(value, mover),
                several(game, state, &solution.best)?
            )
        }
        Some(value) => format!("{mover} has no win. {}", value_in_words(value, mover)),
    })
}

/// `two first turns win: …`, with those that share their first step as one entry.
pub(super) fn several(game: &Game, state: &[u64], turns: &[Turn]) -> Result<String, String> {
    let mut entries = Vec::new();
    for group in turns.chunk_by(|a, b| a.steps.first() == b.steps.first()).take(9) {
        let shared = game.write_turn(state, &group[0].steps[..1])?;
        let mut rests = Vec::new();
        for turn in group.iter().take(4) {
            let name = game.write_turn(state, &turn.steps)?;
            rests.push(
                name.strip_prefix(&shared)
                    .unwrap_or(&name)
                    .trim_start_matches(',')
                    .to_owned(),
            );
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

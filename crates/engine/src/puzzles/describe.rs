//! Saying what a position is, to whoever composes a puzzle.

use super::check::{Checked, Refutation, SolutionFlaw, check};
use crate::limits::Limits;
use crate::proof::solver::{Solution, Solver};
use crate::tables::PerfectPlay;
use crate::verdict::value_in_words;
use std::sync::Arc;
use std::time::Duration;
use tablas_loader::{Game, Turn};
use tablas_record::{Puzzle, PuzzleSet};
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

/// Why a puzzle is false.
pub fn describe_refutation(
    variant: &tablas_catalog::Variant,
    puzzle: &Puzzle,
    refutation: &Refutation,
) -> Result<String, String> {
    let game = variant.game();
    Ok(match refutation {
        Refutation::ShorterWin { first, turns, claimed } => {
            format!("there is a shorter win: {first} wins in {turns}, not {claimed}")
        }
        Refutation::SeveralSolutions(turns) => {
            format!(
                "it should have one solution, but {}",
                several(game, &puzzle.state, turns)?
            )
        }
        Refutation::NoWin {
            claimed,
            turn_limit,
            flaw,
        } => {
            let room = turn_limit.map_or(String::new(), |limit| format!(" within the limit of {limit} turns"));
            match flaw {
                Some(flaw) => format!("there is no win in {claimed}{room}: {}", describe_flaw(variant, flaw)),
                None => format!("there is no win in {claimed}{room}"),
            }
        }
        Refutation::WrongSolution(flaw) => describe_flaw(variant, flaw),
    })
}

fn describe_flaw(variant: &tablas_catalog::Variant, flaw: &SolutionFlaw) -> String {
    match flaw {
        SolutionFlaw::Illegal { number, turn, refusal } => {
            format!("turn {number} of the solution, `{turn}`, cannot be played: {refusal}")
        }
        SolutionFlaw::AfterTheEnd { number, turn, outcome } => {
            let outcome = outcome.message(variant);
            format!("turn {number} of the solution, `{turn}`, cannot be played: the game is over ({outcome})")
        }
        SolutionFlaw::TooLong => "the solution is longer than the claim".to_owned(),
        SolutionFlaw::DoesNotWin { turn } => format!("{turn} does not win"),
        SolutionFlaw::Answered { turn, answer } => format!("{turn} is refuted by {answer}"),
    }
}

/// How long a worksheet waits for the proof of one puzzle, unless it is told otherwise.
pub const PRINT_PROOF_TIME: Duration = Duration::from_secs(10);

/// Proves each puzzle of a set for at most `time`, and gives a solution to each that a person wrote without.
///
/// It refuses a set with a false claim, and returns the indices of the puzzles that were not proven in time.
/// `progress` hears of each index as its proof begins.
pub fn prove_for_print(
    set: &mut PuzzleSet,
    table: Option<Arc<PerfectPlay>>,
    limits: &Limits,
    time: Duration,
    progress: &dyn Fn(usize),
) -> Result<Vec<usize>, String> {
    let solver = Solver::new(table, 16)?;
    let mut unproven: Vec<usize> = Vec::new();
    for (index, slot) in set.slots().to_vec().iter().enumerate() {
        let Ok(puzzle) = slot.puzzle() else { continue };
        progress(index);
        match check(&solver, set.variant(), puzzle, &limits.within(time))? {
            Checked::Proven(line) if puzzle.solution.is_empty() => {
                let solution = set.variant().game().write_line(&puzzle.state, &line)?;
                set.put(
                    index,
                    Puzzle {
                        solution,
                        ..puzzle.clone()
                    },
                );
            }
            Checked::Proven(_) => {}
            Checked::NotProven => unproven.push(index),
            Checked::Refuted(refutation) => {
                let why = describe_refutation(set.variant(), puzzle, &refutation)?;
                return Err(format!("puzzle {} cannot be printed: {why}", index + 1));
            }
        }
    }
    Ok(unproven)
}

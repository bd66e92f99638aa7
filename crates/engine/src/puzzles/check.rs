//! Whether a puzzle's claim is true.

use super::describe::several;
use crate::limits::Limits;
use crate::solver::{Defence, Solution, Solver};
use crate::tables::PerfectPlay;
use std::sync::Arc;
use std::time::Duration;
use tablas_catalog::Variant;
use tablas_loader::Turn;
use tablas_record::{Puzzle, PuzzleSet, Situation};
use tablas_rules::Value;

/// How long a worksheet waits for the proof of one puzzle, unless it is told otherwise.
pub const PRINT_PROOF_TIME: Duration = Duration::from_secs(10);

/// What came of proving a puzzle again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked {
    /// All that it claims is true. The line is the solver's own solution.
    Proven(Vec<Turn>),
    /// The search was stopped before it could tell.
    NotProven,
    /// It is false, for this reason.
    Refuted(String),
}

/// Proves a puzzle again, as a game of `variant` that begins in its position.
pub fn check(solver: &Solver, variant: &Arc<Variant>, puzzle: &Puzzle, limits: &Limits) -> Result<Checked, String> {
    let game = variant.game();
    let claimed: u16 = puzzle.turns;
    let start = Situation::new(variant.clone(), puzzle.state.clone())?;
    let Solution {
        value,
        best,
        line,
        cleared,
    } = solver.solve(&start, claimed, limits)?;
    let why: String = match value {
        Some(Value::Win(turns)) if turns < claimed => {
            let first = best
                .first()
                .map(|turn| game.write_turn(&puzzle.state, &turn.steps))
                .transpose()?;
            format!(
                "there is a shorter win: {} wins in {turns}, not {claimed}",
                first.unwrap_or_default()
            )
        }
        Some(Value::Win(turns)) if turns == claimed && puzzle.unique && best.len() > 1 => {
            format!(
                "it should have one solution, but {}",
                several(game, &puzzle.state, &best)?
            )
        }
        Some(Value::Win(turns)) if turns == claimed => {
            return Ok(fault_of_solution(solver, start, puzzle, limits)?.unwrap_or(Checked::Proven(line)));
        }
        None if cleared < claimed => return Ok(Checked::NotProven),
        _ => {
            let limit: u32 = variant.draws().turn_limit;
            let cramped: bool = (1..2 * u32::from(claimed)).contains(&limit);
            let room: String = if cramped {
                format!(" within the limit of {limit} turns")
            } else {
                String::new()
            };
            match fault_of_solution(solver, start, puzzle, limits)? {
                Some(Checked::Refuted(why)) => format!("there is no win in {claimed}{room}: {why}"),
                _ => format!("there is no win in {claimed}{room}"),
            }
        }
    };
    Ok(Checked::Refuted(why))
}

/// Every turn of the stored solution must be legal, and each of the attacker's must still win in time.
fn fault_of_solution(
    solver: &Solver,
    mut situation: Situation,
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Option<Checked>, String> {
    let refuted = |why: String| Ok(Some(Checked::Refuted(why)));
    let game = situation.game().clone();
    let attacker = situation.mover();
    for (index, name) in puzzle.solution.iter().enumerate() {
        let read: Result<Turn, String> = match situation.outcome() {
            Some(outcome) => Err(format!("the game is over ({outcome})")),
            None => game.read_turn(&situation.state, name).map_err(String::from),
        };
        match read {
            Ok(turn) => situation.advance(&turn),
            Err(why) => {
                return refuted(format!(
                    "turn {} of the solution, `{name}`, cannot be played: {why}",
                    index + 1
                ));
            }
        }
        if index % 2 == 1 {
            continue;
        }
        let Some(left) = usize::from(puzzle.turns).checked_sub(index / 2 + 1) else {
            return refuted("the solution is longer than the claim".to_owned());
        };
        match situation.outcome() {
            Some(outcome) if outcome.winner == attacker => continue,
            Some(_) => return refuted(format!("{name} does not win")),
            None => {}
        }
        match solver.defend(&situation, left as u16, limits)? {
            Some(Defence { turn, needs: None }) => {
                return refuted(format!(
                    "{name} is refuted by {}",
                    game.write_turn(&situation.state, &turn.steps)?
                ));
            }
            Some(_) => {}
            None => return Ok(Some(Checked::NotProven)),
        }
    }
    Ok(None)
}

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
    for (index, slot) in set.slots.iter_mut().enumerate() {
        let Ok(puzzle) = &mut slot.puzzle else { continue };
        progress(index);
        match check(&solver, &set.variant, puzzle, &limits.within(time))? {
            Checked::Proven(line) if puzzle.solution.is_empty() => {
                puzzle.solution = set.variant.game().write_line(&puzzle.state, &line)?;
            }
            Checked::Proven(_) => {}
            Checked::NotProven => unproven.push(index),
            Checked::Refuted(why) => return Err(format!("puzzle {} cannot be printed: {why}", index + 1)),
        }
    }
    Ok(unproven)
}

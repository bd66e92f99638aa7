//! Making a puzzle of a position that is proven to be a win or to have one defence, and grading it.

use crate::glancer::Glancer;
use crate::proof::solver::Solution;
use tablas_loader::{Failure, Game, Turn};
use tablas_record::{Goal, Puzzle};
use tablas_rules::{Glance, Value};

/// The points of difficulty for each turn after the first. These weights are chosen, not fitted.
const POINTS_PER_TURN: f32 = 2.0;

/// The points for each doubling of the plausible turns for each solution, and of the solution's place among them.
const POINTS_PER_DOUBLING: f32 = 0.5;

/// Grades count from the first point.
const FREE_POINTS: f32 = 1.0;
const POINTS_PER_GRADE: f32 = 2.0;

const EASIEST_GRADE: f32 = 1.0;
const HARDEST_GRADE: f32 = 5.0;

/// The puzzle that `solution` makes of a position, if it is a win.
pub fn compose(game: &Game, state: &[u64], solution: &Solution) -> Result<Option<Puzzle>, Failure> {
    let Some(Value::Win(turns @ 1..)) = solution.value else {
        return Ok(None);
    };
    Ok(Some(Puzzle {
        state: state.into(),
        position: game.write_state(state)?,
        turns,
        unique: solution.best.len() == 1,
        solution: game.write_line(state, &solution.line)?,
        difficulty: Some(difficulty(game, state, turns, &solution.best)?),
        ..Puzzle::default()
    }))
}

/// The puzzle of a position in which `defence` alone does not lose within `turns`.
pub fn compose_defence(game: &Game, state: &[u64], turns: u16, defence: &Turn) -> Result<Puzzle, Failure> {
    let turns_to_see: u16 = Goal::Defend.turns_of_each(turns);
    Ok(Puzzle {
        state: state.into(),
        position: game.write_state(state)?,
        goal: Goal::Defend,
        turns,
        solution: vec![game.write_turn(state, &defence.steps)?],
        difficulty: Some(difficulty(game, state, turns_to_see, std::slice::from_ref(defence))?),
        ..Puzzle::default()
    })
}

/// A grade from 1 to 5: higher the longer the win, the more else there is to try, and the worse the solution looks.
fn difficulty(game: &Game, state: &[u64], turns: u16, solutions: &[Turn]) -> Result<u8, Failure> {
    let plausible: Vec<PlausibleTurn> = plausible_turns(game, state, solutions)?;
    let place: usize = 1 + plausible.iter().position(|turn| turn.solves).unwrap_or(0);
    let turns_per_solution: f32 = (plausible.len() as f32 / solutions.len() as f32).max(1.0);

    let doublings: f32 = turns_per_solution.log2() + (place as f32).log2();
    let points: f32 = POINTS_PER_TURN * f32::from(turns - 1) + POINTS_PER_DOUBLING * doublings;
    let grade: f32 = EASIEST_GRADE + (points - FREE_POINTS) / POINTS_PER_GRADE;
    Ok(grade.clamp(EASIEST_GRADE, HARDEST_GRADE) as u8)
}

/// A turn that does not lose in one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PlausibleTurn {
    /// For the opponent, so that the lowest looks best.
    evaluation: i32,
    solves: bool,
}

/// The most tempting first.
fn plausible_turns(game: &Game, state: &[u64], solutions: &[Turn]) -> Result<Vec<PlausibleTurn>, Failure> {
    let mut glancer = Glancer::default();
    let mut plausible: Vec<PlausibleTurn> = Vec::new();
    for turn in game.turns(state)? {
        let solves: bool = solutions.contains(&turn);
        let evaluation: i32 = match turn.status.mover() {
            None if solves => i32::MIN,
            None => continue,
            Some(replier) if glancer.glance(game, &turn.after, replier)? == Glance::WinInOne => continue,
            Some(_) => game.evaluate(&turn.after)?,
        };
        plausible.push(PlausibleTurn { evaluation, solves });
    }
    plausible.sort_unstable();
    Ok(plausible)
}

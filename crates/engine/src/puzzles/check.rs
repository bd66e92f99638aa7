//! Whether a puzzle's claim is true.

use crate::error::EngineError;
use crate::limits::Limits;
use crate::proof::solver::{Solution, Solver};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Refusal, Turn};
use tablas_record::{Goal, Outcome, Puzzle, Situation};
use tablas_rules::{Player, Value};

/// What came of proving a puzzle again.
#[derive(Clone, Debug)]
pub enum Checked {
    /// All that it claims is true. These are all the first turns that solve it.
    Proven(Vec<Turn>),
    /// The search was stopped before it could tell.
    NotProven,
    /// It is false.
    Refuted(Refutation),
}

/// Why a puzzle is false. Turns that are text are in the game's notation.
#[derive(Clone, Debug)]
pub enum Refutation {
    /// There is a win in fewer turns.
    ShorterWin {
        /// A turn that begins it.
        first: String,
        /// How many turns it takes.
        turns: u16,
        /// How many the puzzle claims.
        claimed: u16,
    },
    /// It claims one solution, and all these first turns win.
    SeveralSolutions(Vec<Turn>),
    /// There is no win in time.
    NoWin {
        /// How many turns the puzzle claims.
        claimed: u16,
        /// The variant's limit on turns, if that leaves no room for so long a win.
        turn_limit: Option<u32>,
        /// Where the stored solution goes wrong, if that was found.
        flaw: Option<SolutionFlaw>,
    },
    /// It claims a defence, and every turn loses in time.
    NoDefence,
    /// It claims one defence, and all these turns hold.
    SeveralDefences(Vec<Turn>),
    /// The claim is true, but the stored solution is not one.
    WrongSolution(SolutionFlaw),
}

/// Where a puzzle's stored solution goes wrong. Each `turn` is as the solution writes it.
#[derive(Clone, Debug)]
pub enum SolutionFlaw {
    /// The rules refuse a turn.
    Illegal {
        /// Its place in the solution, from 1.
        number: usize,
        /// The turn.
        turn: String,
        /// Why they do.
        refusal: Refusal,
    },
    /// A turn comes after the end of the game.
    AfterTheEnd {
        /// Its place in the solution, from 1.
        number: usize,
        /// The turn.
        turn: String,
        /// How the game had ended.
        outcome: Outcome,
    },
    /// It has more of the attacker's turns than the puzzle claims.
    TooLong,
    /// It is not the defence.
    DoesNotHold {
        /// The turn.
        turn: String,
    },
    /// A turn of the attacker's ends the game otherwise than in a win, or is the last and does not win.
    DoesNotWin {
        /// The turn.
        turn: String,
    },
    /// After a turn of the attacker's, the defender can hold out.
    Answered {
        /// The turn.
        turn: String,
        /// The answer that holds out.
        answer: String,
    },
}

/// What came of playing through a stored solution.
enum SolutionTrial {
    Sound,
    Flawed(SolutionFlaw),
    Stopped,
}

/// Proves a puzzle again, as a game of `variant` that begins in its position.
pub fn check(
    solver: &Solver,
    variant: &Arc<Variant>,
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Checked, EngineError> {
    let start = Situation::new(variant.clone(), puzzle.state.clone())?;
    match puzzle.goal {
        Goal::Win => check_win(solver, start, puzzle, limits),
        Goal::Defend => check_defence(solver, start, puzzle, limits),
    }
}

fn check_defence(solver: &Solver, start: Situation, puzzle: &Puzzle, limits: &Limits) -> Result<Checked, EngineError> {
    let Some(holding) = solver.holding_turns(&start, puzzle.turns, limits)? else {
        return Ok(Checked::NotProven);
    };
    let refutation: Refutation = match &holding[..] {
        [] => Refutation::NoDefence,
        [defence] => match try_defence(start, puzzle, defence) {
            Ok(()) => return Ok(Checked::Proven(holding)),
            Err(flaw) => Refutation::WrongSolution(flaw),
        },
        _ => Refutation::SeveralDefences(holding),
    };
    Ok(Checked::Refuted(refutation))
}

/// The stored solution must begin with the defence, and any turns after that must be legal.
fn try_defence(mut situation: Situation, puzzle: &Puzzle, defence: &Turn) -> Result<(), SolutionFlaw> {
    for (index, name) in puzzle.solution.iter().enumerate() {
        let turn: Turn = read_turn(&situation, index + 1, name)?;
        if index == 0 && turn != *defence {
            return Err(SolutionFlaw::DoesNotHold { turn: name.clone() });
        }
        situation.advance(&turn);
    }
    Ok(())
}

fn check_win(solver: &Solver, start: Situation, puzzle: &Puzzle, limits: &Limits) -> Result<Checked, EngineError> {
    let claimed: u16 = puzzle.turns;
    let solution: Solution = solver.solve(&start, claimed, limits)?;

    let refutation: Refutation = match solution.value {
        None if solution.cleared < claimed => return Ok(Checked::NotProven),
        Some(Value::Win(turns)) if turns < claimed => {
            let first: String = match solution.best.first() {
                Some(turn) => start.game().write_turn(&puzzle.state, &turn.steps)?,
                None => String::new(),
            };
            Refutation::ShorterWin { first, turns, claimed }
        }
        Some(Value::Win(turns)) if turns == claimed && puzzle.unique && solution.best.len() > 1 => {
            Refutation::SeveralSolutions(solution.best)
        }
        Some(Value::Win(turns)) if turns == claimed => match try_solution(solver, start, puzzle, limits)? {
            SolutionTrial::Sound => return Ok(Checked::Proven(solution.best)),
            SolutionTrial::Stopped => return Ok(Checked::NotProven),
            SolutionTrial::Flawed(flaw) => Refutation::WrongSolution(flaw),
        },
        _ => explain_lack_of_win(solver, start, puzzle, limits)?,
    };
    Ok(Checked::Refuted(refutation))
}

fn explain_lack_of_win(
    solver: &Solver,
    start: Situation,
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<Refutation, EngineError> {
    let limit: u32 = start.variant().draws().turn_limit;
    let is_cramped: bool = limit > 0 && limit < 2 * u32::from(puzzle.turns);
    let flaw: Option<SolutionFlaw> = match try_solution(solver, start, puzzle, limits)? {
        SolutionTrial::Flawed(flaw) => Some(flaw),
        SolutionTrial::Sound | SolutionTrial::Stopped => None,
    };
    Ok(Refutation::NoWin {
        claimed: puzzle.turns,
        turn_limit: is_cramped.then_some(limit),
        flaw,
    })
}

/// Every turn of the stored solution must be legal, and each of the attacker's must still win in time.
fn try_solution(
    solver: &Solver,
    mut situation: Situation,
    puzzle: &Puzzle,
    limits: &Limits,
) -> Result<SolutionTrial, EngineError> {
    let attacker: Option<Player> = situation.mover();
    let mut turns_left: u16 = puzzle.turns;
    for (index, name) in puzzle.solution.iter().enumerate() {
        match read_turn(&situation, index + 1, name) {
            Ok(turn) => situation.advance(&turn),
            Err(flaw) => return Ok(SolutionTrial::Flawed(flaw)),
        }

        let is_defence: bool = index % 2 == 1;
        if is_defence {
            continue;
        }
        if turns_left == 0 {
            return Ok(SolutionTrial::Flawed(SolutionFlaw::TooLong));
        }
        turns_left -= 1;

        let trial: SolutionTrial = match situation.outcome() {
            Some(outcome) if outcome.winner() == attacker => SolutionTrial::Sound,
            Some(_) => SolutionTrial::Flawed(SolutionFlaw::DoesNotWin { turn: name.clone() }),
            None => try_defences(solver, &situation, name, turns_left, limits)?,
        };
        if !matches!(trial, SolutionTrial::Sound) {
            return Ok(trial);
        }
    }
    Ok(SolutionTrial::Sound)
}

fn read_turn(situation: &Situation, number: usize, name: &str) -> Result<Turn, SolutionFlaw> {
    let turn: String = name.to_owned();
    if let Some(outcome) = situation.outcome() {
        return Err(SolutionFlaw::AfterTheEnd { number, turn, outcome });
    }
    let read: Result<Turn, Refusal> = situation.game().read_turn(situation.state(), name);
    read.map_err(|refusal| SolutionFlaw::Illegal { number, turn, refusal })
}

/// Whether the attacker, who has just played `attack`, wins against every answer with the turns that are left.
fn try_defences(
    solver: &Solver,
    situation: &Situation,
    attack: &str,
    turns_left: u16,
    limits: &Limits,
) -> Result<SolutionTrial, EngineError> {
    let Some(defence) = solver.defend(situation, turns_left, limits)? else {
        return Ok(SolutionTrial::Stopped);
    };
    if defence.needs.is_some() {
        return Ok(SolutionTrial::Sound);
    }
    if turns_left == 0 {
        let turn: String = attack.to_owned();
        return Ok(SolutionTrial::Flawed(SolutionFlaw::DoesNotWin { turn }));
    }
    Ok(SolutionTrial::Flawed(SolutionFlaw::Answered {
        turn: attack.to_owned(),
        answer: situation.game().write_turn(situation.state(), &defence.turn.steps)?,
    }))
}

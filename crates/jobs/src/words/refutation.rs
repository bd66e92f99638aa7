//! Saying why a puzzle is false.

use crate::words::composer::{several_defences, several_solutions};
use tablas_catalog::Variant;
use tablas_engine::puzzles::{Refutation, SolutionFlaw};
use tablas_loader::Failure;
use tablas_record::Puzzle;
use tablas_text::{Message, message};

/// Why `puzzle` is false, as a clause.
pub(crate) fn refutation_message(
    variant: &Variant,
    puzzle: &Puzzle,
    refutation: &Refutation,
) -> Result<Message, Failure> {
    Ok(match refutation {
        Refutation::ShorterWin { first, turns, claimed } => message!("refutation-shorter-win", first, turns, claimed),
        Refutation::SeveralSolutions(turns) => {
            let solutions: Message = several_solutions(variant.game(), &puzzle.state, turns)?;
            message!("refutation-several-solutions", solutions)
        }
        Refutation::NoWin {
            claimed,
            turn_limit,
            flaw,
        } => {
            let no_win: Message = match turn_limit {
                Some(limit) => message!("refutation-no-win-within-limit", claimed, limit),
                None => message!("refutation-no-win", claimed),
            };
            match flaw {
                Some(flaw) => Message::joined(": ", [no_win, flaw_message(variant, flaw)]),
                None => no_win,
            }
        }
        Refutation::NoDefence => message!("refutation-no-defence", turns = puzzle.turns),
        Refutation::SeveralDefences(turns) => {
            let solutions: Message = several_defences(variant.game(), &puzzle.state, turns, puzzle.turns)?;
            message!("refutation-several-solutions", solutions)
        }
        Refutation::WrongSolution(flaw) => flaw_message(variant, flaw),
    })
}

fn flaw_message(variant: &Variant, flaw: &SolutionFlaw) -> Message {
    match flaw {
        SolutionFlaw::Illegal { number, turn, refusal } => message!("refutation-illegal-turn", number, turn, refusal),
        SolutionFlaw::AfterTheEnd { number, turn, outcome } => {
            message!(
                "refutation-turn-after-the-end",
                number,
                turn,
                outcome = outcome.message(variant)
            )
        }
        SolutionFlaw::TooLong => message!("refutation-too-long"),
        SolutionFlaw::DoesNotHold { turn } => message!("refutation-does-not-hold", turn),
        SolutionFlaw::DoesNotWin { turn } => message!("refutation-does-not-win", turn),
        SolutionFlaw::Answered { turn, answer } => message!("refutation-answered", turn, answer),
    }
}

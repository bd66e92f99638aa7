//! The answers for a worksheet. Nothing false is printed, so each puzzle is proven first.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::Event;
use crate::portable::Portable;
use crate::puzzles::prove::SetProver;
use crate::puzzles::worked::WorkedAnswer;
use crate::scope::Scope;
use crate::words::refutation::refutation_message;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;
use tablas_diagram::SheetAnswer;
use tablas_engine::Limits;
use tablas_engine::puzzles::{Checked, natural_line, tempting_failure};
use tablas_loader::{Game, Turn};
use tablas_record::{Goal, Puzzle, PuzzleSet, Situation};

/// How long a worksheet waits for the proof of one puzzle, unless it is told otherwise.
pub(crate) const PROOF_TIME: Duration = Duration::from_secs(10);

/// Asks for the answers to some of a set's puzzles.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnswersRequest {
    /// The set.
    pub set: Portable<PuzzleSet>,
    /// The indices of the puzzles.
    pub chosen: BTreeSet<usize>,
    /// For the proof of each, which gets ten seconds if there is no limit.
    pub effort: Effort,
}

impl AnswersRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<(), JobError> {
        let set: Arc<PuzzleSet> = scope.open(&self.set)?;
        let prover = SetProver::new(scope, &set, self.effort.or_for(PROOF_TIME))?;
        for (index, puzzle) in set.puzzles().filter(|(index, _)| self.chosen.contains(index)) {
            let answer: WorkedAnswer = work_out(&prover, index, puzzle)?;
            scope.send(Event::Answered { index, answer });
        }
        Ok(())
    }
}

pub(crate) fn work_out(prover: &SetProver<'_>, index: usize, puzzle: &Puzzle) -> Result<WorkedAnswer, JobError> {
    Ok(match prover.check(index, puzzle)? {
        Checked::Proven(solutions) => WorkedAnswer::Printable(proven_answer(prover, puzzle, solutions)?),
        Checked::NotProven => WorkedAnswer::Printable(SheetAnswer {
            line: puzzle.solution.clone(),
            ..SheetAnswer::default()
        }),
        Checked::Refuted(refutation) => WorkedAnswer::False(refutation_message(prover.variant(), puzzle, &refutation)?),
    })
}

fn proven_answer(prover: &SetProver<'_>, puzzle: &Puzzle, mut solutions: Vec<Turn>) -> Result<SheetAnswer, JobError> {
    let start = Situation::new(prover.variant().clone(), puzzle.state.clone())?;
    let game: &Game = start.game();
    let limits: Limits = prover.limits();

    // The author's note is about the author's solution, which therefore comes first.
    let authors: Option<Turn> = puzzle
        .solution
        .first()
        .and_then(|name| game.read_turn(&puzzle.state, name).ok());
    solutions.sort_by_key(|turn| Some(turn) != authors.as_ref());
    let mut answer = SheetAnswer {
        is_proven: true,
        ..SheetAnswer::default()
    };
    let Some((first, others)) = solutions.split_first() else {
        return Ok(answer);
    };

    for turn in others {
        answer
            .other_solutions
            .push(game.write_turn(&puzzle.state, &turn.steps)?);
    }
    answer.other_solutions.sort();
    match puzzle.goal {
        Goal::Win => {
            let line: Vec<Turn> = natural_line(prover.solver(), &start, first, puzzle.turns, &limits)?;
            answer.line = game.write_line(&puzzle.state, &line)?;
        }
        Goal::Defend => {
            let failure: Vec<Turn> = tempting_failure(prover.solver(), &start, &solutions, puzzle.turns, &limits)?;
            answer.line = vec![game.write_turn(&puzzle.state, &first.steps)?];
            // A search that was stopped gives the mistake without what punishes it.
            if failure.len() > 1 {
                answer.failure = game.write_line(&puzzle.state, &failure)?;
            }
        }
    }
    Ok(answer)
}

//! Proving one position if that is quick, and estimating it if not.

use crate::choose::Engine;
use crate::error::EngineError;
use crate::level::Level;
use crate::limits::Limits;
use crate::proof::inquiry::MOST_PROOF_TURNS;
use crate::proof::solver::{Solution, Solver};
use crate::search::choice::Choice;
use crate::tables::PerfectPlay;
use crate::verdict::Verdict;
use std::sync::Arc;
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::{Player, Value};

pub(super) const PROOF_MEGABYTES: usize = 32;

/// Beyond this, an estimate comes from a search that has seen the end, so a proof is worth looking for.
const END_IN_SIGHT: f32 = 0.95;

/// What is made of one position, on its own.
#[derive(Clone, Debug)]
pub(super) struct Judgement {
    /// Whose verdict this is.
    pub mover: Player,
    pub verdict: Verdict,
    /// The turn to play, unless the game is over.
    pub best: Option<Turn>,
    /// Whether the time ran out during its search.
    pub is_hurried: bool,
}

impl Judgement {
    /// The prospects of `player`, from -1 to 1.
    pub fn prospects_of(&self, player: Player) -> f32 {
        self.verdict.expectation_for(player, self.mover)
    }
}

/// The limits on nodes hold once for the estimate, and once more for a proof.
pub(super) fn judge(
    situation: &Situation,
    solver: &Solver,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<Judgement, EngineError> {
    let mover: Player = situation.game().setup(situation.state())?.mover;
    if let Some(outcome) = situation.outcome() {
        // The verdict on a game that is over is the winner's.
        return Ok(Judgement {
            mover: outcome.winner().unwrap_or(mover),
            verdict: Verdict::Proven(outcome.winner().map_or(Value::Draw, |_| Value::Win(0))),
            best: None,
            is_hurried: false,
        });
    }

    let mut choice: Choice = engine.choose(situation, Level::TOP, limits, &mut |_| {})?;
    prove(&mut choice, situation, solver, limits)?;
    Ok(Judgement {
        mover,
        verdict: choice.verdict,
        best: Some(choice.turn().clone()),
        is_hurried: limits.interrupted(),
    })
}

/// The turn to play, with a proof if the end is in sight. Each of the two searches has half of the time.
pub fn hint(situation: &Situation, table: Option<Arc<PerfectPlay>>, limits: &Limits) -> Result<Choice, EngineError> {
    let first_half: Limits = match limits.time_left() {
        Some(time) => limits.within(time / 2),
        None => limits.clone(),
    };
    let mut choice: Choice = Engine::with_table(table).choose(situation, Level::TOP, &first_half, &mut |_| {})?;
    prove(&mut choice, situation, &Solver::new(None, PROOF_MEGABYTES)?, limits)?;
    Ok(choice)
}

/// Turns an estimate that has the end in sight into a proof, as far as the limits allow.
fn prove(choice: &mut Choice, situation: &Situation, solver: &Solver, limits: &Limits) -> Result<(), EngineError> {
    if choice.verdict.is_proven() || choice.verdict.expectation().abs() < END_IN_SIGHT {
        return Ok(());
    }
    let solution: Solution = solver.solve(situation, MOST_PROOF_TURNS, limits)?;
    let Some(value) = solution.value else { return Ok(()) };
    choice.verdict = Verdict::Proven(value);
    if !solution.line.is_empty() && !solution.best.contains(choice.turn()) {
        choice.line = solution.line;
    }
    Ok(())
}

//! Proving one position if that is quick, and estimating it if not.

use crate::choose::Engine;
use crate::error::EngineError;
use crate::level::Level;
use crate::limits::Limits;
use crate::proof::inquiry::MOST_PROOF_TURNS;
use crate::proof::solver::{Solution, Solver};
use crate::search::choice::Choice;
use crate::search::root::mover_of;
use crate::verdict::Verdict;
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::{Player, Value};

pub(super) const PROOF_MEGABYTES: usize = 32;

/// Beyond this, an estimate comes from a search that has seen the end, so a proof is worth looking for.
const END_IN_SIGHT: f32 = 0.95;

/// A run of forced turns is followed no further than this.
const MOST_FORCED_TURNS: usize = 12;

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

    let mut choice: Choice = estimate(situation, engine, limits)?;
    prove(&mut choice, situation, solver, limits)?;
    Ok(Judgement {
        mover,
        verdict: choice.verdict,
        best: Some(choice.turn().clone()),
        is_hurried: limits.interrupted(),
    })
}

/// The engine's choice. It does not search where its turn is forced, so the verdict is then that of where the turn leads.
pub(super) fn estimate(situation: &Situation, engine: &mut Engine, limits: &Limits) -> Result<Choice, EngineError> {
    let mover: Player = mover_of(situation)?;
    let mut choice: Choice = engine.choose(situation, Level::TOP, limits, &mut |_| {})?;
    let mut latest: Choice = choice.clone();
    let mut ahead: Option<Situation> = None;
    for _ in 0..MOST_FORCED_TURNS {
        if !latest.is_obvious || sees_the_end(latest.verdict) || limits.interrupted() {
            break;
        }
        let ahead: &mut Situation = ahead.get_or_insert_with(|| situation.clone());
        ahead.advance(latest.turn());
        let Some(next_mover) = ahead.mover() else { break };
        latest = engine.choose(ahead, Level::TOP, limits, &mut |_| {})?;
        choice.verdict = Verdict::estimate(latest.verdict.expectation_for(mover, next_mover));
    }
    Ok(choice)
}

fn sees_the_end(verdict: Verdict) -> bool {
    verdict.is_proven() || verdict.expectation().abs() >= END_IN_SIGHT
}

/// Turns an estimate that has the end in sight into a proof, as far as the limits allow.
pub(super) fn prove(
    choice: &mut Choice,
    situation: &Situation,
    solver: &Solver,
    limits: &Limits,
) -> Result<(), EngineError> {
    if choice.verdict.is_proven() || !sees_the_end(choice.verdict) {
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

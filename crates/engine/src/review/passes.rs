//! Going over a finished game, to find where it was decided.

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
use tablas_loader::{Game, Turn};
use tablas_record::{NodeId, Record, Situation};
use tablas_rules::{Player, Value};

/// The most positions that are searched for each turn, once for a proof and once for an estimate.
const NODES: u64 = 200_000;

const PROOF_MEGABYTES: usize = 16;

/// An estimate must fall by this much, on a scale from -1 to 1, to show a mistake.
const BLUNDER: f32 = 0.5;

/// One position of a game.
#[derive(Clone, Debug)]
pub struct Reviewed {
    /// Its place in the record.
    pub node: NodeId,
    /// Whose verdict this is.
    pub mover: Player,
    /// How the position stands.
    pub verdict: Verdict,
    /// If the turn that led here was a mistake, a better one, in the game's notation.
    pub better: Option<String>,
}

impl Reviewed {
    /// White's prospects, from -1 to 1.
    pub fn for_white(&self) -> f32 {
        prospects_of(Player::White, self.mover, self.verdict)
    }
}

/// Calls `report` for each position of the record's present line, in order.
pub fn review(
    record: &Record,
    table: Option<Arc<PerfectPlay>>,
    limits: &Limits,
    report: &mut dyn FnMut(Reviewed),
) -> Result<(), EngineError> {
    let mut judge = Judge {
        solver: Solver::new(table, PROOF_MEGABYTES)?,
        engine: Engine::default(),
        limits: Limits {
            threads: 1,
            seed: 0,
            ..limits.capped_at(NODES)
        },
    };
    let mut walker: Record = record.clone();
    let mut previous: Option<Judgement> = None;

    for node in record.line() {
        // A resignation leads to no new position.
        if node != Record::START && record.node(node).turn().steps.is_empty() {
            continue;
        }
        walker.go_to(node);
        let judgement: Judgement = judge.judge(&walker.situation())?;
        if limits.interrupted() {
            break;
        }

        let played: &str = walker.here().name();
        report(Reviewed {
            node,
            mover: judgement.mover,
            verdict: judgement.verdict,
            better: previous.and_then(|before| before.better_than(played, &judgement)),
        });
        previous = Some(judgement);
    }
    Ok(())
}

/// Proves a position if it can, and estimates it if not.
struct Judge {
    solver: Solver,
    engine: Engine,
    limits: Limits,
}

impl Judge {
    fn judge(&mut self, situation: &Situation) -> Result<Judgement, EngineError> {
        let game: &Game = situation.game();
        let mover: Player = game.setup(situation.state())?.mover;
        if let Some(outcome) = situation.outcome() {
            return Ok(Judgement::of_ending(outcome.winner(), mover));
        }

        let solution: Solution = self.solver.solve(situation, MOST_PROOF_TURNS, &self.limits)?;
        let write = |turn: &Turn| game.write_turn(situation.state(), &turn.steps);
        if let Some(value) = solution.value {
            return Ok(Judgement {
                mover,
                verdict: Verdict::Proven(value),
                best: solution.best.first().map(write).transpose()?,
            });
        }

        let choice: Choice = self.engine.choose(situation, Level::TOP, &self.limits, &mut |_| {})?;
        Ok(Judgement {
            mover,
            verdict: choice.verdict,
            best: Some(write(choice.turn())?),
        })
    }
}

/// What is made of one position, on its own.
struct Judgement {
    /// Whose verdict this is.
    mover: Player,
    verdict: Verdict,
    /// The turn to play, in the game's notation.
    best: Option<String>,
}

impl Judgement {
    /// The verdict on a game that is over is the winner's.
    fn of_ending(winner: Option<Player>, mover: Player) -> Judgement {
        let value: Value = if winner.is_some() { Value::Win(0) } else { Value::Draw };
        Judgement {
            mover: winner.unwrap_or(mover),
            verdict: Verdict::Proven(value),
            best: None,
        }
    }

    /// The best turn, if the one that was played in its place and led to `after` was a mistake.
    fn better_than(self, played: &str, after: &Judgement) -> Option<String> {
        // A turn from a proven position is a mistake only if a proof says so, so one that keeps a win never is.
        if self.verdict.is_proven() && !after.verdict.is_proven() {
            return None;
        }
        let fall: f32 = self.verdict.expectation() - prospects_of(self.mover, after.mover, after.verdict);
        self.best.filter(|best| best != played && fall >= BLUNDER)
    }
}

/// The prospects of `player`, from -1 to 1, where `mover` has this verdict.
fn prospects_of(player: Player, mover: Player, verdict: Verdict) -> f32 {
    if player == mover {
        verdict.expectation()
    } else {
        -verdict.expectation()
    }
}

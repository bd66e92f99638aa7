//! Going over a finished game, to find where it was decided.

use crate::choose::Engine;
use crate::error::EngineError;
use crate::inquiry::MOST_PROOF_TURNS;
use crate::level::Level;
use crate::limits::Limits;
use crate::solver::Solver;
use crate::tables::PerfectPlay;
use crate::verdict::Verdict;
use std::sync::Arc;
use tablas_record::{NodeId, Record};
use tablas_rules::{Player, Value};

/// The positions searched for each turn, once for a proof and once for an estimate.
const NODES: u64 = 200_000;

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
    /// If the turn that led here was a mistake, a better one.
    pub better: Option<String>,
}

impl Reviewed {
    /// White's prospects, from -1 to 1.
    pub fn for_white(&self) -> f32 {
        self.verdict.expectation() * if self.mover == Player::White { 1.0 } else { -1.0 }
    }
}

/// Calls `report` for each position of the record's present line, in order.
pub fn review(
    record: &Record,
    table: Option<Arc<PerfectPlay>>,
    limits: &Limits,
    report: &mut dyn FnMut(Reviewed),
) -> Result<(), EngineError> {
    let (game, mut walker, limits) = (record.variant().game(), record.clone(), limits.share(NODES, 0));
    let (solver, mut engine) = (Solver::new(table, 16)?, Engine::default());
    let mut previous: Option<(Reviewed, String)> = None;
    for node in record
        .line()
        .into_iter()
        .filter(|&id| id == Record::START || !record.node(id).turn().steps.is_empty())
    {
        walker.go_to(node);
        let (state, mut mover) = (walker.state(), game.setup(walker.state())?.mover);
        let (verdict, best) = if let Some(outcome) = walker.here().outcome() {
            mover = outcome.winner().unwrap_or(mover);
            (
                Verdict::Proven(outcome.winner().map_or(Value::Draw, |_| Value::Win(0))),
                None,
            )
        } else if let crate::Solution {
            value: Some(value),
            best,
            ..
        } = solver.solve(&walker.situation(), MOST_PROOF_TURNS, &limits)?
        {
            (Verdict::Proven(value), best.into_iter().next())
        } else {
            let choice = engine.choose(&walker.situation(), Level::TOP, &limits, &mut |_| {})?;
            (choice.verdict, Some(choice.turn().clone()))
        };
        if limits.interrupted() {
            break;
        }
        let mut reviewed = Reviewed {
            node,
            mover,
            verdict,
            better: None,
        };
        let was_mistake =
            |(before, best): &(Reviewed, String)| *best != walker.here().name() && is_mistake(before, &reviewed);
        reviewed.better = previous.filter(was_mistake).map(|(_, best)| best);
        let best = best.map(|turn| game.write_turn(state, &turn.steps)).transpose()?;
        previous = best.map(|best| (reviewed.clone(), best));
        report(reviewed);
    }
    Ok(())
}

/// A turn from a proven position is a mistake only if a proof says so, so one that keeps a win never is.
fn is_mistake(before: &Reviewed, after: &Reviewed) -> bool {
    let sign = if before.mover == Player::White { 1.0 } else { -1.0 };
    let disprovable = matches!(before.verdict, Verdict::Estimate(_)) || matches!(after.verdict, Verdict::Proven(_));
    disprovable && sign * (before.for_white() - after.for_white()) >= BLUNDER
}

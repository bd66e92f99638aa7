//! The order of a review: a glance at every position, and then longer and longer looks where the game seems to turn.

use super::evidence::{Evidence, Inquest, Reviewed};
use super::judge::{Judgement, PROOF_MEGABYTES, judge};
use crate::choose::Engine;
use crate::error::EngineError;
use crate::limits::Limits;
use crate::parallel::parallel_map_with;
use crate::proof::solver::Solver;
use crate::tables::PerfectPlay;
use crate::verdict::Verdict;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use tablas_record::{Node, NodeId, Record, Situation};

/// The nodes for each position in the first pass. Each pass has so many times more than the one before.
const FIRST_NODES: u64 = 1_000;
const GROWTH: u64 = 3;

/// Without a limit on nodes, no position gets more than this.
const MOST_NODES: u64 = 3_000_000;

/// Around a suspect turn, a position gets so many times the nodes of the others.
const CLOSER_LOOK: u64 = 4;

/// What has been found is reported after so many positions, and so many more for each hundred that the game has.
const POSITIONS_PER_REPORT: usize = 24;
const MORE_PER_HUNDRED: usize = 5;

const ENGINE_MEGABYTES: usize = 16;

/// Judges these positions of a game, and the turns between them. `report` is given all that is known, again and again.
///
/// It ends with the time, or when a position would get more than the limit on nodes. However little the time, every
/// position gets a verdict.
pub fn review(
    record: &Record,
    positions: &[NodeId],
    table: Option<Arc<PerfectPlay>>,
    limits: &Limits,
    report: &mut dyn FnMut(Vec<Reviewed>),
) -> Result<(), EngineError> {
    // The end is judged first, since its proofs serve what comes before.
    let mut positions: Vec<NodeId> = positions.to_vec();
    positions.retain(|&node| record.node(node).resigned().is_none());
    positions.sort_by_key(|&node| Reverse(record.node(node).depth()));

    let mut reviewer = Reviewer {
        record,
        solver: Solver::new(table.clone(), PROOF_MEGABYTES)?,
        table,
        limits,
        evidence: Evidence::new(record),
        nodes_spent: BTreeMap::new(),
        positions,
        report,
    };
    reviewer.run()
}

struct Reviewer<'a> {
    record: &'a Record,
    positions: Vec<NodeId>,
    solver: Solver,
    table: Option<Arc<PerfectPlay>>,
    limits: &'a Limits,
    evidence: Evidence<'a>,
    /// For each position, the nodes of the longest look at it so far.
    nodes_spent: BTreeMap<NodeId, u64>,
    report: &'a mut dyn FnMut(Vec<Reviewed>),
}

impl Reviewer<'_> {
    fn run(&mut self) -> Result<(), EngineError> {
        let most: u64 = self.limits.nodes.unwrap_or(MOST_NODES);
        let mut nodes: u64 = FIRST_NODES.min(most);
        loop {
            let everywhere: Vec<Inquest> = self.open_among(self.positions.iter().copied(), nodes);
            self.judge_all(&everywhere, nodes)?;
            // Even a review that ends here can then call a plain mistake by its name.
            if nodes <= FIRST_NODES {
                self.judge_alternatives(nodes)?;
            }
            let closer: u64 = nodes.saturating_mul(CLOSER_LOOK).min(most);
            self.examine_suspects(closer)?;
            if closer == most || self.limits.interrupted() {
                return Ok(());
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
    }

    /// Looks closer at both ends of each suspect turn, and then at where the better turn would have led.
    fn examine_suspects(&mut self, nodes: u64) -> Result<(), EngineError> {
        let mut ends: Vec<NodeId> = Vec::new();
        for suspect in self.suspects() {
            ends.push(suspect);
            ends.extend(self.record.node(suspect).parent());
        }
        self.judge_all(&self.open_among(ends.into_iter(), nodes), nodes)?;
        self.judge_alternatives(nodes)
    }

    fn judge_alternatives(&mut self, nodes: u64) -> Result<(), EngineError> {
        let suspects = self.suspects().into_iter();
        let alternatives: Vec<Inquest> = suspects.filter_map(|node| self.evidence.alternative_to(node)).collect();
        self.judge_all(&alternatives, nodes)
    }

    /// The positions after the turns that may be mistakes, the worst first.
    fn suspects(&self) -> Vec<NodeId> {
        let with_fall = |&node: &NodeId| Some((node, self.evidence.suspicion_of(node)?));
        let mut suspects: Vec<(NodeId, f32)> = self.positions.iter().filter_map(with_fall).collect();
        suspects.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        suspects.into_iter().map(|(node, _)| node).collect()
    }

    /// Once each, those that have no proof and have not had so many nodes yet.
    fn open_among(&self, positions: impl Iterator<Item = NodeId>, nodes: u64) -> Vec<Inquest> {
        let mut seen: BTreeSet<NodeId> = BTreeSet::new();
        positions
            .filter(|node| self.evidence.is_open(*node) && self.nodes_spent.get(node) < Some(&nodes))
            .filter(|&node| seen.insert(node))
            .map(Inquest::Played)
            .collect()
    }

    fn judge_all(&mut self, inquests: &[Inquest], nodes: u64) -> Result<(), EngineError> {
        let batch_size: usize = POSITIONS_PER_REPORT + self.positions.len() * MORE_PER_HUNDRED / 100;
        for batch in inquests.chunks(batch_size) {
            for (inquest, judgement) in batch.iter().zip(self.judge_batch(batch, nodes)?) {
                let Some(judgement) = judgement else { continue };
                if let Inquest::Played(node) = *inquest {
                    self.nodes_spent.insert(node, nodes);
                }
                self.evidence.note(inquest.clone(), judgement);
            }
            (self.report)(self.evidence.summary()?);
        }
        Ok(())
    }

    /// A search that is cut short is worth less than a shorter one that ended, so it counts only where there is none.
    fn judge_batch(&self, batch: &[Inquest], nodes: u64) -> Result<Vec<Option<Judgement>>, EngineError> {
        let Reviewer {
            record,
            solver,
            table,
            limits,
            nodes_spent,
            ..
        } = self;
        let share: Limits = limits.share(nodes, limits.seed);
        let new_walker = || Record::clone(record);

        parallel_map_with(batch.iter(), limits.threads, new_walker, |walker, inquest| {
            let is_first: bool = matches!(inquest, Inquest::Played(node) if !nodes_spent.contains_key(node));
            if limits.cancel.is_cancelled() || (limits.interrupted() && !is_first) {
                return Ok(None);
            }
            // Gathering a position's past takes as long as the game is, and there may be no time left.
            let pastless: Option<&Node> = match *inquest {
                Inquest::Played(node) if limits.interrupted() => Some(record.node(node)),
                _ => None,
            };
            let pastless: Option<&Node> = pastless.filter(|node| node.outcome().is_none());
            let situation: Situation = match pastless {
                Some(node) => Situation::new(record.variant().clone(), node.state().clone())?,
                None => situation_of(walker, inquest),
            };
            let mut engine = Engine::with_table(table.clone());
            engine.set_megabytes(ENGINE_MEGABYTES);
            let mut judgement: Judgement = judge(&situation, solver, &mut engine, &share)?;
            if pastless.is_some() {
                // A repetition or the turn limit might undo a proof that knows of neither.
                judgement.verdict = Verdict::estimate(judgement.verdict.expectation());
            }
            Ok((is_first || !judgement.is_hurried).then_some(judgement))
        })
    }
}

/// `walker` is a copy of the game, whose cursor is moved.
fn situation_of(walker: &mut Record, inquest: &Inquest) -> Situation {
    match inquest {
        Inquest::Played(node) => {
            walker.go_to(*node);
            walker.situation()
        }
        Inquest::Instead(node, turn) => {
            walker.go_to(walker.node(*node).parent().unwrap_or(Record::START));
            let mut situation: Situation = walker.situation();
            situation.advance(turn);
            situation
        }
    }
}

//! A verdict on every legal turn, which improves for as long as it runs.
//!
//! It goes in rounds. Each estimates the turns that are not yet proven, one ply deeper, and tries to prove them.

use crate::budget::{Budget, Halt, unless_stopped};
use crate::cache::Cache;
use crate::error::EngineError;
use crate::limits::Limits;
use crate::memory::MEGABYTE;
use crate::parallel::parallel_map_with;
use crate::proof::inquiry::{Inquiry, ProofReach};
use crate::proof::reading::Reading;
use crate::proof::solver::Solver;
use crate::search::alpha_beta::{AlphaBeta, DEEPEST};
use crate::search::monte_carlo::{MonteCarlo, simulations_for};
use crate::search::root::Root;
use crate::search::score::{WIN, forced_in, verdict_of};
use crate::search::selectivity::Selectivity;
use crate::tables::PerfectPlay;
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::{SearchHint, Value};

/// How many of the best turns get a line.
const LINES: usize = 3;

/// The memory for the proofs, for alpha-beta, and for Monte Carlo's tree.
const PROOF_MEGABYTES: usize = 16;
const CACHE_MEGABYTES: usize = 32;
const TREE_MEGABYTES: usize = 64;

/// The nodes for each of a table's doubtful readings. They double with every round, up to `LAST_LONGER_DOUBT`.
const NODES_FOR_A_DOUBT: u64 = 1_000;
const LAST_LONGER_DOUBT: u32 = 30;

/// The last round that has more simulations than the one before.
const LAST_LONGER_SIMULATION: u32 = 16;

/// With no hint from the search, a proof is sought one turn further after this many rounds, so that it stays cheap.
const ROUNDS_PER_BLIND_TURN: u32 = 6;

/// One legal turn, and what is known of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assessed {
    /// The turn.
    pub turn: Turn,
    /// For the mover.
    pub verdict: Verdict,
    /// For the best few turns: the turn and the play expected after it, in the game's notation.
    pub line: Vec<String>,
    /// The turns of that line.
    pub play: Vec<Turn>,
}

/// What is known so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Analysis {
    /// Every legal turn, best first.
    pub turns: Vec<Assessed>,
    /// How many rounds of deeper search are done.
    pub depth: u32,
}

/// Calls `report` after each round, until every turn is proven or the limits are reached.
pub fn analyse(
    situation: &Situation,
    table: Option<Arc<PerfectPlay>>,
    limits: &Limits,
    report: &mut dyn FnMut(Analysis),
) -> Result<(), EngineError> {
    let solver = Solver::new(table, PROOF_MEGABYTES)?;
    let Some(inquiry) = solver.inquire(situation)? else {
        return Ok(());
    };
    let cache = Cache::of_megabytes(CACHE_MEGABYTES)?;
    let analyst = Analyst {
        situation,
        root: Root::new(situation, inquiry.mover(), &cache, limits),
        inquiry,
    };
    unless_stopped(analyst.run(report))?;
    Ok(())
}

/// Verdicts are kept in the order of the inquiry's turns.
struct Analyst<'a> {
    situation: &'a Situation,
    /// For the estimates.
    root: Root<'a>,
    /// For the proofs.
    inquiry: Inquiry<'a>,
}

impl Analyst<'_> {
    fn run(&self, report: &mut dyn FnMut(Analysis)) -> Result<(), Halt> {
        let limits: &Limits = self.root.limits();
        let turns: &[Turn] = self.inquiry.turns();
        let mut verdicts: Vec<Verdict> = (0..turns.len()).map(|index| self.first_verdict(index)).collect();
        let mut tree = MonteCarlo::new(&self.root, turns, limits.seed, TREE_MEGABYTES * MEGABYTE);

        for depth in 1..=limits.depth.unwrap_or(DEEPEST) {
            if !self.uses_alpha_beta() && !all_proven(&verdicts) {
                self.simulate(&mut tree, depth, &mut verdicts)?;
            }
            verdicts = self.improve_all(&verdicts, depth)?;
            report(self.summary(&verdicts, depth)?);
            if all_proven(&verdicts) {
                break;
            }
        }
        Ok(())
    }

    fn uses_alpha_beta(&self) -> bool {
        self.root.game().board().search == SearchHint::AlphaBeta
    }

    fn first_verdict(&self, index: usize) -> Verdict {
        match self.inquiry.reading(index) {
            Some(Reading::Exact(value)) => Verdict::Proven(value),
            _ => Verdict::Estimate(0.0),
        }
    }

    /// Grows the tree, and takes its estimates for the turns that are not proven.
    fn simulate(&self, tree: &mut MonteCarlo<'_>, depth: u32, verdicts: &mut [Verdict]) -> Result<(), Halt> {
        let simulations: u64 = simulations_for(depth.min(LAST_LONGER_SIMULATION));
        tree.run(simulations, &mut self.root.budget().meter())?;
        for (verdict, tally) in verdicts.iter_mut().zip(tree.tallies()) {
            if !verdict.is_proven() {
                *verdict = tally.verdict(self.root.mover());
            }
        }
        Ok(())
    }

    fn improve_all(&self, verdicts: &[Verdict], depth: u32) -> Result<Vec<Verdict>, Halt> {
        let numbered = verdicts.iter().copied().enumerate();
        let threads: usize = self.root.limits().threads;
        let new_searcher = || self.root.searcher(Selectivity::strongest_for(self.root.game()));
        parallel_map_with(numbered, threads, new_searcher, |searcher, (index, verdict)| {
            self.improve(searcher, index, verdict, depth)
        })
    }

    /// Estimates a turn, and asks the solver for a proof where one is near or the search has seen one.
    fn improve(
        &self,
        searcher: &mut AlphaBeta<'_>,
        index: usize,
        mut verdict: Verdict,
        depth: u32,
    ) -> Result<Verdict, Halt> {
        if verdict.is_proven() {
            return Ok(verdict);
        }

        let blind_turns: u16 = 1 + (depth / ROUNDS_PER_BLIND_TURN) as u16;
        let mut reach = ProofReach {
            wins: blind_turns,
            losses: blind_turns,
        };
        if self.uses_alpha_beta() {
            let score: i32 = self.score(searcher, index, depth)?;
            verdict = verdict_of(score);
            extend_to_forced_end(&mut reach, score, depth);
        }

        match self.prove(index, reach, depth)? {
            Some(value) => Ok(Verdict::Proven(value)),
            None => Ok(verdict),
        }
    }

    fn score(&self, searcher: &mut AlphaBeta<'_>, index: usize, depth: u32) -> Result<i32, Halt> {
        let turn: &Turn = &self.inquiry.turns()[index];
        match searcher.settled_score(turn.status, &turn.after, 0, self.root.mover())? {
            Some(score) => Ok(score),
            None => searcher.score_root_turn(turn, depth, -WIN),
        }
    }

    fn prove(&self, index: usize, reach: ProofReach, depth: u32) -> Result<Option<Value>, Halt> {
        let turn: &Turn = &self.inquiry.turns()[index];
        if let Some(Reading::Doubtful(value)) = self.inquiry.reading(index) {
            let nodes: u64 = NODES_FOR_A_DOUBT << depth.min(LAST_LONGER_DOUBT);
            let share: Limits = self.root.limits().share(nodes, 0);
            let resolved = unless_stopped(self.inquiry.resolve(turn, value, &Budget::new(&share)))?;
            return Ok(resolved.flatten());
        }

        let mut prover = self.inquiry.prover(self.root.budget());
        self.inquiry.value_within(&mut prover, turn, reach)
    }

    fn summary(&self, verdicts: &[Verdict], depth: u32) -> Result<Analysis, Halt> {
        let mut turns: Vec<Assessed> = Vec::new();
        for (turn, &verdict) in self.inquiry.turns().iter().zip(verdicts) {
            turns.push(Assessed {
                turn: turn.clone(),
                verdict,
                line: Vec::new(),
                play: Vec::new(),
            });
        }
        turns.sort_by(|a, b| b.verdict.merit().total_cmp(&a.verdict.merit()));

        for best in turns.iter_mut().take(LINES) {
            best.play = self.line_after(best, depth)?;
            best.line = self.root.game().write_line(self.situation.state(), &best.play)?;
        }
        Ok(Analysis { turns, depth })
    }

    fn line_after(&self, first: &Assessed, depth: u32) -> Result<Vec<Turn>, Halt> {
        let Verdict::Proven(value) = first.verdict else {
            return Ok(self.root.expected_line(&first.turn, depth as usize)?);
        };
        let mut line: Vec<Turn> = vec![first.turn.clone()];
        self.inquiry.follow(value, &mut line, self.root.budget())?;
        Ok(line)
    }
}

/// Lets a proof reach the end that a score shows. One that lies far beyond this round's depth waits for a later round.
fn extend_to_forced_end(reach: &mut ProofReach, score: i32, depth: u32) {
    let Some(turns) = forced_in(score) else { return };
    if u32::from(turns) > depth / 2 + 2 {
        return;
    }
    if score > 0 {
        reach.wins = reach.wins.max(turns);
    } else {
        reach.losses = reach.losses.max(turns);
    }
}

fn all_proven(verdicts: &[Verdict]) -> bool {
    verdicts.iter().copied().all(Verdict::is_proven)
}

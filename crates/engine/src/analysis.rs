//! A verdict on every legal turn, which improves for as long as it runs.

use crate::alpha_beta::{AlphaBeta, DEEPEST, WIN, expected_line, forced_in};
use crate::cache::Cache;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::inquiry::{Inquiry, Reading};
use crate::limits::{Budget, Halt, Limits, finished};
use crate::monte_carlo::MonteCarlo;
use crate::solver::Solver;
use crate::tables::PerfectPlay;
use crate::threads::on_each_thread;
use crate::verdict::Verdict;
use std::sync::{Arc, Mutex};
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::{Player, SearchHint};

/// How many of the best turns get a line.
const LINES: usize = 3;

/// The nodes for each of a table's doubtful readings, which double with every round.
const NODES_FOR_A_DOUBT: u64 = 1_000;

/// One legal turn, and what is known of it.
#[derive(Clone, Debug)]
pub struct Assessed {
    /// The turn.
    pub turn: Turn,
    /// For the mover.
    pub verdict: Verdict,
    /// For the best few turns: the turn and the play expected after it, as text.
    pub line: Vec<String>,
}

/// What is known so far.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// Every legal turn, best first.
    pub turns: Vec<Assessed>,
    /// How many rounds of deeper search are done.
    pub depth: u32,
}

struct Analyst<'a> {
    situation: &'a Situation,
    mover: Player,
    inquiry: Inquiry<'a>,
    cache: Cache,
    horizon: Horizon,
    budget: Budget<'a>,
}

/// Calls `report` after each round, until every turn is proven or the limits are reached.
pub fn analyse(
    situation: &Situation,
    table: Option<Arc<PerfectPlay>>,
    limits: &Limits,
    report: &mut dyn FnMut(Analysis),
) -> Result<(), EngineError> {
    let solver = Solver::new(table, 16)?;
    let Some(inquiry) = solver.inquire(situation)? else {
        return Ok(());
    };
    let analyst = Analyst {
        situation,
        mover: inquiry.mover(),
        inquiry,
        cache: Cache::new(u64::MAX, 32)?,
        horizon: Horizon::of(situation),
        budget: Budget::new(limits),
    };
    finished(analyst.run(report)).map(drop)
}

impl Analyst<'_> {
    fn run(&self, report: &mut dyn FnMut(Analysis)) -> Result<(), Halt> {
        let (game, limits) = (self.situation.game(), self.budget.limits);
        let turns: &[Turn] = self.inquiry.turns();
        let known = |index: usize| self.inquiry.readings()?[index].exact().map(Verdict::Proven);
        let mut verdicts: Vec<Verdict> = (0..turns.len())
            .map(|index| known(index).unwrap_or(Verdict::Estimate(0.0)))
            .collect();
        let by_simulation = game.board().search != SearchHint::AlphaBeta;
        let mut tree = MonteCarlo::new(game, &self.horizon, self.mover, turns, limits.seed, 64 << 20);
        for depth in 1..=limits.depth.unwrap_or(DEEPEST) {
            if by_simulation && verdicts.iter().any(is_estimate) {
                tree.run(200 << depth.min(16), &mut self.budget.meter())?;
                let open = verdicts
                    .iter_mut()
                    .zip(tree.tallies())
                    .filter(|(verdict, _)| is_estimate(verdict));
                open.for_each(|(verdict, tally)| *verdict = tally.verdict(self.mover));
            }
            let waiting = Mutex::new(
                verdicts
                    .iter_mut()
                    .enumerate()
                    .filter(|(_, verdict)| is_estimate(verdict)),
            );
            let results = on_each_thread(limits.threads, |_| {
                let mut searcher =
                    (!by_simulation).then(|| AlphaBeta::new(game, &self.cache, &self.horizon, self.budget.meter()));
                while let Some((index, verdict)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                    self.assess(index, depth, searcher.as_mut(), verdict)?;
                }
                Ok(())
            });
            results?.into_iter().collect::<Result<(), Halt>>()?;
            report(self.summary(turns, &verdicts, depth)?);
            if !verdicts.iter().any(is_estimate) {
                break;
            }
        }
        Ok(())
    }

    /// Estimates a turn, and asks the solver for a proof where one is near or the search has seen one.
    fn assess(
        &self,
        index: usize,
        depth: u32,
        searcher: Option<&mut AlphaBeta<'_>>,
        verdict: &mut Verdict,
    ) -> Result<(), Halt> {
        let turn: &Turn = &self.inquiry.turns()[index];
        let (mut wins, mut loses) = (1 + depth as u16 / 6, 1 + depth as u16 / 6);
        if let Some(searcher) = searcher {
            let score = match searcher.settled(turn.status, &turn.after, 0, self.mover)? {
                Some(score) => score,
                None => searcher.score_turn(turn, depth, -WIN)?,
            };
            *verdict = Verdict::of_score(score);
            // A proof that lies far beyond this round's depth waits for a later one.
            let seen = forced_in(score)
                .filter(|&turns| u32::from(turns) <= depth / 2 + 2)
                .unwrap_or(0);
            let bound = if score > 0 { &mut wins } else { &mut loses };
            *bound = seen.max(*bound);
        }
        let proof = match self.inquiry.readings().map(|readings| readings[index]) {
            Some(Reading::Doubtful(value)) => {
                let share: Limits = self.budget.limits.share(NODES_FOR_A_DOUBT << depth.min(30), 0);
                finished(self.inquiry.resolve(turn, value, &Budget::new(&share)))?.flatten()
            }
            _ => self
                .inquiry
                .value_within(&mut self.inquiry.prover(&self.budget), turn, wins, loses)?,
        };
        if let Some(value) = proof {
            *verdict = Verdict::Proven(value);
        }
        Ok(())
    }

    fn summary(&self, turns: &[Turn], verdicts: &[Verdict], depth: u32) -> Result<Analysis, Halt> {
        let assessed = |(turn, &verdict): (&Turn, &Verdict)| Assessed {
            turn: turn.clone(),
            verdict,
            line: Vec::new(),
        };
        let mut turns: Vec<Assessed> = turns.iter().zip(verdicts).map(assessed).collect();
        turns.sort_by(|a, b| b.verdict.merit().total_cmp(&a.verdict.merit()));
        let game = self.situation.game();
        for best in turns.iter_mut().take(LINES) {
            let mut line = vec![best.turn.clone()];
            match best.verdict {
                Verdict::Proven(value) => self.inquiry.follow(value, &mut line, &self.budget)?,
                Verdict::Estimate(_) => {
                    line = expected_line(game, &self.cache, &self.horizon, &best.turn, depth as usize)?
                }
            }
            best.line = game.write_line(self.situation.state(), &line)?;
        }
        Ok(Analysis { turns, depth })
    }
}

fn is_estimate(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Estimate(_))
}

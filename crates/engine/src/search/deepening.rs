//! Alpha-beta from the root, deeper and deeper, on every thread.
//!
//! Every thread searches the whole tree, each in an order of its own, and they help each other through the cache.

use super::alpha_beta::{AlphaBeta, DEEPEST};
use super::choice::Choice;
use super::root::{Candidate, Root};
use super::score::{WIN, forced_in};
use super::selectivity::Selectivity;
use crate::budget::{Halt, unless_stopped};
use crate::error::EngineError;
use crate::threads::with_helpers;
use fastrand::Rng;
use tablas_loader::Turn;

/// How far one thread has come.
pub(crate) struct Deepening<'a> {
    root: &'a Root<'a>,
    selectivity: Selectivity,
    /// The best so far is first.
    candidates: Vec<Candidate>,
    /// The last depth that was finished.
    depth: u32,
}

impl<'a> Deepening<'a> {
    /// Searches until the limits are reached or the end is in sight, and gives the thread that came furthest.
    ///
    /// The best of `candidates` is first, and there is at least one. `report` hears of each depth that this thread finishes.
    pub fn run(
        root: &'a Root<'a>,
        candidates: &[Candidate],
        selectivity: Selectivity,
        report: &mut dyn FnMut(&Choice),
    ) -> Result<Deepening<'a>, EngineError> {
        let begin = || Deepening {
            root,
            selectivity,
            candidates: candidates.to_vec(),
            depth: 1,
        };
        let help = |thread: usize| {
            let mut rng = Rng::with_seed(root.limits().seed_of(thread as u64));
            let mut helper: Deepening<'a> = begin();
            unless_stopped(helper.help(&mut rng))?;
            Ok(helper)
        };
        let lead = || {
            let mut leader: Deepening<'a> = begin();
            let result: Result<(), Halt> = leader.lead(report);
            root.budget().close();
            unless_stopped(result)?;
            Ok::<Deepening<'a>, EngineError>(leader)
        };

        let mut furthest: Option<Deepening<'a>> = None;
        for thread in with_helpers(root.limits().threads, help, lead)? {
            let thread: Deepening<'a> = thread?;
            if furthest.as_ref().is_none_or(|other| thread.depth > other.depth) {
                furthest = Some(thread);
            }
        }
        Ok(furthest.unwrap_or_else(begin))
    }

    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    pub fn choice(&self) -> Result<Choice, EngineError> {
        Ok(self.root.choice(self.best(), self.depth)?)
    }

    fn lead(&mut self, report: &mut dyn FnMut(&Choice)) -> Result<(), Halt> {
        let mut searcher: AlphaBeta<'_> = self.root.searcher(self.selectivity);
        while !self.is_done() {
            self.go_one_deeper(&mut searcher)?;
            report(&self.choice()?);
        }
        Ok(())
    }

    fn help(&mut self, rng: &mut Rng) -> Result<(), Halt> {
        let mut searcher: AlphaBeta<'_> = self.root.searcher(self.selectivity);
        while !self.is_done() {
            rng.shuffle(&mut self.candidates[1..]);
            self.go_one_deeper(&mut searcher)?;
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        let deepest: u32 = self.root.limits().depth.unwrap_or(DEEPEST).min(DEEPEST);
        // The glance at the end of each line sees two plies further.
        let is_in_sight = |turns: u16| 2 * u32::from(turns) <= self.depth + 2;
        let sees_the_end: bool = self.depth > 1 && forced_in(self.best().score).is_some_and(is_in_sight);
        self.depth >= deepest || sees_the_end
    }

    /// Each turn that proves better moves to the front at once, so that a search that is stopped keeps what it found.
    fn go_one_deeper(&mut self, searcher: &mut AlphaBeta<'_>) -> Result<(), Halt> {
        let depth: u32 = self.depth + 1;
        let mut best_appeal: i32 = -WIN;
        for index in 0..self.candidates.len() {
            if !self.candidates[index].is_settled {
                self.candidates[index].score = self.score(searcher, index, depth, best_appeal)?;
            }

            let appeal: i32 = self.candidates[index].appeal();
            if appeal > best_appeal {
                best_appeal = appeal;
                self.candidates[..=index].rotate_right(1);
            }
        }
        self.depth = depth;
        Ok(())
    }

    fn score(&self, searcher: &mut AlphaBeta<'_>, index: usize, depth: u32, best_appeal: i32) -> Result<i32, Halt> {
        let turn: &Turn = &self.candidates[index].turn;
        let to_beat: i32 = self.candidates[index].score_to_beat(best_appeal);
        let reduction: u32 = self.selectivity.root_reduction(depth, index, to_beat);
        if reduction > 0 {
            let shallow_score: i32 = searcher.score_root_turn(turn, depth - reduction, to_beat)?;
            if shallow_score <= to_beat {
                return Ok(shallow_score);
            }
        }
        searcher.score_root_turn(turn, depth, to_beat)
    }
}

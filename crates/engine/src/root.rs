//! Searching the turns of one position, on every thread, by either method.

use crate::alpha_beta::{AlphaBeta, DEEPEST, WIN, expected_line, forced_in};
use crate::cache::Cache;
use crate::choose::Choice;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::limits::{Budget, finished};
use crate::monte_carlo::{MonteCarlo, Tally};
use crate::threads::{on_each_thread, with_helpers};
use crate::verdict::Verdict;
use fastrand::Rng;
use std::cmp::Reverse;
use tablas_loader::{Failure, Turn};
use tablas_record::Situation;
use tablas_rules::Player;

/// One of the root's turns.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub turn: Turn,
    pub score: i32,
    /// What it gains in the choice between turns, unless its end is forced.
    pub whim: i32,
    /// Whether the score needs no search.
    pub settled: bool,
}

/// What one search works from.
pub(crate) struct Root<'a> {
    pub situation: &'a Situation,
    pub mover: Player,
    pub horizon: Horizon,
    pub cache: &'a Cache,
    pub budget: Budget<'a>,
}

impl Root<'_> {
    fn searcher(&self) -> AlphaBeta<'_> {
        AlphaBeta::new(self.situation.game(), self.cache, &self.horizon, self.budget.meter())
    }

    /// The turns after one look at each, best first.
    pub fn candidates(&self, mut turns: Vec<Turn>, evaluates: bool) -> Result<Vec<Candidate>, Failure> {
        let (mut searcher, mut candidates) = (self.searcher(), Vec::<Candidate>::new());
        turns.sort_by_key(|turn| turn.status.winner() != Some(self.mover));
        let mut sound = false;
        for (index, turn) in turns.into_iter().enumerate() {
            // Only a position with a great many turns may cut this short.
            if sound && index > 400 && self.budget.limits.interrupted() {
                break;
            }
            let settled = searcher.settled(turn.status, &turn.after, 0, self.mover)?;
            let score = match settled {
                None if evaluates => -self.situation.game().evaluate(&turn.after)?,
                other => other.unwrap_or(0),
            };
            sound |= forced_in(score).is_none();
            candidates.push(Candidate {
                turn,
                score,
                whim: 0,
                settled: settled.is_some(),
            });
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        Ok(candidates)
    }

    pub fn choice(&self, best: &Candidate, depth: u32) -> Result<Choice, Failure> {
        // Writing out the line must not overrun a deadline on a board with thousands of turns.
        let most = if self.situation.state().len() > 32 && self.budget.limits.deadline.is_some() {
            2
        } else {
            depth as usize
        };
        let line = expected_line(self.situation.game(), self.cache, &self.horizon, &best.turn, most)?;
        Ok(Choice {
            line,
            verdict: Verdict::of_score(best.score),
            depth,
            nodes: self.budget.spent(),
        })
    }

    /// Every thread searches the whole tree, and they help each other through the table.
    pub fn alpha_beta(&self, candidates: &[Candidate], report: &mut dyn FnMut(&Choice)) -> Result<Choice, EngineError> {
        let helper = |index: usize| self.deepen(candidates.to_vec(), index, &mut |_, _| Ok(()));
        let main = || {
            let result = self.deepen(candidates.to_vec(), 0, &mut |best, depth| {
                self.choice(best, depth).map(|choice| report(&choice))
            });
            self.budget.finish();
            result
        };
        let results = with_helpers(self.budget.limits.threads, helper, main)?
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        let (best, depth) = results
            .into_iter()
            .min_by_key(|&(_, depth)| Reverse(depth))
            .unwrap_or((candidates[0].clone(), 1));
        Ok(self.choice(&best, depth)?)
    }

    /// Searches deeper and deeper. Returns the best turn, and the last depth that was finished.
    fn deepen(
        &self,
        mut candidates: Vec<Candidate>,
        thread: usize,
        report: &mut dyn FnMut(&Candidate, u32) -> Result<(), Failure>,
    ) -> Result<(Candidate, u32), EngineError> {
        let (mut searcher, mut reached) = (self.searcher(), 1);
        let mut rng = Rng::with_seed(self.budget.limits.seed_of(thread as u64));
        'deepening: for depth in 2..=self.budget.limits.depth.unwrap_or(DEEPEST).min(DEEPEST) {
            if thread > 0 {
                rng.shuffle(&mut candidates[1..]);
            }
            let mut floor = -WIN;
            for index in 0..candidates.len() {
                let Candidate {
                    turn,
                    score,
                    whim,
                    settled,
                } = &mut candidates[index];
                if !*settled {
                    let to_beat: i32 = if forced_in(floor).is_some() {
                        floor
                    } else {
                        floor - *whim
                    };
                    // Turns far down the list get a shallower look first.
                    let shallow = if depth > 3 && index >= 6 { depth - 1 } else { depth };
                    let mut found = searcher.score_turn(turn, shallow, to_beat);
                    if shallow < depth && found.as_ref().is_ok_and(|&score| score > to_beat) {
                        found = searcher.score_turn(turn, depth, to_beat);
                    }
                    let Some(found) = finished(found)? else {
                        break 'deepening;
                    };
                    *score = found;
                }
                let appeal: i32 = if forced_in(*score).is_some() {
                    *score
                } else {
                    *score + *whim
                };
                if appeal > floor {
                    floor = appeal;
                    candidates[..=index].rotate_right(1);
                }
            }
            reached = depth;
            report(&candidates[0], depth)?;
            if forced_in(floor).is_some_and(|turns| 2 * u32::from(turns) <= depth + 2) {
                break;
            }
        }
        Ok((candidates.swap_remove(0), reached))
    }

    /// Every thread grows a tree of its own, and their visits are added up.
    pub fn monte_carlo(&self, candidates: &[Candidate], megabytes: usize) -> Result<Choice, EngineError> {
        let sound = candidates
            .iter()
            .filter(|candidate| forced_in(candidate.score).is_none());
        let (turns, limits) = (
            sound.map(|candidate| candidate.turn.clone()).collect::<Vec<_>>(),
            self.budget.limits,
        );
        // A depth means nothing here, so it stands for an amount of work.
        let simulations = limits.depth.map_or(u64::MAX, |depth| 200 << depth.min(20));
        let trees = on_each_thread(limits.threads, |thread| {
            let (seed, bytes) = (limits.seed_of(thread as u64), (megabytes << 20) / limits.threads);
            let mut tree = MonteCarlo::new(self.situation.game(), &self.horizon, self.mover, &turns, seed, bytes);
            finished(tree.run(simulations, &mut self.budget.meter()))?;
            self.budget.finish();
            Ok(tree.tallies())
        });
        let mut totals = vec![Tally::default(); turns.len()];
        for tallies in trees?.into_iter().collect::<Result<Vec<_>, EngineError>>()? {
            for (total, tally) in totals.iter_mut().zip(tallies) {
                (total.visits, total.points) = (total.visits + tally.visits, total.points + tally.points);
                total.winner = total.winner.or(tally.winner);
            }
        }
        let rank = |tally: &Tally| {
            (
                tally.winner.map_or(1, |winner| 2 * u8::from(winner == self.mover)),
                tally.visits,
                tally.points as u32,
            )
        };
        let (turn, tally) = turns
            .iter()
            .zip(totals)
            .min_by_key(|(_, tally)| Reverse(rank(tally)))
            .unwrap_or((&turns[0], Tally::default()));
        Ok(Choice {
            line: vec![turn.clone()],
            verdict: tally.verdict(self.mover),
            depth: 1,
            nodes: 0,
        })
    }
}

impl Tally {
    pub(crate) fn verdict(self, mover: Player) -> Verdict {
        let share = self
            .winner
            .map_or((self.points + 0.5) / (self.visits + 1) as f32, |winner| {
                f32::from(u8::from(winner == mover))
            });
        Verdict::Estimate((2.0 * share - 1.0).clamp(-0.99, 0.99))
    }
}

//! The computer's turn, at each level.

use crate::alpha_beta::{AlphaBeta, DEEPEST, Horizon, WIN, expected_line, forced_in};
use crate::cache::Cache;
use crate::limits::{Budget, Limits, finished, in_parallel, with_helpers};
use crate::monte_carlo::{MonteCarlo, Tally};
use crate::solver::{Solver, best_of};
use crate::tables::PerfectPlay;
use crate::verdict::Verdict;
use fastrand::Rng;
use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Instant;
use tablas_loader::{Failure, Turn};
use tablas_record::Situation;
use tablas_rules::{Player, SearchHint, Value};

/// How well the computer plays, from 0 to 8.
///
/// Level 0 is uniformly random. Level 1 sees only the turns that end the game, and level 2 wins and
/// losses in one. Levels 3 to 7 search a fixed number of positions, and level 8 all that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const TOP: Level = Level(8);

    /// That level, or the top one.
    pub fn new(number: u8) -> Level {
        Level(number.min(Level::TOP.0))
    }

    /// 0 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The positions that it searches. The top level keeps to this only where results must repeat.
    pub fn nodes(self) -> u64 {
        [0, 0, 0, 200, 2_000, 15_000, 100_000, 700_000, 5_000_000][usize::from(self.0)]
    }
}

/// A turn, and what the search made of it.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The turn, and the play expected after it.
    pub line: Vec<Turn>,
    /// For the mover.
    pub verdict: Verdict,
    /// How many turns ahead every line was looked at.
    pub depth: u32,
    /// How many positions were looked at.
    pub nodes: u64,
}

impl Choice {
    /// The turn to play.
    pub fn turn(&self) -> &Turn {
        &self.line[0]
    }
}

/// A player for one game, which remembers its searches from turn to turn.
pub struct Engine {
    /// The most memory that it uses.
    pub megabytes: usize,
    /// The search to use, in place of the one that the plugin hints at.
    pub search: Option<SearchHint>,
    /// Used at the top level.
    pub table: Option<Arc<PerfectPlay>>,
    cache: Option<Cache>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine { megabytes: 64, search: None, table: None, cache: None }
    }
}

/// One of the root's turns.
#[derive(Clone)]
struct Candidate {
    turn: Turn,
    score: i32,
    /// Whether the score needs no search.
    settled: bool,
}

/// What one search works from.
struct Root<'a> {
    situation: &'a Situation,
    mover: Player,
    horizon: Horizon,
    cache: &'a Cache,
    budget: Budget<'a>,
}

impl Engine {
    /// An engine that plays perfectly where `table` reaches.
    pub fn with_table(table: Option<Arc<PerfectPlay>>) -> Engine {
        Engine { table, ..Engine::default() }
    }

    /// The engine with all its memory ready, so that no search spends its time on that.
    #[must_use]
    pub fn prepared(self) -> Engine {
        Engine { cache: Some(Cache::new(u64::MAX, self.megabytes)), ..self }
    }

    /// Chooses a turn, however soon it is stopped. `report` hears of each deeper result.
    pub fn choose(
        &mut self,
        situation: &Situation,
        level: Level,
        limits: &Limits,
        report: &mut dyn FnMut(&Choice),
    ) -> Result<Choice, String> {
        let Some(mover) = situation.status.mover().filter(|_| situation.outcome().is_none()) else {
            return Err(format!(
                "the game is over ({})",
                situation.outcome().map_or(String::new(), |end| end.to_string())
            ));
        };
        let (game, mut turns) = (situation.game(), situation.game().turns(&situation.state)?);
        Rng::with_seed(limits.seed).shuffle(&mut turns);
        if level.0 < 2 {
            let outcome = |turn: &Turn| turn.status.winner().map_or(1, |winner| if winner == mover { 0 } else { 2 });
            turns.sort_by_key(|turn| outcome(turn) * level.0);
            turns.truncate(1);
            return Ok(Choice { line: turns, verdict: Verdict::Estimate(0.0), depth: 0, nodes: 0 });
        }
        let nodes = (level < Level::TOP).then(|| level.nodes()).into_iter().chain(limits.nodes).min();
        let limits = Limits { nodes, threads: if level < Level::TOP { 1 } else { limits.threads }, ..limits.clone() };
        let table = self.table.as_ref().filter(|_| level == Level::TOP);
        let mut proven = None;
        if let Some(values) = table.map(|table| table.values_of(mover, &turns)).transpose()?.flatten() {
            let (value, best) = best_of(turns, &values);
            (proven, turns) = (Some(value), best);
        }
        // Clearing memory takes time too, so a short search gets little.
        let micros =
            limits.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()).as_micros() as u64);
        let keys = nodes.map(|nodes| nodes / 2).into_iter().chain(micros.map(|micros| 2 * micros)).min();
        let cache = self.cache.get_or_insert_with(|| Cache::new(keys.unwrap_or(u64::MAX), self.megabytes));
        let root = Root { situation, mover, horizon: Horizon::of(situation), cache, budget: Budget::new(&limits) };
        let candidates = root.candidates(turns, level.0 > 2)?;
        let decided = candidates.iter().filter(|candidate| candidate.score > 2 - WIN).count() < 2
            || candidates[0].score == WIN - 1;
        let mut choice = match self.search.unwrap_or(game.board().search) {
            _ if decided || level.0 == 2 || proven.is_some_and(|value| value != Value::Draw) => {
                root.choice(&candidates[0], 1)?
            }
            SearchHint::AlphaBeta => root.alpha_beta(&candidates, report)?,
            _ => root.monte_carlo(&candidates, self.megabytes)?,
        };
        if let Some(value) = proven {
            choice.line.truncate(1);
            finished(Solver::new(game, self.table.clone(), 0).follow(value, &mut choice.line, &root.budget))?;
            choice.verdict = Verdict::Proven(value);
        }
        Ok(Choice { nodes: root.budget.spent(), ..choice })
    }
}

impl Root<'_> {
    fn searcher(&self) -> AlphaBeta<'_> {
        AlphaBeta::new(self.situation.game(), self.cache, &self.horizon, self.budget.meter())
    }

    /// The turns after one look at each, best first.
    fn candidates(&self, mut turns: Vec<Turn>, evaluates: bool) -> Result<Vec<Candidate>, Failure> {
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
            candidates.push(Candidate { turn, score, settled: settled.is_some() });
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        Ok(candidates)
    }

    fn choice(&self, best: &Candidate, depth: u32) -> Result<Choice, Failure> {
        // Writing out the line must not overrun a deadline on a board with thousands of turns.
        let most =
            if self.situation.state.len() > 32 && self.budget.limits.deadline.is_some() { 2 } else { depth as usize };
        let line = expected_line(self.situation.game(), self.cache, &best.turn, most)?;
        Ok(Choice { line, verdict: Verdict::of_score(best.score), depth, nodes: self.budget.spent() })
    }

    /// Every thread searches the whole tree, and they help each other through the table.
    fn alpha_beta(&self, candidates: &[Candidate], report: &mut dyn FnMut(&Choice)) -> Result<Choice, Failure> {
        let helper = |index: usize| self.deepen(candidates.to_vec(), index, &mut |_, _| Ok(()));
        let main = || {
            let result = self.deepen(candidates.to_vec(), 0, &mut |best, depth| {
                self.choice(best, depth).map(|choice| report(&choice))
            });
            self.budget.finish();
            result
        };
        let results =
            with_helpers(self.budget.limits.threads, helper, main).into_iter().collect::<Result<Vec<_>, _>>()?;
        let (best, depth) =
            results.into_iter().min_by_key(|&(_, depth)| Reverse(depth)).unwrap_or((candidates[0].clone(), 1));
        self.choice(&best, depth)
    }

    /// Searches deeper and deeper. Returns the best turn, and the last depth that was finished.
    fn deepen(
        &self,
        mut candidates: Vec<Candidate>,
        thread: usize,
        report: &mut dyn FnMut(&Candidate, u32) -> Result<(), Failure>,
    ) -> Result<(Candidate, u32), Failure> {
        let (mut searcher, mut reached) = (self.searcher(), 1);
        let mut rng = Rng::with_seed(self.budget.limits.seed_of(thread as u64));
        'deepening: for depth in 2..=self.budget.limits.depth.unwrap_or(DEEPEST).min(DEEPEST) {
            if thread > 0 {
                rng.shuffle(&mut candidates[1..]);
            }
            let mut floor = -WIN;
            for index in 0..candidates.len() {
                let Candidate { turn, score, settled } = &mut candidates[index];
                if !*settled {
                    // Turns far down the list get a shallower look first.
                    let shallow = if depth > 3 && index >= 6 { depth - 1 } else { depth };
                    let mut found = searcher.score_turn(turn, shallow, floor);
                    if shallow < depth && found.as_ref().is_ok_and(|&score| score > floor) {
                        found = searcher.score_turn(turn, depth, floor);
                    }
                    let Some(found) = finished(found)? else { break 'deepening };
                    *score = found;
                }
                if *score > floor {
                    floor = *score;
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
    fn monte_carlo(&self, candidates: &[Candidate], megabytes: usize) -> Result<Choice, Failure> {
        let sound = candidates.iter().filter(|candidate| forced_in(candidate.score).is_none());
        let (turns, limits) = (sound.map(|candidate| candidate.turn.clone()).collect::<Vec<_>>(), self.budget.limits);
        // A depth means nothing here, so it stands for an amount of work.
        let simulations = limits.depth.map_or(u64::MAX, |depth| 200 << depth.min(20));
        let trees = in_parallel(limits.threads, |thread| {
            let (seed, bytes) = (limits.seed_of(thread as u64), (megabytes << 20) / limits.threads);
            let mut tree = MonteCarlo::new(self.situation.game(), &self.horizon, self.mover, &turns, seed, bytes);
            finished(tree.run(simulations, &mut self.budget.meter()))?;
            self.budget.finish();
            Ok(tree.tallies())
        });
        let mut totals = vec![Tally::default(); turns.len()];
        for tallies in trees.into_iter().collect::<Result<Vec<_>, Failure>>()? {
            for (total, tally) in totals.iter_mut().zip(tallies) {
                (total.visits, total.points) = (total.visits + tally.visits, total.points + tally.points);
                total.winner = total.winner.or(tally.winner);
            }
        }
        let rank = |tally: &Tally| {
            (tally.winner.map_or(1, |winner| 2 * u8::from(winner == self.mover)), tally.visits, tally.points as u32)
        };
        let (turn, tally) = turns
            .iter()
            .zip(totals)
            .min_by_key(|(_, tally)| Reverse(rank(tally)))
            .unwrap_or((&turns[0], Tally::default()));
        Ok(Choice { line: vec![turn.clone()], verdict: tally.verdict(self.mover), depth: 1, nodes: 0 })
    }
}

impl Tally {
    pub(crate) fn verdict(self, mover: Player) -> Verdict {
        let share = self
            .winner
            .map_or((self.points + 0.5) / (self.visits + 1) as f32, |winner| f32::from(u8::from(winner == mover)));
        Verdict::Estimate((2.0 * share - 1.0).clamp(-0.99, 0.99))
    }
}

//! The computer's turn, at each level.

use crate::alpha_beta::WIN;
use crate::cache::Cache;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::inquiry::{Inquiry, Need, Reading};
use crate::level::Level;
use crate::limits::{Budget, Limits, finished};
use crate::root::Root;
use crate::tables::PerfectPlay;
use crate::value::merit;
use crate::verdict::Verdict;
use fastrand::Rng;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::{SearchHint, Value};

/// How long is spent on reading the rest of a proven line from a table.
const LINE_TIME: Duration = Duration::from_millis(20);

/// The memory for proving that a table's values hold under the host's draws.
const PROOF_MEGABYTES: usize = 4;

/// An engine that varies its openings does so for this many turns of the game, both players' counted.
const VARIED_TURNS: u32 = 6;

/// The most that it gives up for that, on the scale of an evaluation: about two games in a hundred.
const LARGEST_WHIM: i32 = 20;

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
    megabytes: usize,
    /// The search to use, in place of the one that the plugin hints at.
    search: Option<SearchHint>,
    /// Used at the top level.
    table: Option<Arc<PerfectPlay>>,
    /// Whether it gives up a trifle in the first turns, so that games with different seeds differ.
    varies_openings: bool,
    cache: Option<Cache>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine {
            megabytes: Engine::DEFAULT_MEGABYTES,
            search: None,
            table: None,
            varies_openings: false,
            cache: None,
        }
    }
}

impl Engine {
    /// The most memory that an engine uses, unless it is told otherwise.
    pub const DEFAULT_MEGABYTES: usize = 64;

    /// An engine that plays perfectly where `table` reaches.
    pub fn with_table(table: Option<Arc<PerfectPlay>>) -> Engine {
        Engine {
            table,
            ..Engine::default()
        }
    }

    /// The table that it uses at the top level.
    pub fn table(&self) -> Option<&Arc<PerfectPlay>> {
        self.table.as_ref()
    }

    /// Sets the most memory that it uses.
    pub fn set_megabytes(&mut self, megabytes: usize) {
        self.megabytes = megabytes;
    }

    /// Sets the search to use. With none, it uses the one that the plugin hints at.
    pub fn set_search(&mut self, search: Option<SearchHint>) {
        self.search = search;
    }

    /// From now on it gives up a trifle in the first turns, so that games with different seeds differ.
    pub fn vary_openings(&mut self) {
        self.varies_openings = true;
    }

    /// Takes all its memory now, so that no search spends its time on that.
    pub fn prepare(&mut self) -> Result<(), EngineError> {
        self.cache = None;
        self.cache = Some(Cache::new(u64::MAX, self.megabytes)?);
        Ok(())
    }

    /// Chooses a turn, however soon it is stopped. `report` hears of each deeper result.
    pub fn choose(
        &mut self,
        situation: &Situation,
        level: Level,
        limits: &Limits,
        report: &mut dyn FnMut(&Choice),
    ) -> Result<Choice, EngineError> {
        let Some(mover) = situation.mover() else {
            let outcome = tablas_text::Say::message(&situation.outcome().map(|end| end.message(situation.variant())));
            return Err(EngineError::GameOver { outcome });
        };
        let (game, mut turns) = (situation.game(), situation.game().turns(situation.state())?);
        Rng::with_seed(limits.seed).shuffle(&mut turns);
        if level.number() < 2 {
            let outcome = |turn: &Turn| {
                turn.status
                    .winner()
                    .map_or(1, |winner| if winner == mover { 0 } else { 2 })
            };
            turns.sort_by_key(|turn| outcome(turn) * level.number());
            turns.truncate(1);
            return Ok(Choice {
                line: turns,
                verdict: Verdict::Estimate(0.0),
                depth: 0,
                nodes: 0,
            });
        }
        let table = self.table.as_deref().filter(|_| level == Level::TOP);
        let proofs: Option<Cache> = table.map(|_| Cache::new(u64::MAX, PROOF_MEGABYTES)).transpose()?;
        let inquiry: Option<Inquiry<'_>> = proofs
            .as_ref()
            .map(|cache| Inquiry::new(situation, mover, turns.clone(), cache, table))
            .transpose()?;
        let mut proven: Option<Value> = None;
        if let Some(inquiry) = &inquiry {
            (proven, turns) = shortlist(inquiry, limits)?;
        }
        // Where every turn left holds the draw, a short search is enough to pick one that sets problems.
        let effort = if proven.is_some() { Level::new(5) } else { level };
        let nodes = (effort < Level::TOP)
            .then(|| effort.nodes())
            .into_iter()
            .chain(limits.nodes)
            .min();
        let limits = Limits {
            nodes,
            threads: if level < Level::TOP { 1 } else { limits.threads },
            ..limits.clone()
        };
        // Clearing memory takes time too, so a short search gets little.
        let micros = limits
            .deadline
            .map(|deadline| deadline.saturating_duration_since(Instant::now()).as_micros() as u64);
        let keys = nodes
            .map(|nodes| nodes / 2)
            .into_iter()
            .chain(micros.map(|micros| 2 * micros))
            .min();
        let keys = keys.unwrap_or(u64::MAX);
        let kept: Option<Cache> = self
            .cache
            .take()
            .filter(|cache| !cache.is_far_too_small(keys, self.megabytes));
        let cache: &Cache = self
            .cache
            .insert(kept.map_or_else(|| Cache::new(keys, self.megabytes), Ok)?);
        let root = Root {
            situation,
            mover,
            horizon: Horizon::of(situation),
            cache,
            budget: Budget::new(&limits),
        };
        let mut candidates = root.candidates(turns, level.number() > 2)?;
        if self.varies_openings && situation.history().turns() < VARIED_TURNS {
            let mut rng = Rng::with_seed(limits.seed);
            for candidate in &mut candidates {
                candidate.whim = rng.i32(0..=LARGEST_WHIM);
            }
        }
        let decided = candidates.iter().filter(|candidate| candidate.score > 2 - WIN).count() < 2
            || candidates[0].score == WIN - 1;
        let mut choice = match self.search.unwrap_or(game.board().search) {
            _ if decided || level.number() == 2 || proven.is_some_and(|value| value != Value::Draw) => {
                root.choice(&candidates[0], 1)?
            }
            SearchHint::AlphaBeta => root.alpha_beta(&candidates, report)?,
            _ => root.monte_carlo(&candidates, self.megabytes)?,
        };
        if let Some((value, inquiry)) = proven.zip(inquiry) {
            choice.line.truncate(1);
            // On the clock, the turn is what matters.
            let brief = Limits {
                deadline: limits.deadline.min(limits.deadline.map(|_| Instant::now() + LINE_TIME)),
                ..limits.clone()
            };
            finished(inquiry.follow(value, &mut choice.line, &Budget::new(&brief)))?;
            choice.verdict = Verdict::Proven(value);
        }
        Ok(Choice {
            nodes: root.budget.spent(),
            ..choice
        })
    }
}

/// The turns that a table recommends, and their value if that is proven. Where it has none, all the turns.
fn shortlist(inquiry: &Inquiry<'_>, limits: &Limits) -> Result<(Option<Value>, Vec<Turn>), EngineError> {
    let Some(mut readings) = inquiry.readings().map(<[Reading]>::to_vec) else {
        return Ok((None, inquiry.turns().to_vec()));
    };
    // The other half is for choosing among the turns that are left.
    let half_time: Limits = match limits.deadline {
        Some(deadline) => limits.within(deadline.saturating_duration_since(Instant::now()) / 2),
        None => limits.clone(),
    };
    let proven = finished(inquiry.settle(&mut readings, Need::OneBestTurn, &Budget::new(&half_time)))?.flatten();
    // A sure win comes before a doubtful one, however much shorter, and a doubtful loss before a sure one.
    let rank = |reading: Reading| match reading {
        Reading::Exact(value @ Value::Win(_)) => (2, merit(value)),
        Reading::Exact(value @ Value::Loss(_)) => (0, merit(value)),
        other => (1, merit(other.value())),
    };
    let best = readings.iter().copied().map(rank).max();
    let kept = inquiry
        .turns()
        .iter()
        .zip(readings)
        .filter(|&(_, reading)| Some(rank(reading)) == best);
    Ok((proven, kept.map(|(turn, _)| turn.clone()).collect()))
}

//! The computer's turn, at each level.

use crate::budget::{Budget, unless_stopped};
use crate::cache::Cache;
use crate::error::EngineError;
use crate::level::Level;
use crate::limits::Limits;
use crate::proof::inquiry::Inquiry;
use crate::proof::shortlist::Shortlist;
use crate::search::choice::Choice;
use crate::search::deepening::Deepening;
use crate::search::forest::choose_by_simulation;
use crate::search::root::{Candidate, FirstLook, Root, mover_of};
use crate::search::score::win_in_one;
use crate::search::selectivity::Selectivity;
use crate::tables::PerfectPlay;
use crate::verdict::Verdict;
use fastrand::Rng;
use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_retrograde::value::{merit, value_of_ending};
use tablas_rules::{Player, SearchHint, Value};

/// How long is spent on reading the rest of a proven line from a table.
const LINE_TIME: Duration = Duration::from_millis(20);

/// The memory for proving that a table's values hold under the host's draws.
const PROOF_MEGABYTES: usize = 4;

/// Where every turn left holds the draw, a search of this level is enough to pick one that sets problems.
const LEVEL_AMONG_EQUALS: Level = Level::new(5);

/// An engine that varies its openings does so for this many turns of the game, both players' counted.
const VARIED_TURNS: u32 = 6;

/// The most that it gives up for that, on the scale of an evaluation: about two games in a hundred.
const LARGEST_WHIM: i32 = 20;

/// Clearing memory takes time too, so a short search gets a cache with room for only this much.
const NODES_PER_KEY: u64 = 2;
const KEYS_PER_MICROSECOND: u64 = 2;

/// How closely turns are compared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scrutiny {
    /// By one look at each.
    FirstLookOnly(FirstLook),
    /// By a search, as far as the limits allow, in which each turn is misjudged by up to so much.
    Search { carelessness: i32 },
}

impl Scrutiny {
    const CAREFUL_SEARCH: Scrutiny = Scrutiny::Search { carelessness: 0 };
}

/// A player for one game, which remembers its searches from turn to turn.
pub struct Engine {
    megabytes: usize,
    search: Option<SearchHint>,
    table: Option<Arc<PerfectPlay>>,
    varies_openings: bool,
    cache: Option<Cache>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::with_table(None)
    }
}

impl Engine {
    /// The most memory that an engine uses, unless it is told otherwise.
    pub const DEFAULT_MEGABYTES: usize = 64;

    /// An engine whose top level plays perfectly where `table` reaches.
    pub fn with_table(table: Option<Arc<PerfectPlay>>) -> Engine {
        Engine {
            megabytes: Engine::DEFAULT_MEGABYTES,
            search: None,
            table,
            varies_openings: false,
            cache: None,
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
        // The old cache is given back first.
        self.cache = None;
        self.cache = Some(Cache::of_megabytes(self.megabytes)?);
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
        let mover: Player = mover_of(situation)?;
        let mut turns: Vec<Turn> = situation.game().turns(situation.state())?;
        // Of equally good turns the first is played.
        Rng::with_seed(limits.seed).shuffle(&mut turns);

        // Below the top, a level is as strong on one machine as on another.
        let limits_of_level = Limits {
            threads: 1,
            ..limits.capped_at(level.nodes(situation.game()))
        };
        match level {
            Level::RANDOM => Ok(first_of(turns)),
            Level::SEES_ENDINGS => {
                turns.sort_by_key(|turn| Reverse(merit(value_of_ending(turn.status.winner(), mover))));
                Ok(first_of(turns))
            }
            Level::SEES_ONE_TURN => {
                let scrutiny = Scrutiny::FirstLookOnly(FirstLook::GlanceOnly);
                self.compare(situation, turns, scrutiny, &limits_of_level, report)
            }
            Level::TOP => match self.table.clone() {
                Some(table) => self.choose_by_table(situation, turns, &table, limits, report),
                None => self.compare(situation, turns, Scrutiny::CAREFUL_SEARCH, limits, report),
            },
            _ => {
                let carelessness: i32 = level.carelessness(situation.game());
                self.compare(
                    situation,
                    turns,
                    Scrutiny::Search { carelessness },
                    &limits_of_level,
                    report,
                )
            }
        }
    }

    /// Chooses among the turns that the table recommends.
    fn choose_by_table(
        &mut self,
        situation: &Situation,
        turns: Vec<Turn>,
        table: &PerfectPlay,
        limits: &Limits,
        report: &mut dyn FnMut(&Choice),
    ) -> Result<Choice, EngineError> {
        let proofs = Cache::of_megabytes(PROOF_MEGABYTES)?;
        let inquiry = Inquiry::new(situation, mover_of(situation)?, turns, &proofs, Some(table))?;
        let shortlist = Shortlist::of(&inquiry, limits)?;
        let Some(value) = shortlist.proven else {
            return self.compare(situation, shortlist.turns, Scrutiny::CAREFUL_SEARCH, limits, report);
        };

        let mut limits: Limits = limits.capped_at(LEVEL_AMONG_EQUALS.nodes(situation.game()));
        let scrutiny: Scrutiny = match value {
            Value::Draw => Scrutiny::CAREFUL_SEARCH,
            Value::Win(_) | Value::Loss(_) => Scrutiny::FirstLookOnly(FirstLook::Evaluation),
        };
        let mut choice: Choice = self.compare(situation, shortlist.turns, scrutiny, &limits, report)?;
        choice.verdict = Verdict::Proven(value);

        // On the clock, the turn is what matters, and not the line.
        if let Some(time_left) = limits.time_left() {
            limits = limits.within(time_left.min(LINE_TIME));
        }
        choice.line.truncate(1);
        unless_stopped(inquiry.follow(value, &mut choice.line, &Budget::new(&limits)))?;
        Ok(choice)
    }

    /// Chooses the best of `turns`, as far as that scrutiny tells.
    fn compare(
        &mut self,
        situation: &Situation,
        turns: Vec<Turn>,
        scrutiny: Scrutiny,
        limits: &Limits,
        report: &mut dyn FnMut(&Choice),
    ) -> Result<Choice, EngineError> {
        let cache: Cache = self.take_cache(limits)?;
        let cache: &Cache = self.cache.insert(cache);
        let root = Root::new(situation, mover_of(situation)?, cache, limits);

        let look: FirstLook = match scrutiny {
            Scrutiny::FirstLookOnly(look) => look,
            Scrutiny::Search { .. } => FirstLook::Evaluation,
        };
        let mut candidates: Vec<Candidate> = root.candidates(turns, look)?;
        let is_obvious: bool = is_obvious(&candidates);
        let (Scrutiny::Search { carelessness }, false) = (scrutiny, is_obvious) else {
            return Ok(Choice {
                is_obvious,
                ..root.choice(&candidates[0], 1)?
            });
        };

        if carelessness > 0 {
            add_whims(&mut candidates, carelessness, limits.seed);
            candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));
        } else if self.varies_openings && situation.history().turns() < VARIED_TURNS {
            add_whims(&mut candidates, LARGEST_WHIM, limits.seed);
        }
        match self.search.unwrap_or(situation.game().board().search) {
            SearchHint::AlphaBeta => {
                let selectivity = Selectivity::strongest_for(situation.game());
                Deepening::run(&root, &candidates, selectivity, report)?.choice()
            }
            _ => choose_by_simulation(&root, &candidates, self.megabytes),
        }
    }

    /// The cache of the last search, or a new one if this search would outgrow that.
    fn take_cache(&mut self, limits: &Limits) -> Result<Cache, EngineError> {
        let keys: u64 = keys_worth_having(limits);
        if let Some(cache) = self.cache.take()
            && !cache.is_far_too_small(keys, self.megabytes)
        {
            return Ok(cache);
        }
        Cache::for_keys(keys, self.megabytes)
    }
}

/// The first turn, with no search behind it.
fn first_of(mut turns: Vec<Turn>) -> Choice {
    turns.truncate(1);
    Choice {
        line: turns,
        verdict: Verdict::Estimate(0.0),
        depth: 0,
        nodes: 0,
        is_obvious: false,
    }
}

/// Whether the first of the sorted candidates wins in one, or all the others lose in one.
fn is_obvious(candidates: &[Candidate]) -> bool {
    let loss_in_one: i32 = -win_in_one(1);
    let has_rival: bool = candidates.get(1).is_some_and(|second| second.score > loss_in_one);
    !has_rival || candidates[0].score == win_in_one(0)
}

fn add_whims(candidates: &mut [Candidate], largest: i32, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for candidate in candidates {
        candidate.whim = rng.i32(0..=largest);
    }
}

fn keys_worth_having(limits: &Limits) -> u64 {
    let mut keys: u64 = u64::MAX;
    if let Some(nodes) = limits.nodes {
        keys = nodes / NODES_PER_KEY;
    }
    if let Some(time) = limits.time_left() {
        keys = keys.min((time.as_micros() as u64).saturating_mul(KEYS_PER_MICROSECOND));
    }
    keys
}

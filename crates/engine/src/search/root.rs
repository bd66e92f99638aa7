//! The position that a search begins in, and its turns after a first look.

use super::alpha_beta::AlphaBeta;
use super::choice::Choice;
use super::expected_line::expected_line;
use super::score::{DRAW, is_forced, verdict_of};
use super::selectivity::{Selectivity, WORTH_OF_A_PLACE};
use crate::budget::Budget;
use crate::cache::Cache;
use crate::error::EngineError;
use crate::horizon::Horizon;
use crate::limits::Limits;
use std::cmp::Reverse;
use tablas_loader::{Failure, Game, Successors, Turn};
use tablas_record::Situation;
use tablas_rules::Player;
use tablas_text::{Message, Say};

/// The first look takes in this many turns whatever the limits. Only a position with a great many may cut it short.
const TURNS_ALWAYS_SEEN: usize = 400;

/// Without quick tactics, a look at one turn goes through all the replies. So many are listed in a first look.
const MOST_REPLIES_LISTED: usize = TURNS_ALWAYS_SEEN * TURNS_ALWAYS_SEEN;

/// A state of more words than this belongs to a board with thousands of turns, which are slow to list.
const LARGE_STATE_WORDS: usize = 32;

/// The turns of the line that are written out on such a board, if there is a deadline to overrun.
const HURRIED_LINE_TURNS: usize = 2;

/// So many of the turns that the plugin thinks likely are searched sooner than their evaluation would have it.
const LIKELY_ROOT_TURNS: u32 = 20;

/// One of the root's turns.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub turn: Turn,
    pub score: i32,
    /// What it gains in the choice between turns, unless its end is forced.
    pub whim: i32,
    /// Whether the score needs no search.
    pub is_settled: bool,
}

impl Candidate {
    /// What turns are compared by.
    pub fn appeal(&self) -> i32 {
        if is_forced(self.score) {
            self.score
        } else {
            self.score + self.whim
        }
    }

    /// The score that it must beat to appeal more than `appeal`.
    pub fn score_to_beat(&self, appeal: i32) -> i32 {
        if is_forced(appeal) { appeal } else { appeal - self.whim }
    }
}

/// How a turn is scored at first, if a glance does not settle it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FirstLook {
    /// As a draw, like all the others.
    GlanceOnly,
    /// By the plugin's evaluation.
    Evaluation,
}

/// Who is to move, or else how the game has ended.
pub(crate) fn mover_of(situation: &Situation) -> Result<Player, EngineError> {
    situation.mover().ok_or_else(|| {
        let outcome: Option<Message> = situation.outcome().map(|outcome| outcome.message(situation.variant()));
        EngineError::GameOver {
            outcome: outcome.message(),
        }
    })
}

/// What the threads of one search share.
pub(crate) struct Root<'a> {
    situation: &'a Situation,
    mover: Player,
    horizon: Horizon,
    cache: &'a Cache,
    budget: Budget<'a>,
}

impl<'a> Root<'a> {
    pub fn new(situation: &'a Situation, mover: Player, cache: &'a Cache, limits: &'a Limits) -> Root<'a> {
        Root {
            situation,
            mover,
            horizon: Horizon::of(situation),
            cache,
            budget: Budget::new(limits),
        }
    }

    pub fn game(&self) -> &'a Game {
        self.situation.game()
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn horizon(&self) -> &Horizon {
        &self.horizon
    }

    pub fn budget(&self) -> &Budget<'a> {
        &self.budget
    }

    pub fn limits(&self) -> &'a Limits {
        self.budget.limits()
    }

    /// An alpha-beta for one thread.
    pub fn searcher(&self, selectivity: Selectivity) -> AlphaBeta<'_> {
        AlphaBeta::new(self.game(), self.cache, &self.horizon, self.budget.meter(), selectivity)
    }

    /// The turns after one look at each, the best first.
    pub fn candidates(&self, mut turns: Vec<Turn>, look: FirstLook) -> Result<Vec<Candidate>, Failure> {
        let most_seen: usize = self.turns_worth_a_look(&turns)?;
        if most_seen < turns.len() && look == FirstLook::Evaluation {
            turns = self.most_promising_first(turns)?;
        }
        // A win on the spot is seen even if the look is cut short.
        turns.sort_by_key(|turn| turn.status.winner() != Some(self.mover));

        let mut searcher: AlphaBeta<'_> = self.searcher(Selectivity::strongest_for(self.game()));
        let mut candidates: Vec<Candidate> = Vec::new();
        let mut has_playable_turn: bool = false;
        for turn in turns {
            let is_out_of_time: bool = candidates.len() > TURNS_ALWAYS_SEEN && self.limits().interrupted();
            if has_playable_turn && (is_out_of_time || candidates.len() >= most_seen) {
                break;
            }

            let settled: Option<i32> = searcher.settled_score(turn.status, &turn.after, 0, self.mover)?;
            let score: i32 = match settled {
                Some(score) => score,
                None if look == FirstLook::Evaluation => -self.game().evaluate(&turn.after)?,
                None => DRAW,
            };
            has_playable_turn |= !is_forced(score);
            candidates.push(Candidate {
                turn,
                score,
                whim: 0,
                is_settled: settled.is_some(),
            });
        }

        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        if look == FirstLook::Evaluation && self.game().has_preselection() {
            self.bring_likely_turns_forward(&mut candidates[1..])?;
        }
        Ok(candidates)
    }

    /// An evaluation alone misses turns whose point shows only later. Turns that lose by force stay behind.
    fn bring_likely_turns_forward(&self, candidates: &mut [Candidate]) -> Result<(), Failure> {
        let mut likely = Successors::default();
        self.game()
            .likely_successors(self.situation.state(), LIKELY_ROOT_TURNS, &mut likely)?;
        candidates.sort_by_cached_key(|candidate| {
            let others = likely.iter().take_while(|&(_, after)| *after != *candidate.turn.after);
            let place: i32 = if is_forced(candidate.score) {
                0
            } else {
                others.count() as i32
            };
            Reverse(candidate.score - WORTH_OF_A_PLACE * place)
        });
        Ok(())
    }

    /// How many of `turns` can be looked at, if each has about as many replies as the first.
    fn turns_worth_a_look(&self, turns: &[Turn]) -> Result<usize, Failure> {
        if self.game().has_quick_tactics() {
            return Ok(turns.len());
        }
        Ok(match self.game().count_first_replies(turns)? {
            Some(replies) => MOST_REPLIES_LISTED.div_ceil(replies.max(1)),
            None => turns.len(),
        })
    }

    fn most_promising_first(&self, turns: Vec<Turn>) -> Result<Vec<Turn>, Failure> {
        let mut rated: Vec<(i32, Turn)> = Vec::with_capacity(turns.len());
        for turn in turns {
            let opponents_prospects: i32 = match turn.status.mover() {
                Some(_) => self.game().evaluate(&turn.after)?,
                None => DRAW,
            };
            rated.push((opponents_prospects, turn));
        }
        rated.sort_by_key(|&(opponents_prospects, _)| opponents_prospects);
        Ok(rated.into_iter().map(|(_, turn)| turn).collect())
    }

    /// `first` and the turns that alpha-beta expects after it, up to `longest` in all.
    pub fn expected_line(&self, first: &Turn, longest: usize) -> Result<Vec<Turn>, Failure> {
        expected_line(self.game(), self.cache, &self.horizon, first, longest)
    }

    /// The choice of `best`, after a search `depth` plies deep.
    pub fn choice(&self, best: &Candidate, depth: u32) -> Result<Choice, Failure> {
        let is_hurried: bool = self.situation.state().len() > LARGE_STATE_WORDS && self.limits().deadline.is_some();
        let longest: usize = if is_hurried { HURRIED_LINE_TURNS } else { depth as usize };
        Ok(Choice {
            line: self.expected_line(&best.turn, longest)?,
            verdict: verdict_of(best.score),
            depth,
            nodes: self.budget.spent(),
            is_obvious: false,
        })
    }
}

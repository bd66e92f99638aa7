//! One thread's alpha-beta, with a transposition table and late-move reductions.
//!
//! It searches whole turns, so the player changes with every ply, and with the player the sign of a score.

use super::cache_entry::CacheEntry;
use super::cutoff_history::CutoffHistory;
use super::score::{DRAW, WIN, is_forced, loss_on_the_spot, nearer, win_in_one};
use super::selectivity::{DEFENDING_DEPTH, LIKELY_LOST, Selectivity, WORTH_OF_A_PLACE, likely_turns_at};
use super::window::{BestSoFar, ScoreWindow};
use crate::budget::{Halt, Meter};
use crate::cache::Cache;
use crate::glancer::Glancer;
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use crate::turn_order::{TriedTurns, TurnBuffer, favourite_first};
use tablas_loader::{Failure, Game, Successors, Turn};
use tablas_rules::{Glance, Player, Status};

/// The most plies that a search looks ahead.
pub(crate) const DEEPEST: u32 = 120;

/// A position whose turns are being tried.
#[derive(Clone, Copy)]
struct SearchNode<'a> {
    state: &'a [u64],
    mover: Player,
    /// How many more plies are searched.
    depth: i32,
    turns: &'a Successors,
    list: TriedTurns,
}

/// A turn that waits for its search. The lowest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedTurn {
    priority: i32,
    index: usize,
    /// The evaluation after it, for its player.
    promise: i32,
}

pub(crate) struct AlphaBeta<'a> {
    game: &'a Game,
    cache: &'a Cache,
    horizon: &'a Horizon,
    meter: Meter<'a>,
    selectivity: Selectivity,
    glancer: Glancer,
    /// The hashes of the positions from the root to the one whose turns are being tried.
    path: Vec<u64>,
    history: CutoffHistory,
    spare_buffers: Vec<TurnBuffer<QueuedTurn>>,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(
        game: &'a Game,
        cache: &'a Cache,
        horizon: &'a Horizon,
        meter: Meter<'a>,
        selectivity: Selectivity,
    ) -> AlphaBeta<'a> {
        AlphaBeta {
            game,
            cache,
            horizon,
            meter,
            selectivity,
            glancer: Glancer::default(),
            path: vec![horizon.root()],
            history: CutoffHistory::new(),
            spare_buffers: Vec::new(),
        }
    }

    /// The score of a turn that `mover` plays at `ply`, if the rules or a glance settle it.
    #[inline]
    pub fn settled_score(
        &mut self,
        status: Status,
        after: &[u64],
        ply: usize,
        mover: Player,
    ) -> Result<Option<i32>, Failure> {
        let Some(replier) = status.mover() else {
            return Ok(Some(match status.winner() {
                Some(winner) if winner == mover => win_in_one(ply),
                Some(_) => loss_on_the_spot(ply),
                None => DRAW,
            }));
        };
        if self.horizon.draws(after, ply + 1) {
            return Ok(Some(DRAW));
        }

        let plies_left: u32 = self.horizon.plies_left(ply + 1);
        let glance: Glance = self.glancer.glance_within(self.game, after, replier, plies_left)?;
        Ok(match glance {
            Glance::WinInOne => Some(-win_in_one(ply + 1)),
            Glance::LossOnTheSpot => Some(-loss_on_the_spot(ply + 1)),
            Glance::Open => None,
        })
    }

    /// The score of one of the root's turns that is not settled, `depth` plies deep. At most `floor` means no better.
    pub fn score_root_turn(&mut self, turn: &Turn, depth: u32, floor: i32) -> Result<i32, Halt> {
        // A search that was halted has left its path behind.
        self.path.truncate(1);

        let depth: i32 = depth as i32;
        let window = ScoreWindow::above(floor);
        if floor > -WIN {
            let score: i32 = self.score_turn(turn.status, &turn.after, depth, window.narrowest())?;
            if score <= floor {
                return Ok(score);
            }
        }
        self.score_turn(turn.status, &turn.after, depth, window)
    }

    /// The score of a turn that is not settled, for the player who makes it. `depth` counts the turn itself.
    #[inline]
    fn score_turn(&mut self, status: Status, after: &[u64], depth: i32, window: ScoreWindow) -> Result<i32, Halt> {
        match status.mover() {
            Some(replier) if depth > 1 => Ok(-self.score_position(after, replier, depth - 1, window.flipped())?),
            _ => Ok(-self.game.evaluate(after)?),
        }
    }

    /// The score of a position that a glance leaves open, at least one ply deep.
    fn score_position(&mut self, state: &[u64], mover: Player, depth: i32, window: ScoreWindow) -> Result<i32, Halt> {
        let ply: usize = self.path.len();
        if ply >= 2 * DEEPEST as usize {
            return Ok(self.game.evaluate(state)?);
        }
        // No win here is sooner than in two.
        if window.alpha >= win_in_one(ply + 2) {
            return Ok(window.alpha);
        }
        let position: u64 = stable_hash(state);
        if self.horizon.has_repetition_rule() && self.path.contains(&position) {
            return Ok(DRAW);
        }

        let key: u64 = self.horizon.key_at(position, ply);
        let remembered: Option<CacheEntry> = self.cache.get(key).map(CacheEntry::unpack);
        if let Some(entry) = remembered
            && let Some(score) = self.reusable_score(entry, depth, window)
        {
            return Ok(score);
        }

        self.path.push(position);
        let mut list: TriedTurns = match remembered {
            Some(entry) => entry.tried_turns,
            None if self.selectivity == Selectivity::Preselecting => TriedTurns::Likely,
            None => TriedTurns::All,
        };
        let mut best: BestSoFar = self.find_best_turn(state, mover, depth, window, list, remembered)?;
        // Where every likely turn loses, there may yet be a defence. Against a win in one it is quickly found.
        if list == TriedTurns::Likely && is_forced(best.score) && best.score < DRAW && !best.cuts_off() {
            if best.searched == 0 || depth >= DEFENDING_DEPTH {
                list = TriedTurns::All;
                best = self.find_best_turn(state, mover, depth, window, list, None)?;
            } else {
                best.score = LIKELY_LOST;
            }
        }
        self.path.pop();

        let entry = CacheEntry {
            score: nearer(best.score, ply as i32) as i16,
            best_turn: best.turn as u16,
            tried_turns: list,
            depth: depth as u8,
            is_lower_bound: best.score > window.alpha,
            is_upper_bound: best.score < window.beta,
        };
        self.cache.put(key, entry.pack());
        Ok(best.score)
    }

    /// The score that is remembered of a position, if it makes a search needless.
    #[inline]
    fn reusable_score(&self, entry: CacheEntry, depth: i32, window: ScoreWindow) -> Option<i32> {
        let is_trusted: bool = match i32::from(entry.depth).cmp(&depth) {
            std::cmp::Ordering::Less => entry.is_final(),
            std::cmp::Ordering::Equal => true,
            std::cmp::Ordering::Greater => self.selectivity.accepts_deeper_results(),
        };
        let score: i32 = nearer(entry.score.into(), -(self.path.len() as i32));
        let could_be_lower: bool = !entry.is_lower_bound && score > window.alpha;
        let could_be_higher: bool = !entry.is_upper_bound && score < window.beta;
        (is_trusted && !could_be_lower && !could_be_higher).then_some(score)
    }

    #[inline]
    fn find_best_turn(
        &mut self,
        state: &[u64],
        mover: Player,
        depth: i32,
        window: ScoreWindow,
        list: TriedTurns,
        remembered: Option<CacheEntry>,
    ) -> Result<BestSoFar, Halt> {
        let mut buffer: TurnBuffer<QueuedTurn> = self.spare_buffers.pop().unwrap_or_default();
        list.fill(self.game, state, likely_turns_at(depth), &mut buffer.turns)?;
        let node = SearchNode {
            state,
            mover,
            depth,
            turns: &buffer.turns,
            list,
        };

        let mut best = BestSoFar::new(window);
        let favourite: Option<usize> = self.favourite(node, remembered);
        self.try_cheap_turns(node, favourite, &mut best, &mut buffer.waiting)?;
        if !best.cuts_off() {
            self.try_queued_turns(node, &mut best, &mut buffer.waiting)?;
        }

        if best.score > window.alpha {
            let (_, after) = buffer.turns.get(best.turn);
            self.history.reward(state, after, depth);
        }
        self.spare_buffers.push(buffer);
        Ok(best)
    }

    /// One likely turn, to go first in the hope that the others need no look at all.
    #[inline]
    fn favourite(&self, node: SearchNode<'_>, remembered: Option<CacheEntry>) -> Option<usize> {
        if let Some(entry) = remembered
            && usize::from(entry.best_turn) < node.turns.count()
        {
            return Some(entry.best_turn.into());
        }
        if node.depth > 1 || node.list == TriedTurns::Likely {
            return None;
        }
        let credits = node
            .turns
            .iter()
            .map(|(_, after)| self.history.credit(node.state, after));
        let (index, _) = credits.enumerate().max_by_key(|&(_, credit)| credit)?;
        Some(index)
    }

    /// Scores the favourite and every turn that needs no search, and queues the others.
    #[inline]
    fn try_cheap_turns(
        &mut self,
        node: SearchNode<'_>,
        favourite: Option<usize>,
        best: &mut BestSoFar,
        queue: &mut Vec<QueuedTurn>,
    ) -> Result<(), Halt> {
        let ply: usize = self.path.len() - 1;
        queue.clear();
        for index in favourite_first(favourite, node.turns.count()) {
            self.meter.tick(1)?;
            let (status, after) = node.turns.get(index);
            let score: i32 = match self.settled_score(status, after, ply, node.mover)? {
                Some(score) => score,
                None if node.depth == 1 => -self.game.evaluate(after)?,
                None if Some(index) == favourite => {
                    best.searched += 1;
                    self.score_turn(status, after, node.depth, best.window)?
                }
                None => {
                    let promise: i32 = -self.game.evaluate(after)?;
                    let place: i32 = if node.list == TriedTurns::Likely {
                        index as i32
                    } else {
                        0
                    };
                    let priority: i32 = WORTH_OF_A_PLACE * place - promise - self.history.bonus(node.state, after);
                    queue.push(QueuedTurn {
                        priority,
                        index,
                        promise,
                    });
                    continue;
                }
            };

            best.consider(index, score);
            if best.cuts_off() {
                break;
            }
        }
        Ok(())
    }

    /// Searches the turns that are left, the most promising first.
    #[inline]
    fn try_queued_turns(
        &mut self,
        node: SearchNode<'_>,
        best: &mut BestSoFar,
        queue: &mut [QueuedTurn],
    ) -> Result<(), Halt> {
        queue.sort_unstable();
        for queued in queue {
            if let Some(score) = self
                .selectivity
                .hopeless_score(queued.promise, node.depth, best.window.alpha)
            {
                best.consider(queued.index, score);
                continue;
            }
            let (status, after) = node.turns.get(queued.index);
            let score: i32 = if best.searched == 0 {
                self.score_turn(status, after, node.depth, best.window)?
            } else {
                self.score_later_turn(status, after, node.depth, best)?
            };

            best.searched += 1;
            best.consider(queued.index, score);
            if best.cuts_off() {
                break;
            }
        }
        Ok(())
    }

    /// A turn after the first is most likely worse, which a cheap search shows. Only if it is not does it get a full one.
    #[inline]
    fn score_later_turn(&mut self, status: Status, after: &[u64], depth: i32, best: &BestSoFar) -> Result<i32, Halt> {
        let window: ScoreWindow = best.window;
        let reduction: i32 = self.selectivity.reduction(depth, best.searched);
        let score: i32 = self.score_turn(status, after, depth - reduction, window.narrowest())?;

        let is_worse: bool = score <= window.alpha;
        let surely_cuts_off: bool = reduction == 0 && score >= window.beta;
        if is_worse || surely_cuts_off {
            return Ok(score);
        }
        self.score_turn(status, after, depth, window)
    }
}

//! Alpha-beta over whole turns, with a transposition table and late-move reductions.
//!
//! Scores are the mover's. A forced end scores [`WIN`] less the plies to it, where a ply is one
//! player's turn and a turn that loses on the spot takes none.

use crate::cache::Cache;
use crate::glancer::Glancer;
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use crate::limits::{Halt, Meter};
use tablas_loader::{Failure, Game, Successors, Turn};
use tablas_rules::{Glance, Status};

pub(crate) const WIN: i32 = 30_000;
pub(crate) const DEEPEST: u32 = 120;

/// Scores beyond this are forced ends.
const FORCED: i32 = WIN - 1_000;

/// The winner's turns to a forced end that a search from the root has seen.
pub(crate) fn forced_in(score: i32) -> Option<u16> {
    (score.abs() > FORCED).then(|| ((WIN - score.abs() + 1) / 2) as u16)
}

#[derive(Clone, Copy)]
struct Entry {
    score: i16,
    depth: u8,
    /// Whether the true score is at least this one, and whether it is at most.
    bounds: [bool; 2],
    best: u16,
}

impl Entry {
    fn unpack(word: u64) -> Entry {
        let bounds = [word >> 40 & 1 != 0, word >> 41 & 1 != 0];
        Entry {
            score: word as i16,
            best: (word >> 16) as u16,
            depth: (word >> 32) as u8,
            bounds,
        }
    }

    fn pack(self) -> u64 {
        let [lower, upper] = self.bounds.map(u64::from);
        u64::from(self.score as u16)
            | u64::from(self.best) << 16
            | u64::from(self.depth) << 32
            | lower << 40
            | upper << 41
    }
}

/// Moves a forced end `plies` nearer, since the table counts from the position and the search from the root.
fn nearer(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED {
        score + score.signum() * plies
    } else {
        score
    }
}

/// How a node stands while its turns are tried.
struct Window {
    alpha: i32,
    beta: i32,
    score: i32,
    best: usize,
}

impl Window {
    /// Takes in a turn's score, and says whether the other turns no longer matter.
    #[inline]
    fn cuts(&mut self, index: usize, score: i32) -> bool {
        if score > self.score {
            (self.score, self.best, self.alpha) = (score, index, self.alpha.max(score));
        }
        score >= self.beta
    }
}

const HISTORY: usize = 1 << 14;

/// One thread's search.
pub(crate) struct AlphaBeta<'a> {
    game: &'a Game,
    cache: &'a Cache,
    horizon: &'a Horizon,
    meter: Meter<'a>,
    glancer: Glancer,
    /// The positions from the root to here.
    path: Vec<u64>,
    /// How often each kind of turn has cut, by the bits of the state that it changes.
    history: Vec<u32>,
    spare: Vec<(Successors, Vec<(i32, usize)>)>,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(game: &'a Game, cache: &'a Cache, horizon: &'a Horizon, meter: Meter<'a>) -> AlphaBeta<'a> {
        let (path, history) = (vec![horizon.root()], vec![0; HISTORY]);
        AlphaBeta {
            game,
            cache,
            horizon,
            meter,
            glancer: Glancer::default(),
            path,
            history,
            spare: Vec::new(),
        }
    }

    /// The score of a turn played at `ply`, if the rules or a glance settle it.
    #[inline]
    pub fn settled(
        &mut self,
        status: Status,
        after: &[u64],
        ply: usize,
        mover: tablas_rules::Player,
    ) -> Result<Option<i32>, Failure> {
        let win = WIN - ply as i32;
        let plies_left: u32 = self.horizon.plies_left(ply + 1);
        Ok(match status {
            Status::Over { winner, .. } => {
                Some(winner.map_or(0, |winner| if winner == mover { win - 1 } else { -win }))
            }
            _ if self.horizon.draws(after, ply + 1) => Some(0),
            Status::Playing { mover, .. } => match self.glancer.glance_within(self.game, after, mover, plies_left)? {
                Glance::WinInOne => Some(2 - win),
                Glance::LossOnTheSpot => Some(win - 1),
                Glance::Open => None,
            },
        })
    }

    /// The score of one of the root's turns that is not settled, `depth` plies deep. At most `floor` means no better.
    pub fn score_turn(&mut self, turn: &Turn, depth: u32, floor: i32) -> Result<i32, Halt> {
        self.path.truncate(1);
        let depth = depth as i32 - 1;
        if floor > -WIN {
            let score = -self.search(&turn.after, turn.status, depth, -floor - 1, -floor)?;
            if score <= floor {
                return Ok(score);
            }
        }
        Ok(-self.search(&turn.after, turn.status, depth, -WIN, -floor)?)
    }

    /// The score of a position that a glance leaves open.
    fn search(&mut self, state: &[u64], status: Status, depth: i32, alpha: i32, beta: i32) -> Result<i32, Halt> {
        let ply = self.path.len() as i32;
        if depth <= 0 || ply >= 2 * DEEPEST as i32 {
            return Ok(self.game.evaluate(state)?);
        }
        // No win here is sooner than in two.
        if alpha >= WIN - ply - 3 {
            return Ok(alpha);
        }
        let position: u64 = stable_hash(state);
        if self.horizon.has_repetition_rule() && self.path.contains(&position) {
            return Ok(0);
        }
        let key: u64 = self.horizon.key_at(position, self.path.len());
        let known = self.cache.get(key).map(Entry::unpack);
        if let Some(entry) = known {
            let ([lower, upper], score) = (entry.bounds, nearer(entry.score.into(), -ply));
            let trusted = i32::from(entry.depth) >= depth || score > FORCED && lower || score < -FORCED && upper;
            if trusted && (lower || score <= alpha) && (upper || score >= beta) {
                return Ok(score);
            }
        }
        let (mut list, mut order) = self.spare.pop().unwrap_or_default();
        self.game.successors(state, &mut list)?;
        let mut window = Window {
            alpha,
            beta,
            score: -WIN,
            best: 0,
        };
        let first = known
            .map(|entry| usize::from(entry.best))
            .filter(|&best| best < list.count());
        self.path.push(position);
        self.try_turns(
            Node {
                state,
                status,
                depth,
                list: &list,
                first,
            },
            &mut order,
            &mut window,
        )?;
        self.path.pop();
        if window.score > alpha {
            let kind = kind_of(state, list.get(window.best).1);
            self.history[kind] = (self.history[kind] + (depth * depth) as u32).min(1 << 30);
        }
        self.spare.push((list, order));
        let (score, bounds) = (
            nearer(window.score, ply) as i16,
            [window.score > alpha, window.score < beta],
        );
        self.cache.put(
            key,
            Entry {
                score,
                depth: depth as u8,
                bounds,
                best: window.best as u16,
            }
            .pack(),
        );
        Ok(window.score)
    }

    fn try_turns(&mut self, node: Node<'_>, order: &mut Vec<(i32, usize)>, window: &mut Window) -> Result<(), Halt> {
        let Node {
            state,
            status,
            depth,
            list,
            first,
        } = node;
        let (ply, Some(mover)) = (self.path.len() - 1, status.mover()) else {
            return Ok(());
        };
        // One likely turn goes first, in the hope that the others need no look at all.
        let likeliest = || {
            list.iter()
                .enumerate()
                .max_by_key(|(_, (_, after))| self.history[kind_of(state, after)])
        };
        let first = first.or_else(|| likeliest().filter(|_| depth == 1).map(|(index, _)| index));
        let mut searched = 0;
        order.clear();
        for index in first
            .into_iter()
            .chain((0..list.count()).filter(|&index| Some(index) != first))
        {
            let (status, after) = list.get(index);
            self.meter.tick(1)?;
            let score = match self.settled(status, after, ply, mover)? {
                Some(score) => score,
                None if depth == 1 => -self.game.evaluate(after)?,
                None if Some(index) == first => {
                    searched += 1;
                    -self.search(after, status, depth - 1, -window.beta, -window.alpha)?
                }
                None => {
                    let bonus = 8 * (self.history[kind_of(state, after)] + 1).ilog2() as i32;
                    order.push((self.game.evaluate(after)? - bonus, index));
                    continue;
                }
            };
            if window.cuts(index, score) {
                return Ok(());
            }
        }
        order.sort_unstable();
        for &(_, index) in order.iter() {
            let ((status, after), alpha) = (list.get(index), window.alpha);
            let reduction = if depth > 2 {
                i32::from(searched >= 3) + i32::from(searched >= 10 && depth > 3)
            } else {
                0
            };
            let mut score = WIN;
            if searched > 0 {
                score = -self.search(after, status, depth - 1 - reduction, -alpha - 1, -alpha)?;
            }
            if score > alpha && (searched == 0 || reduction > 0 || score < window.beta) {
                score = -self.search(after, status, depth - 1, -window.beta, -alpha)?;
            }
            searched += 1;
            if window.cuts(index, score) {
                break;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Node<'a> {
    state: &'a [u64],
    status: Status,
    depth: i32,
    list: &'a Successors,
    /// The turn that was best last time.
    first: Option<usize>,
}

/// Stands for a turn wherever it is played, since the host sees no more of it than what it changes.
#[inline]
fn kind_of(before: &[u64], after: &[u64]) -> usize {
    let changed = before
        .iter()
        .zip(after)
        .fold(0u64, |sum, (a, b)| sum.rotate_left(23) ^ a ^ b);
    (changed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - HISTORY.ilog2())) as usize
}

/// `first`, and the turns that the table expects after it, for as long as the game would surely go on.
pub(crate) fn expected_line(
    game: &Game,
    cache: &Cache,
    horizon: &Horizon,
    first: &Turn,
    most: usize,
) -> Result<Vec<Turn>, Failure> {
    let mut line: Vec<Turn> = vec![first.clone()];
    let mut list = Successors::default();
    while let Some((last, earlier)) = line.split_last().filter(|_| line.len() < most) {
        let position: u64 = stable_hash(&last.after);
        let circles: bool = position == horizon.root() || earlier.iter().any(|turn| turn.after == last.after);
        if last.status.mover().is_none() || horizon.draws(&last.after, line.len()) || circles {
            break;
        }
        let Some(entry) = cache.get(horizon.key_at(position, line.len())).map(Entry::unpack) else {
            break;
        };
        game.successors(&last.after, &mut list)?;
        let Some((_, after)) = list.iter().nth(entry.best.into()) else {
            break;
        };
        let Some(next) = game.turns(&last.after)?.into_iter().find(|turn| turn.after == after) else {
            break;
        };
        line.push(next);
    }
    Ok(line)
}

//! The plain players that the engine is measured against. They call the same libraries.

use fastrand::Rng;
use std::time::Instant;
use tablas_loader::{Game, Successors, Turn};
use tablas_rules::{Player, PlayoutStyle, Status};

/// More than any score.
const INFINITY: i32 = 1_000;

/// The score of a win at the horizon. Each turn sooner is worth one more.
const WIN: i32 = 100;

const MOST_DEPTH: usize = 64;

/// A random game is cut off after so many turns.
const LONGEST_PLAYOUT: u32 = 300;

/// Iterative deepening with no evaluation and no table. Among equal turns it picks at random.
pub fn alpha_beta(game: &Game, state: &[u64], mover: Player, deadline: Instant, rng: &mut Rng) -> Turn {
    let mut turns: Vec<Turn> = game.turns(state).unwrap();
    let mut lists: Vec<Successors> = vec![Successors::default(); MOST_DEPTH];
    let search = PlainSearch { game, deadline };
    rng.shuffle(&mut turns);

    for depth in 0..MOST_DEPTH {
        let mut alpha: i32 = -INFINITY;
        for index in 0..turns.len() {
            let Turn { after, status, .. } = &turns[index];
            let Some(score) = search.score(*status, after, mover, &mut lists[..depth], alpha, INFINITY) else {
                return turns.swap_remove(0);
            };
            if score > alpha {
                alpha = score;
                turns[..=index].rotate_right(1);
            }
        }
        if alpha != 0 {
            break;
        }
    }
    turns.swap_remove(0)
}

struct PlainSearch<'a> {
    game: &'a Game,
    deadline: Instant,
}

impl PlainSearch<'_> {
    /// The score of a turn for `mover`, looking as many turns further as there are `lists`; nothing if the time is up.
    fn score(
        &self,
        status: Status,
        state: &[u64],
        mover: Player,
        lists: &mut [Successors],
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let left = lists.len() as i32;
        let (Some(replier), [list, deeper @ ..]) = (status.mover(), lists) else {
            return Some(match status.winner() {
                Some(winner) if winner == mover => WIN + left,
                Some(_) => -WIN - left,
                None => 0,
            });
        };
        if left > 2 && Instant::now() > self.deadline {
            return None;
        }

        self.game.successors(state, list).unwrap();
        // A reply that ends the game needs no search.
        let loss_by_the_reply: i32 = -(WIN + left - 1);
        if list.iter().any(|(status, _)| status.winner() == Some(replier)) {
            return Some(loss_by_the_reply);
        }

        // At the horizon all replies that go on are worth the same, so one stands for them.
        let is_last: bool = left == 1;
        let mut best: i32 = -beta;
        for (status, state) in list.iter() {
            if is_last && status.mover().is_none() {
                continue;
            }
            best = best.max(self.score(status, state, replier, deeper, best, -alpha)?);
            if is_last || best >= -alpha {
                break;
            }
        }
        Some(-best.max(loss_by_the_reply))
    }
}

/// UCT with the usual constant, one new node and one uniformly random playout each time: among steps where the plugin
/// offers that, which is the faster, and otherwise among turns.
pub fn uct(game: &Game, state: &[u64], mover: Player, deadline: Instant, rng: &mut Rng) -> Turn {
    let mut root = UctNode::new(Turn {
        steps: Vec::new(),
        after: state.into(),
        status: Status::turn_of(mover),
    });
    while root.children.is_empty() || Instant::now() < deadline {
        root.visit(game, rng);
    }
    let most_visited = root.children.into_iter().max_by(|a, b| a.visits.total_cmp(&b.visits));
    most_visited.unwrap().turn
}

struct UctNode {
    turn: Turn,
    /// They are listed at the second visit.
    untried: Option<Vec<Turn>>,
    children: Vec<UctNode>,
    visits: f32,
    /// For the player who made the turn.
    points: f32,
}

impl UctNode {
    fn new(turn: Turn) -> UctNode {
        UctNode {
            turn,
            untried: None,
            children: Vec::new(),
            visits: 0.0,
            points: 0.0,
        }
    }

    /// Plays one game on from here, and gives its winner.
    fn visit(&mut self, game: &Game, rng: &mut Rng) -> Option<Player> {
        self.visits += 1.0;
        let Some(mover) = self.turn.status.mover() else {
            return self.turn.status.winner();
        };
        if self.visits == 1.0 {
            let mut state = self.turn.after.clone();
            let by_steps = game
                .play_out_by_steps(&mut state, rng.u64(..), LONGEST_PLAYOUT)
                .unwrap();
            let by_turns = || {
                game.play_out(&mut state, PlayoutStyle::Uniform, rng.u64(..), LONGEST_PLAYOUT)
                    .unwrap()
            };
            return by_steps.or_else(by_turns).unwrap().status.winner();
        }

        let untried: &mut Vec<Turn> = self
            .untried
            .get_or_insert_with(|| game.turns(&self.turn.after).unwrap());
        if !untried.is_empty() {
            let turn: Turn = untried.swap_remove(rng.usize(..untried.len()));
            self.children.push(UctNode::new(turn));
        }

        let log_visits: f32 = self.visits.ln();
        let by_bound = |a: &&mut UctNode, b: &&mut UctNode| a.bound(log_visits).total_cmp(&b.bound(log_visits));
        let child: &mut UctNode = self.children.iter_mut().max_by(by_bound).unwrap();
        let winner: Option<Player> = child.visit(game, rng);
        child.points += winner.map_or(0.5, |winner| f32::from(winner == mover));
        winner
    }

    /// The upper confidence bound, given the logarithm of the parent's visits.
    fn bound(&self, log_visits: f32) -> f32 {
        if self.visits == 0.0 {
            f32::MAX
        } else {
            self.points / self.visits + (2.0 * log_visits / self.visits).sqrt()
        }
    }
}

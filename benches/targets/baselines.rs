//! The plain players that the engine is measured against. They call the same libraries.

use fastrand::Rng;
use std::time::Instant;
use tablas_loader::{Game, Successors, Turn};
use tablas_rules::{Player, PlayoutStyle, Status};

const WIN: i32 = 1_000;

/// Iterative deepening with no evaluation and no table. Among equal turns it picks at random.
pub fn alpha_beta(game: &Game, state: &[u64], mover: Player, deadline: Instant, rng: &mut Rng) -> Turn {
    let (mut turns, mut lists) = (game.turns(state).unwrap(), vec![Successors::default(); 64]);
    rng.shuffle(&mut turns);
    for depth in 0..64 {
        let mut alpha = -WIN;
        for index in 0..turns.len() {
            let Turn { after, status, .. } = &turns[index];
            let Some(score) = score(
                game,
                (*status, after),
                mover,
                &mut lists[..depth],
                (alpha, WIN),
                deadline,
            ) else {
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

/// The score of a turn for `mover`, looking as many turns further as there are `lists`; nothing if the time is up.
fn score(
    game: &Game,
    (status, state): (Status, &[u64]),
    mover: Player,
    lists: &mut [Successors],
    (alpha, beta): (i32, i32),
    deadline: Instant,
) -> Option<i32> {
    let left = lists.len() as i32;
    let (Some(replier), [list, deeper @ ..]) = (status.mover(), lists) else {
        return Some(
            status
                .winner()
                .map_or(0, |winner| if winner == mover { 100 + left } else { -100 - left }),
        );
    };
    if left > 2 && Instant::now() > deadline {
        return None;
    }
    game.successors(state, list).unwrap();
    // A reply that ends the game needs no search.
    if list.iter().any(|(status, _)| status.winner() == Some(replier)) {
        return Some(-99 - left);
    }
    let mut best = -beta;
    for reply in list
        .iter()
        .filter(|(status, _)| left > 1 || status.mover().is_some())
        .take(if left > 1 { usize::MAX } else { 1 })
    {
        best = best.max(score(game, reply, replier, deeper, (best, -alpha), deadline)?);
        if best >= -alpha {
            break;
        }
    }
    Some(-best.max(-99 - left))
}

struct Node {
    turn: Turn,
    untried: Option<Vec<Turn>>,
    children: Vec<Node>,
    visits: f32,
    points: f32,
}

/// UCT with the usual constant, one new node and one uniformly random playout each time.
pub fn uct(game: &Game, state: &[u64], mover: Player, deadline: Instant, rng: &mut Rng) -> Turn {
    let leaf = |turn: Turn| Node {
        turn,
        untried: None,
        children: Vec::new(),
        visits: 0.0,
        points: 0.0,
    };
    fn visit(game: &Game, node: &mut Node, leaf: &impl Fn(Turn) -> Node, rng: &mut Rng) -> Option<Player> {
        node.visits += 1.0;
        let Some(mover) = node.turn.status.mover() else {
            return node.turn.status.winner();
        };
        if node.visits == 1.0 {
            return game
                .play_out(&mut node.turn.after.clone(), PlayoutStyle::Uniform, rng.u64(..), 300)
                .unwrap()
                .unwrap()
                .status
                .winner();
        }
        let untried = node
            .untried
            .get_or_insert_with(|| game.turns(&node.turn.after).unwrap());
        node.children
            .extend((!untried.is_empty()).then(|| leaf(untried.swap_remove(rng.usize(..untried.len())))));
        let log = node.visits.ln();
        let bound = |child: &Node| {
            if child.visits == 0.0 {
                f32::MAX
            } else {
                child.points / child.visits + (2.0 * log / child.visits).sqrt()
            }
        };
        let child = node
            .children
            .iter_mut()
            .max_by(|a, b| bound(a).total_cmp(&bound(b)))
            .unwrap();
        let winner = visit(game, child, leaf, rng);
        child.points += winner.map_or(0.5, |winner| f32::from(winner == mover));
        winner
    }
    let mut root = leaf(Turn {
        steps: Vec::new(),
        after: state.into(),
        status: Status::turn_of(mover),
    });
    while root.children.is_empty() || Instant::now() < deadline {
        visit(game, &mut root, &leaf, rng);
    }
    root.children
        .into_iter()
        .max_by(|a, b| a.visits.total_cmp(&b.visits))
        .unwrap()
        .turn
}

//! One thread's Monte Carlo tree search (UCT) over steps, which also sees forced wins and losses.

use super::root::Root;
use super::tally::Tally;
use crate::budget::{Halt, Meter};
use crate::horizon::Horizon;
use fastrand::Rng;
use std::ops::Range;
use tablas_loader::{Failure, Game, State, Turn};
use tablas_rules::{Glance, Player, PlayoutStyle, Status, Step};

/// A playout that takes more steps than this is a draw.
const LONGEST_PLAYOUT: u32 = 400;

/// What a simulation counts for, against alpha-beta's look at one position.
const NODES_PER_SIMULATION: u64 = 10;

/// The simulations that a depth of 0 stands for.
const FEWEST_SIMULATIONS: u64 = 200;

/// UCT's weight on the steps that have seldom been tried, for points from 0 to 1. It is chosen, not fitted.
const EXPLORATION: f32 = 0.6;

/// The promise of a step that has not been tried. It is above any that the formula gives.
const UNTRIED_PROMISE: f32 = 10.0;

/// The promise of a step that is proven to win, which is higher still. One that is proven to lose has its negative.
const PROVEN_PROMISE: f32 = 100.0;

/// A node gets its children once it has been visited this often, so that the tree grows only where it is used.
const VISITS_BEFORE_EXPANDING: u32 = 2;

/// The index of the root, whose children come next and are whole turns.
const ROOT: usize = 0;

/// A depth means nothing here, so it stands for an amount of work, which doubles with each ply.
pub(crate) fn simulations_for(depth: u32) -> u64 {
    FEWEST_SIMULATIONS << depth
}

#[derive(Clone, Default)]
struct TreeNode {
    /// What leads here from its parent.
    step: Step,
    children: Range<u32>,
    tally: Tally,
}

/// A node on a simulation's way down, with the player who chose it.
#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    chooser: Player,
}

pub(crate) struct MonteCarlo<'a> {
    game: &'a Game,
    horizon: &'a Horizon,
    mover: Player,
    turns: &'a [Turn],
    nodes: Vec<TreeNode>,
    most_nodes: usize,
    rng: Rng,
    /// The way of the present simulation, without the root.
    path: Vec<Visit>,
    /// Room to list steps in.
    steps: Vec<Step>,
}

impl<'a> MonteCarlo<'a> {
    /// A tree over some of the root's turns, which grows to about so many bytes.
    pub fn new(root: &'a Root<'a>, turns: &'a [Turn], seed: u64, bytes: usize) -> MonteCarlo<'a> {
        let mut nodes: Vec<TreeNode> = vec![TreeNode::default(); 1 + turns.len()];
        nodes[ROOT].children = 1..nodes.len() as u32;
        MonteCarlo {
            game: root.game(),
            horizon: root.horizon(),
            mover: root.mover(),
            turns,
            nodes,
            most_nodes: bytes / size_of::<TreeNode>(),
            rng: Rng::with_seed(seed),
            path: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Simulates so many games, or until the root is proven.
    pub fn run(&mut self, simulations: u64, meter: &mut Meter<'_>) -> Result<(), Halt> {
        for _ in 0..simulations {
            if self.nodes[ROOT].tally.winner.is_some() {
                break;
            }
            let winner: Option<Player> = self.simulate()?;
            self.back_up(winner);
            meter.tick(NODES_PER_SIMULATION)?;
        }
        Ok(())
    }

    /// What is known of each turn.
    pub fn tallies(&self) -> Vec<Tally> {
        self.children(ROOT).iter().map(|child| child.tally).collect()
    }

    /// Plays one game, down the tree and on from its edge, and gives the winner.
    fn simulate(&mut self) -> Result<Option<Player>, Failure> {
        let mut chooser: Player = self.mover;
        let mut node: usize = self.most_promising_child(ROOT, chooser);
        let first_turn: &Turn = &self.turns[node - 1];
        let mut state: State = first_turn.after.clone();
        let mut status: Status = first_turn.status;
        let mut ply: usize = 0;

        self.path.clear();
        loop {
            self.path.push(Visit { node, chooser });
            let Some(mover) = status.mover() else {
                self.nodes[node].tally.winner = status.winner();
                return Ok(status.winner());
            };
            if mover != chooser {
                ply += 1;
                if self.horizon.draws(&state, ply) {
                    return Ok(None);
                }
            }

            if self.nodes[node].tally.visits == 0 {
                self.nodes[node].tally.winner = self.winner_at_a_glance(&state, mover, ply)?;
            }
            if let Some(winner) = self.nodes[node].tally.winner {
                return Ok(Some(winner));
            }

            self.expand_if_due(node, &state)?;
            if self.nodes[node].children.is_empty() {
                return self.play_out(&mut state, status, self.horizon.plies_left(ply));
            }
            chooser = mover;
            node = self.most_promising_child(node, chooser);
            status = self.game.play(&mut state, self.nodes[node].step)?;
        }
    }

    /// Only quick tactics are asked. Going through the turns would cost more than it saves.
    fn winner_at_a_glance(&self, state: &[u64], mover: Player, ply: usize) -> Result<Option<Player>, Failure> {
        if !self.game.has_quick_tactics() {
            return Ok(None);
        }
        Ok(match self.game.glance(state)? {
            // It may take the loser's forced reply as well.
            Some(Glance::WinInOne) if self.horizon.plies_left(ply) > 1 => Some(mover),
            Some(Glance::LossOnTheSpot) => Some(mover.other()),
            _ => None,
        })
    }

    fn children(&self, parent: usize) -> &[TreeNode] {
        let Range { start, end } = self.nodes[parent].children;
        &self.nodes[start as usize..end as usize]
    }

    fn most_promising_child(&self, parent: usize, chooser: Player) -> usize {
        let parent_visits: f32 = self.nodes[parent].tally.visits.max(1) as f32;
        let reach: f32 = EXPLORATION * parent_visits.ln().sqrt();
        let promise = |tally: Tally| match tally.winner {
            Some(winner) if winner == chooser => PROVEN_PROMISE,
            Some(_) => -PROVEN_PROMISE,
            None if tally.visits == 0 => UNTRIED_PROMISE,
            None => tally.points / tally.visits as f32 + reach / (tally.visits as f32).sqrt(),
        };

        let promises = self.children(parent).iter().map(|child| promise(child.tally));
        let best = promises.enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b));
        self.nodes[parent].children.start as usize + best.map_or(0, |(index, _)| index)
    }

    /// Gives a leaf its children once it has been visited a few times, while there is memory.
    fn expand_if_due(&mut self, node: usize, state: &[u64]) -> Result<(), Failure> {
        let is_leaf: bool = self.nodes[node].children.is_empty();
        let is_due: bool = is_leaf && self.nodes[node].tally.visits >= VISITS_BEFORE_EXPANDING;
        if !is_due || self.nodes.len() >= self.most_nodes {
            return Ok(());
        }

        self.game.steps(state, &mut self.steps)?;
        if self.nodes.try_reserve(self.steps.len()).is_err() {
            self.most_nodes = self.nodes.len();
            return Ok(());
        }

        self.rng.shuffle(&mut self.steps);
        let first_child: u32 = self.nodes.len() as u32;
        self.nodes.extend(self.steps.iter().map(|&step| TreeNode {
            step,
            ..TreeNode::default()
        }));
        self.nodes[node].children = first_child..self.nodes.len() as u32;
        Ok(())
    }

    /// Plays to the end, by the plugin's own playout or else by random steps, and gives the winner.
    fn play_out(
        &mut self,
        state: &mut [u64],
        mut status: Status,
        mut plies_left: u32,
    ) -> Result<Option<Player>, Failure> {
        let limit: u32 = plies_left.min(LONGEST_PLAYOUT);
        let seed: u64 = self.rng.u64(..);
        if let Some(end) = self.game.play_out(state, PlayoutStyle::Informed, seed, limit)? {
            return Ok(end.status.winner());
        }

        for _ in 0..LONGEST_PLAYOUT {
            let mover: Option<Player> = status.mover();
            if mover.is_none() || plies_left == 0 {
                break;
            }
            self.game.steps(state, &mut self.steps)?;
            let step: Step = self.steps[self.rng.usize(..self.steps.len())];
            status = self.game.play(state, step)?;
            if status.mover() != mover {
                plies_left -= 1;
            }
        }
        Ok(status.winner())
    }

    /// Counts a game in every node on its way, and passes upwards what is proven.
    fn back_up(&mut self, winner: Option<Player>) {
        while let Some(Visit { node, chooser }) = self.path.pop() {
            self.nodes[node].tally.count(winner, chooser);

            let parent: usize = self.path.last().map_or(ROOT, |visit| visit.node);
            if let Some(proven) = self.nodes[node].tally.winner
                && (proven == chooser || self.is_won_after_every_child(parent, proven))
            {
                self.nodes[parent].tally.winner = Some(proven);
            }
        }
        self.nodes[ROOT].tally.visits += 1;
    }

    fn is_won_after_every_child(&self, parent: usize, winner: Player) -> bool {
        self.children(parent)
            .iter()
            .all(|child| child.tally.winner == Some(winner))
    }
}

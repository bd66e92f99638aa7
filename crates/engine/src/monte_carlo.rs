//! Monte Carlo tree search over steps, which also proves wins and losses.

use crate::horizon::Horizon;
use crate::limits::{Halt, Meter};
use fastrand::Rng;
use std::ops::Range;
use tablas_loader::{Game, Turn};
use tablas_rules::{Glance, Player, PlayoutStyle, Status, Step};

/// A playout that takes more steps than this is a draw.
const LONGEST_PLAYOUT: u32 = 400;

/// What a simulation counts for, against alpha-beta's look at one position.
const NODES_PER_SIMULATION: u64 = 10;

const EXPLORATION: f32 = 0.6;

#[derive(Clone, Default)]
struct Node {
    step: Step,
    children: Range<u32>,
    visits: u32,
    /// The points of the player who chose it.
    points: f32,
    /// Who is proven to win from here.
    winner: Option<Player>,
}

/// What the simulations say of one of the root's turns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub visits: u32,
    pub points: f32,
    pub winner: Option<Player>,
}

/// One thread's tree. Node 0 is the root, whose children are whole turns.
pub(crate) struct MonteCarlo<'a> {
    game: &'a Game,
    horizon: &'a Horizon,
    mover: Player,
    turns: &'a [Turn],
    nodes: Vec<Node>,
    most_nodes: usize,
    rng: Rng,
    steps: Vec<Step>,
}

impl<'a> MonteCarlo<'a> {
    pub fn new(
        game: &'a Game,
        horizon: &'a Horizon,
        mover: Player,
        turns: &'a [Turn],
        seed: u64,
        bytes: usize,
    ) -> Self {
        let mut nodes = vec![Node::default(); turns.len() + 1];
        nodes[0].children = 1..nodes.len() as u32;
        let (most_nodes, rng) = (bytes / size_of::<Node>(), Rng::with_seed(seed));
        MonteCarlo {
            game,
            horizon,
            mover,
            turns,
            nodes,
            most_nodes,
            rng,
            steps: Vec::new(),
        }
    }

    /// Simulates so many games, or until the root is proven.
    pub fn run(&mut self, simulations: u64, meter: &mut Meter<'_>) -> Result<(), Halt> {
        for _ in 0..simulations {
            if self.nodes[0].winner.is_some() {
                break;
            }
            self.simulate()?;
            meter.tick(NODES_PER_SIMULATION)?;
        }
        Ok(())
    }

    pub fn tallies(&self) -> Vec<Tally> {
        let tally = |&Node {
                         visits, points, winner, ..
                     }: &Node| Tally { visits, points, winner };
        self.nodes[1..=self.turns.len()].iter().map(tally).collect()
    }

    fn simulate(&mut self) -> Result<(), Halt> {
        let mut at = self.select(0, self.mover);
        let Turn { after, status, .. } = &self.turns[at - 1];
        // Each node on the way, with the player who chose it.
        let (mut state, mut status, mut path, mut ply) = (after.clone(), *status, vec![(at, self.mover)], 1);
        let winner = loop {
            let Some(mover) = status.mover() else {
                self.nodes[at].winner = status.winner();
                break status.winner();
            };
            let new_turn = path.last().is_some_and(|&(_, chooser)| chooser != mover);
            if new_turn && self.horizon.draws(&state, ply) {
                break None;
            }
            if self.nodes[at].visits == 0 {
                self.nodes[at].winner = match self.game.glance(&state)? {
                    // It may take the loser's forced reply as well.
                    Some(Glance::WinInOne) if self.horizon.plies_left(ply) > 1 => Some(mover),
                    Some(Glance::LossOnTheSpot) => Some(mover.other()),
                    _ => None,
                };
            }
            if self.nodes[at].winner.is_some() {
                break self.nodes[at].winner;
            }
            if self.nodes[at].children.is_empty() && !self.expand(at, &state)? {
                break self.play_out(&mut state, status, self.horizon.plies_left(ply))?;
            }
            at = self.select(at, mover);
            status = self.game.play(&mut state, self.nodes[at].step)?;
            ply += usize::from(status.mover() != Some(mover));
            path.push((at, mover));
        };
        self.back_up(&path, winner);
        Ok(())
    }

    fn children(&self, parent: usize) -> &[Node] {
        let Range { start, end } = self.nodes[parent].children;
        &self.nodes[start as usize..end as usize]
    }

    fn select(&self, parent: usize, mover: Player) -> usize {
        let reach = EXPLORATION * (self.nodes[parent].visits.max(1) as f32).ln().sqrt();
        let promise = |node: &Node| match node.winner {
            Some(winner) => f32::from(i8::from(winner == mover)) * 200.0 - 100.0,
            None if node.visits == 0 => 10.0,
            None => node.points / node.visits as f32 + reach / (node.visits as f32).sqrt(),
        };
        let scored = self.children(parent).iter().map(promise).enumerate();
        self.nodes[parent].children.start as usize
            + scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// Gives a node its children once it has been visited a few times, while there is memory.
    fn expand(&mut self, at: usize, state: &[u64]) -> Result<bool, Halt> {
        if self.nodes[at].visits < 2 || self.nodes.len() >= self.most_nodes {
            return Ok(false);
        }
        self.game.steps(state, &mut self.steps)?;
        if self.nodes.try_reserve(self.steps.len()).is_err() {
            self.most_nodes = self.nodes.len();
            return Ok(false);
        }
        self.rng.shuffle(&mut self.steps);
        let first = self.nodes.len() as u32;
        self.nodes.extend(self.steps.iter().map(|&step| Node {
            step,
            ..Node::default()
        }));
        self.nodes[at].children = first..self.nodes.len() as u32;
        Ok(true)
    }

    fn play_out(&mut self, state: &mut [u64], mut status: Status, mut plies_left: u32) -> Result<Option<Player>, Halt> {
        let limit: u32 = plies_left.min(LONGEST_PLAYOUT);
        if let Some((status, _)) = self
            .game
            .play_out(state, PlayoutStyle::Informed, self.rng.u64(..), limit)?
        {
            return Ok(status.winner());
        }
        for _ in 0..LONGEST_PLAYOUT {
            let Some(mover) = status.mover().filter(|_| plies_left > 0) else {
                break;
            };
            self.game.steps(state, &mut self.steps)?;
            status = self.game.play(state, self.steps[self.rng.usize(..self.steps.len())])?;
            plies_left -= u32::from(status.mover() != Some(mover));
        }
        Ok(status.winner())
    }

    fn back_up(&mut self, path: &[(usize, Player)], winner: Option<Player>) {
        for (depth, &(at, chooser)) in path.iter().enumerate().rev() {
            self.nodes[at].visits += 1;
            self.nodes[at].points += winner.map_or(0.5, |winner| f32::from(u8::from(winner == chooser)));
            let parent = depth.checked_sub(1).map_or(0, |above| path[above].0);
            if let Some(proven) = self.nodes[at].winner
                && (proven == chooser || self.children(parent).iter().all(|child| child.winner == Some(proven)))
            {
                self.nodes[parent].winner = Some(proven);
            }
        }
        self.nodes[0].visits += 1;
    }
}

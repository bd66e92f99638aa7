//! The fitted guesses: who stands better, and which turns are worth a look.
//!
//! Both weigh *inputs*: numbered facts that hold of a position or a turn, as its mover sees it. They begin with a
//! `survey`, whose `paths` are each player's shortest ways to a connection. `counts` and `blocks` make a position's
//! inputs, for the `network`; `turn_inputs` makes a turn's, for the `ranking`. The example `fit` makes the weights,
//! and must be run again after any change to the inputs. On the largest boards a `formula` stands in for the network.

mod blocks;
mod counts;
mod formula;
mod four_sets;
mod network;
mod paths;
mod ranking;
mod surroundings;
mod survey;
mod turn_inputs;

pub use blocks::INPUT_COUNT;
pub use network::{FIRST_WIDTH, Network, NetworkWeights, SECOND_WIDTH};
pub use ranking::TurnRanker;
pub use turn_inputs::{TURN_INPUT_COUNT, TurnInputs};

use crate::board::{LevelBits, Pyramid};
use crate::pile::Pile;
use crate::step::AkronStep;
use std::sync::LazyLock;
use survey::PlayerSurvey;
use tablas_plugin::{Evaluation, Preselection, Step, Turns, accelerated};
use turn_inputs::TurnDescriber;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("../../weights/network.bin")));
static RANKER: LazyLock<TurnRanker> =
    LazyLock::new(|| TurnRanker::from_bytes(include_bytes!("../../weights/ranking.bin")));

/// An evaluation of 100 is three games in five. This is 100 / ln(3 / 2).
const POINTS_PER_LOG_ODDS: f32 = 246.6;

const BEST_PROSPECTS: f32 = 10_000.0;

/// On a longer board the network plays worse than the formula.
const LONGEST_FITTED_SIDE: u32 = 11;

/// Room for the inputs of any position on the usual board.
const USUAL_INPUTS: usize = 192;

/// The inputs of one game's positions and turns. Every state is of a game that goes on.
pub trait InputSource: Send + Sync {
    /// Replaces `out` with the inputs that hold of a position. One may hold several times.
    fn inputs(&self, state: &[u64], out: &mut Vec<u16>);

    /// Those of each of these legal turns but a swap.
    fn turn_inputs(&self, state: &[u64], steps: &[Step]) -> Vec<TurnInputs>;

    /// At `most` so many turns, the best first.
    fn ranked_steps(&self, state: &[u64], ranker: &TurnRanker, most: usize) -> Vec<Step>;
}

impl<B: LevelBits, const N: usize> InputSource for Pyramid<B, N> {
    #[inline(never)]
    fn inputs(&self, state: &[u64], out: &mut Vec<u16>) {
        let pile: Pile<B, N> = self.load(state);
        let surveys: [PlayerSurvey<B, N>; 2] = self.surveys(&pile);
        out.clear();
        accelerated(
            #[inline(always)]
            |_| {
                self.add_counts(&pile, &surveys, out);
                self.add_blocks(&pile, &surveys, out);
            },
        );
    }

    fn turn_inputs(&self, state: &[u64], steps: &[Step]) -> Vec<TurnInputs> {
        let pile: Pile<B, N> = self.load(state);
        let describer = TurnDescriber::new(self, &pile);
        steps
            .iter()
            .filter_map(|&step| describer.inputs(AkronStep::of(step)))
            .collect()
    }

    fn ranked_steps(&self, state: &[u64], ranker: &TurnRanker, most: usize) -> Vec<Step> {
        self.best_ranked(&self.load(state), ranker, most)
    }
}

impl<B: LevelBits, const N: usize> Evaluation for Pyramid<B, N> {
    fn evaluate(&self, state: &[u64]) -> i16 {
        if self.config.width.max(self.config.height) > LONGEST_FITTED_SIDE {
            return self.prospects_by_formula(&self.load(state)) as i16;
        }
        let mut inputs: Vec<u16> = Vec::with_capacity(USUAL_INPUTS);
        self.inputs(state, &mut inputs);
        let points: f32 = NETWORK.log_odds(&inputs) * POINTS_PER_LOG_ODDS;
        points.clamp(-BEST_PROSPECTS, BEST_PROSPECTS) as i16
    }
}

impl<B: LevelBits, const N: usize> Preselection for Pyramid<B, N> {
    fn likely_turns(&self, state: &[u64], most: usize, out: &mut Turns<'_>) {
        let pile: Pile<B, N> = self.load(state);
        for step in self.best_ranked(&pile, &RANKER, most) {
            self.push_turn(&pile, AkronStep::of(step), out);
        }
    }
}

//! Ranking the turns of a position without playing them: a turn's score is the sum of a weight for each of its inputs.

use super::turn_inputs::{BallOrigin, TurnDescriber};
use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::pile::Pile;
use crate::step::{AkronStep, target_of};
use std::cmp::Reverse;
use tablas_plugin::Step;

/// Weights are stored as 16-bit multiples of one over this.
const SCALE: f32 = 256.0;

/// Turns that differ only in the ball that they use would crowd out all others, so only this many go to one site.
const TURNS_PER_SITE: usize = 3;

/// Room for the turns of most positions.
const USUAL_TURNS: usize = 256;

/// A weight for each input of a turn.
pub struct TurnRanker(Vec<i16>);

impl TurnRanker {
    /// The stored form of these weights: each rounded, and little-endian.
    pub fn bytes_for(weights: &[f32]) -> Vec<u8> {
        let rounded = weights.iter().map(|weight| (weight * SCALE).round() as i16);
        rounded.flat_map(i16::to_le_bytes).collect()
    }

    /// Reads that form.
    pub fn from_bytes(bytes: &[u8]) -> TurnRanker {
        let (pairs, _) = bytes.as_chunks();
        TurnRanker(pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
    }

    #[inline(always)]
    fn score<const COUNT: usize>(&self, inputs: [usize; COUNT]) -> i32 {
        inputs.iter().map(|&input| i32::from(self.0[input])).sum()
    }
}

/// A turn with its score, in one number that sorts the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedTurn(Reverse<i64>);

impl RankedTurn {
    #[inline(always)]
    fn new(score: i32, Step(code): Step) -> RankedTurn {
        RankedTurn(Reverse(i64::from(score) << u32::BITS | i64::from(code)))
    }

    fn step(self) -> Step {
        Step(self.0.0 as u32)
    }
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// At `most` so many of the legal turns, the best first. A shorter list is the beginning of a longer one.
    #[inline(never)]
    pub(super) fn best_ranked(&self, pile: &Pile<B, N>, ranker: &TurnRanker, most: usize) -> Vec<Step> {
        let mut turns: Vec<RankedTurn> = self.ranked_turns(pile, ranker);
        let enough: usize = most.saturating_mul(2);
        if enough < turns.len() {
            turns.select_nth_unstable(enough);
            turns.truncate(enough);
        }
        turns.sort_unstable();

        let mut steps: Vec<Step> = Vec::with_capacity(turns.len());
        for step in turns.into_iter().map(RankedTurn::step) {
            let alike: usize = steps
                .iter()
                .filter(|&&other| target_of(other) == target_of(step))
                .count();
            if alike < TURNS_PER_SITE {
                steps.push(step);
            }
            if steps.len() == most {
                break;
            }
        }
        steps
    }

    fn ranked_turns(&self, pile: &Pile<B, N>, ranker: &TurnRanker) -> Vec<RankedTurn> {
        let describer = TurnDescriber::new(self, pile);
        let mut hole_scores: [i16; 256] = [0; 256];
        for hole in self.open(pile, 0).squares() {
            hole_scores[hole.first() as usize] = ranker.score(describer.target(SiteBit::hole(hole))) as i16;
        }
        let target_score = |to: SiteBit<B>| match to.level {
            0 => i32::from(hole_scores[to.bit.first() as usize]),
            _ => ranker.score(describer.target(to)),
        };

        let mut turns: Vec<RankedTurn> = Vec::with_capacity(USUAL_TURNS);
        // The turns of one ball come together, so its own inputs are found once.
        let mut ball: Option<SiteBit<B>> = None;
        let mut origin = BallOrigin::SUPPLY;
        self.any_action(pile, |action| {
            let to: SiteBit<B> = match action {
                AkronStep::Place(hole) => SiteBit::hole(hole),
                AkronStep::Move(from, to) => {
                    if ball.replace(from) != Some(from) {
                        origin = describer.origin(from);
                    }
                    to
                }
                AkronStep::Swap => {
                    turns.push(RankedTurn::new(i32::MAX, action.step()));
                    return false;
                }
            };
            let score: i32 =
                target_score(to) + ranker.score(origin.inputs) + ranker.score([describer.sort(origin, to.level)]);
            turns.push(RankedTurn::new(score, action.step()));
            false
        });
        turns
    }
}

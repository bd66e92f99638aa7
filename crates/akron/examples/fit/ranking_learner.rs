//! Gradient descent on how surprised the ranking is by the best turn, by the method AdaGrad.

use tablas_akron::fitting::{TURN_INPUT_COUNT, TurnInputs};

const RATE: f32 = 0.15;

/// What each weight's sum of squared gradients begins with. It keeps the steps small for an input that is seldom seen.
const FIRST_SQUARES: f32 = 2.0;

/// The share of that sum which is kept from round to round, since the turns that are best change as the network learns.
const SQUARES_KEPT: f32 = 0.97;

pub struct RankingLearner {
    weights: Vec<f32>,
    squares: Vec<f32>,
}

impl RankingLearner {
    pub fn new() -> RankingLearner {
        RankingLearner {
            weights: vec![0.0; TURN_INPUT_COUNT],
            squares: vec![0.0; TURN_INPUT_COUNT],
        }
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// Learns from a round's choices, and gives the share of them in which the best turn was ranked first.
    pub fn learn(&mut self, choices: &[Vec<TurnInputs>]) -> f32 {
        for squares in &mut self.squares {
            *squares *= SQUARES_KEPT;
        }
        let foreseen: usize = choices.iter().map(|turns| usize::from(self.learn_one(turns))).sum();
        foreseen as f32 / choices.len() as f32
    }

    /// Says whether the first of the turns, which is the best, had the highest score.
    fn learn_one(&mut self, turns: &[TurnInputs]) -> bool {
        let score = |inputs: &TurnInputs| {
            inputs
                .iter()
                .map(|&input| self.weights[usize::from(input)])
                .sum::<f32>()
        };
        let odds: Vec<f32> = turns.iter().map(|inputs| score(inputs).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, (inputs, its_odds)) in turns.iter().zip(&odds).enumerate() {
            let gradient: f32 = its_odds / total - f32::from(index == 0);
            for input in inputs.map(usize::from) {
                self.squares[input] += gradient * gradient;
                self.weights[input] -= RATE * gradient / (FIRST_SQUARES + self.squares[input]).sqrt();
            }
        }
        odds[1..].iter().all(|&other| other < odds[0])
    }
}

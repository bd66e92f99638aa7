//! What there is to learn from.

use tablas_akron::fitting::{Network, TurnInputs};

/// What some games have taught.
#[derive(Default)]
pub struct Lessons {
    pub samples: Vec<Sample>,
    /// For each position, the turns that were tried, the best first.
    pub choices: Vec<Vec<TurnInputs>>,
}

/// A position.
pub struct Sample {
    pub inputs: Vec<u16>,
    /// The mover's share of the points, from 0 to 1.
    pub share: f32,
}

/// The share of the points that these odds give.
pub fn share_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The mean squared difference between the samples' shares and the network's.
pub fn mean_error(network: &Network, samples: &[Sample]) -> f32 {
    let error = |sample: &Sample| (share_of(network.log_odds(&sample.inputs)) - sample.share).powi(2);
    samples.iter().map(error).sum::<f32>() / samples.len() as f32
}

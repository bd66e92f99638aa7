//! Gradient descent on the cross-entropy between the network's shares and the samples', by the method Adam.

use crate::sample::{Sample, share_of};
use fastrand::Rng;
use std::array::from_fn;
use tablas_akron::fitting::{FIRST_WIDTH, INPUT_COUNT, NetworkWeights, SECOND_WIDTH};
use tablas_plugin::accelerated;

const BATCH: usize = 1024;

/// How much is kept, from one batch to the next, of a weight's mean gradient and of its mean squared gradient.
const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;

/// Keeps the steps small for an input that is seldom seen.
const LEAST_SPREAD: f32 = 0.02;

/// Pulls every weight towards 0, by this share of the rate.
const DECAY: f32 = 0.02;

pub struct NetworkLearner {
    weights: NetworkWeights,
    /// These three have a number for each weight, in its place.
    gradient: NetworkWeights,
    mean: NetworkWeights,
    square: NetworkWeights,
}

impl NetworkLearner {
    pub fn new(rng: &mut Rng) -> NetworkLearner {
        let mut weights: NetworkWeights = zeros();
        for (part, spread) in parts(&mut weights).into_iter().zip([0.02, 0.3, 0.1, 0.3]) {
            part.fill_with(|| spread * (2.0 * rng.f32() - 1.0));
        }
        NetworkLearner {
            weights,
            gradient: zeros(),
            mean: zeros(),
            square: zeros(),
        }
    }

    pub fn weights(&self) -> &NetworkWeights {
        &self.weights
    }

    /// Learns from `count` samples, drawn at random.
    pub fn learn(&mut self, pool: &[&Sample], count: usize, rate: f32, rng: &mut Rng) {
        for _ in 0..count / BATCH {
            accelerated(
                #[inline(always)]
                |_| {
                    for _ in 0..BATCH {
                        self.add_gradient(pool[rng.usize(..pool.len())]);
                    }
                    self.step(rate);
                },
            );
        }
    }

    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample) {
        let NetworkLearner { weights, gradient, .. } = self;
        let mut first: [f32; FIRST_WIDTH] = [0.0; FIRST_WIDTH];
        for &input in &sample.inputs {
            add_scaled(&mut first, &weights.first[usize::from(input)], 1.0);
        }
        let first: [f32; FIRST_WIDTH] = first.map(|sum| sum.max(0.0));
        let mut second: [f32; SECOND_WIDTH] = weights.second_bias;
        for (&signal, row) in first.iter().zip(&weights.second) {
            add_scaled(&mut second, row, signal);
        }
        let second: [f32; SECOND_WIDTH] = second.map(|sum| sum.max(0.0));
        let error: f32 = share_of(dot(&second, &weights.output)) - sample.share;

        // A unit that passed nothing on has no part in the error.
        let if_active = |signal: f32, error: f32| if signal > 0.0 { error } else { 0.0 };
        let second_errors: [f32; SECOND_WIDTH] = from_fn(|unit| if_active(second[unit], error * weights.output[unit]));
        let first_errors: [f32; FIRST_WIDTH] =
            from_fn(|unit| if_active(first[unit], dot(&second_errors, &weights.second[unit])));

        add_scaled(&mut gradient.output, &second, error);
        add_scaled(&mut gradient.second_bias, &second_errors, 1.0);
        for (&signal, row) in first.iter().zip(&mut gradient.second) {
            add_scaled(row, &second_errors, signal);
        }
        for &input in &sample.inputs {
            add_scaled(&mut gradient.first[usize::from(input)], &first_errors, 1.0);
        }
    }

    /// Moves every weight against its gradient, which it then clears.
    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let moments = parts(&mut self.mean).into_iter().zip(parts(&mut self.square));
        let changing = parts(&mut self.weights).into_iter().zip(parts(&mut self.gradient));
        for ((weights, gradients), (means, squares)) in changing.zip(moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
                *mean = flushed(MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * *gradient);
                *square = flushed(SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * *gradient * *gradient);
                *weight -= rate * (*mean / (square.sqrt() + LEAST_SPREAD) + DECAY * *weight);
                *gradient = 0.0;
            }
        }
    }
}

/// Numbers too near 0 are very slow to reckon with.
#[inline(always)]
fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}

fn zeros() -> NetworkWeights {
    NetworkWeights {
        first: vec![[0.0; FIRST_WIDTH]; INPUT_COUNT],
        second: [[0.0; SECOND_WIDTH]; FIRST_WIDTH],
        second_bias: [0.0; SECOND_WIDTH],
        output: [0.0; SECOND_WIDTH],
    }
}

fn parts(weights: &mut NetworkWeights) -> [&mut [f32]; 4] {
    [
        weights.first.as_flattened_mut(),
        weights.second.as_flattened_mut(),
        &mut weights.second_bias,
        &mut weights.output,
    ]
}

#[inline(always)]
fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], factor: f32) {
    for (sum, number) in sums.iter_mut().zip(row) {
        *sum += factor * number;
    }
}

#[inline(always)]
fn dot(one: &[f32; SECOND_WIDTH], other: &[f32; SECOND_WIDTH]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

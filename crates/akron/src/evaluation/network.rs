//! The network: a sum of one row of weights for each input, a small second layer, and the log-odds that the mover wins.

use super::blocks::INPUT_COUNT;
use std::array::from_fn;
use tablas_plugin::accelerated;

/// The units of the first layer.
pub const FIRST_WIDTH: usize = 32;
/// The units of the second layer.
pub const SECOND_WIDTH: usize = 16;

/// Weights are stored as 16-bit multiples of one over this. The first layer adds them up as they are.
const SCALE: f32 = 1024.0;

/// A network's weights at full precision, as they are fitted. A unit of either layer passes on its sum if that is positive.
#[derive(Clone)]
pub struct NetworkWeights {
    /// For each input.
    pub first: Vec<[f32; FIRST_WIDTH]>,
    /// For each unit of the first layer.
    pub second: [[f32; SECOND_WIDTH]; FIRST_WIDTH],
    /// What the units of the second layer begin with.
    pub second_bias: [f32; SECOND_WIDTH],
    /// For each unit of the second layer.
    pub output: [f32; SECOND_WIDTH],
}

impl NetworkWeights {
    /// The stored form: every weight in the order of the fields, rounded, and little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts: [&[f32]; 4] = [
            self.first.as_flattened(),
            self.second.as_flattened(),
            &self.second_bias,
            &self.output,
        ];
        let rounded = |weight: &f32| (weight * SCALE).round() as i16;
        parts
            .into_iter()
            .flatten()
            .map(rounded)
            .flat_map(i16::to_le_bytes)
            .collect()
    }
}

/// Aligned so that a row is read from one line of the processor's cache.
#[repr(align(64))]
struct InputRow([i16; FIRST_WIDTH]);

/// A network that is ready to be asked.
pub struct Network {
    first: Vec<InputRow>,
    /// As an array, it would be unrolled into code that is several times slower.
    second: Vec<[f32; SECOND_WIDTH]>,
    second_bias: [f32; SECOND_WIDTH],
    output: [f32; SECOND_WIDTH],
}

impl Network {
    /// Reads what [`NetworkWeights::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let (pairs, _) = bytes.as_chunks();
        let numbers: Vec<i16> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (first, later) = numbers.split_at(INPUT_COUNT * FIRST_WIDTH);
        let (first, _) = first.as_chunks();
        let (later, _) = later.as_chunks::<SECOND_WIDTH>();
        let later_row = |index: usize, scale: f32| later[index].map(|weight| f32::from(weight) / scale);
        Network {
            first: first.iter().copied().map(InputRow).collect(),
            // These also undo the scale of the first layer's sums.
            second: (0..FIRST_WIDTH).map(|unit| later_row(unit, SCALE * SCALE)).collect(),
            second_bias: later_row(FIRST_WIDTH, SCALE),
            output: later_row(FIRST_WIDTH + 1, SCALE),
        }
    }

    /// The log-odds that the mover wins a position of which these inputs hold.
    pub fn log_odds(&self, inputs: &[u16]) -> f32 {
        accelerated(
            #[inline(always)]
            |_| self.output_of(self.first_layer(inputs)),
        )
    }

    #[inline(always)]
    fn first_layer(&self, inputs: &[u16]) -> [f32; FIRST_WIDTH] {
        let mut sums: [i16; FIRST_WIDTH] = [0; FIRST_WIDTH];
        for &input in inputs {
            let InputRow(row) = &self.first[usize::from(input)];
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum = sum.saturating_add(weight);
            }
        }
        from_fn(|unit| f32::from(sums[unit].max(0)))
    }

    #[inline(always)]
    fn output_of(&self, signals: [f32; FIRST_WIDTH]) -> f32 {
        let mut sums: [f32; SECOND_WIDTH] = self.second_bias;
        for (signal, weights) in signals.iter().zip(&self.second) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += signal * weight;
            }
        }
        let shares = sums.iter().zip(&self.output);
        shares.map(|(sum, weight)| sum.max(0.0) * weight).sum()
    }
}

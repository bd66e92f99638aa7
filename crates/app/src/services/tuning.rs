//! What makes the app's behaviour depend on the clock and on chance.

use std::time::Duration;

/// The app's pauses, seed and limits.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The computer takes at least this long over a turn, so that the eye can follow.
    pub pace: Duration,
    /// How long a changed file is left alone before it is read, since an editor may save in several writes.
    pub settling_time: Duration,
    /// Seeds the computer's choices.
    pub seed: u64,
    /// A limit that takes the place of the clock in searches, which then run on one thread.
    pub most_nodes: Option<u64>,
}

impl Tuning {
    /// With no pause and no clock, so that the same actions give the same results.
    pub fn repeatable(most_nodes: u64) -> Tuning {
        Tuning {
            pace: Duration::ZERO,
            settling_time: Duration::ZERO,
            seed: 1,
            most_nodes: Some(most_nodes),
        }
    }
}

/// For a person.
impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            pace: Duration::from_millis(450),
            settling_time: Duration::from_millis(80),
            seed: fastrand::u64(..),
            most_nodes: None,
        }
    }
}

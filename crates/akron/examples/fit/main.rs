//! Fits Akron's evaluation and its ranking of turns, from random weights, and writes them into `weights/`.
//!
//! ```sh
//! cargo run --release -p tablas-akron --example fit
//! ```
//!
//! In each round the two play themselves, and then learn from the latest games. All is seeded and no clock is read, so
//! the weights are the same on any number of cores.

mod exact;
mod lookahead;
mod network_learner;
mod ranking_learner;
mod sample;
mod self_play;

use exact::ExactValues;
use fastrand::Rng;
use lookahead::Guesses;
use network_learner::NetworkLearner;
use ranking_learner::RankingLearner;
use sample::{Lessons, Sample};
use std::collections::VecDeque;
use std::path::Path;
use tablas_akron::fitting::{Network, TurnRanker};

const WEIGHTS_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/weights");

const ROUNDS: u32 = 200;
const GAMES_PER_ROUND: u32 = 800;

/// In a round the network learns from so many samples, drawn from the later half of the rounds so far.
const SAMPLES_PER_ROUND: usize = 200_000;

/// The size of its steps falls evenly from the first of these to the second.
const FIRST_RATE: f32 = 0.003;
const LAST_RATE: f32 = 0.0001;

fn main() -> std::io::Result<()> {
    let threads: usize = std::thread::available_parallelism()?.get();
    let exact = ExactValues::build(threads);
    let mut rng = Rng::with_seed(1);
    let mut network_learner = NetworkLearner::new(&mut rng);
    let mut ranking_learner = RankingLearner::new();
    let mut recent: VecDeque<Vec<Sample>> = VecDeque::new();
    let mut guesses: Guesses = save(&network_learner, &ranking_learner)?;

    for round in 0..ROUNDS {
        let first_game: u32 = round * GAMES_PER_ROUND;
        let Lessons { samples, choices } =
            self_play::play(&guesses, &exact, first_game..first_game + GAMES_PER_ROUND, threads);
        let error: f32 = sample::mean_error(&guesses.network, &samples);
        let foreseen: f32 = 100.0 * ranking_learner.learn(&choices);
        let positions: usize = samples.len();
        println!("round {round}: {positions} positions, squared error {error:.4}, best turn first in {foreseen:.1}%");

        recent.push_back(samples);
        if round % 2 == 1 {
            recent.pop_front();
        }
        let pool: Vec<&Sample> = recent.iter().flatten().collect();
        let rate: f32 = FIRST_RATE + (LAST_RATE - FIRST_RATE) * round as f32 / ROUNDS as f32;
        network_learner.learn(&pool, SAMPLES_PER_ROUND.min(3 * pool.len()), rate, &mut rng);
        guesses = save(&network_learner, &ranking_learner)?;
    }
    Ok(())
}

/// Writes the weights, and gives them as the plugin will read them.
fn save(network_learner: &NetworkLearner, ranking_learner: &RankingLearner) -> std::io::Result<Guesses> {
    let network: Vec<u8> = network_learner.weights().to_bytes();
    let ranking: Vec<u8> = TurnRanker::bytes_for(ranking_learner.weights());
    std::fs::write(Path::new(WEIGHTS_FOLDER).join("network.bin"), &network)?;
    std::fs::write(Path::new(WEIGHTS_FOLDER).join("ranking.bin"), &ranking)?;
    Ok(Guesses {
        network: Network::from_bytes(&network),
        ranker: TurnRanker::from_bytes(&ranking),
    })
}

//! Telling in a moment that a game has very many positions, by how seldom random games meet.
//!
//! Many games are played side by side. After each turn, the positions that one game alone has come to, and those that
//! just two have, give Chao's estimate of how many there are. That errs on the low side, and is of one turn alone.

use super::listing_error::ListingError;
use crate::error::EngineError;
use crate::hash::stable_hash;
use crate::limits::Limits;
use crate::parallel::parallel_map;
use crate::random_games::RandomPlayer;
use tablas_loader::{Game, State};

/// So many games can show that there are some billions. There are fewer where their states would fill more than this.
const GAMES: usize = 1 << 16;
const MOST_WORDS: usize = 1 << 22;

/// The games that a thread takes at a time.
const GAMES_PER_PART: usize = 1 << 10;

const MOST_TURNS: u64 = 30;

/// Sampling stops once the estimate has not grown by a tenth for so many turns.
const STAGNANT_TURNS: u32 = 3;

/// A game draws its turn again, so many times in all, if it would end. Otherwise few would be left.
const TRIES: u32 = 4;

/// A number that the positions from `start` very likely exceed.
pub(super) fn least_positions(game: &Game, start: &[u64], limits: &Limits) -> Result<u64, ListingError> {
    let mut states: Vec<State> = vec![State::from(start); GAMES.min(MOST_WORDS / start.len())];
    let mut most: u64 = 0;
    let mut stagnant_turns: u32 = 0;
    for turn in 0..MOST_TURNS {
        if limits.cancel.is_cancelled() {
            return Err(ListingError::Cancelled);
        }
        let parts = (0..).zip(states.chunks(GAMES_PER_PART));
        let advance = |(part, states): (u64, &[State])| after_a_turn(game, states, stable_hash(&[turn, part]));
        states = parallel_map(parts, limits.threads, advance)?
            .into_iter()
            .flatten()
            .collect();

        let estimate: u64 = estimate(states.iter().map(|state| stable_hash(state)).collect());
        stagnant_turns = if estimate > most + most / 10 {
            0
        } else {
            stagnant_turns + 1
        };
        most = most.max(estimate);
        let is_past_telling: bool = estimate >= (states.len() as u64).pow(2) / 4;
        if is_past_telling || stagnant_turns == STAGNANT_TURNS {
            break;
        }
    }
    Ok(most)
}

/// The games that go on after one more random turn.
fn after_a_turn(game: &Game, states: &[State], seed: u64) -> Result<Vec<State>, EngineError> {
    let mut player = RandomPlayer::new(game, seed);
    let mut going_on: Vec<State> = Vec::new();
    for state in states {
        for _ in 0..TRIES {
            let mut after: State = state.clone();
            if player.play_out(&mut after, 1)?.status.mover().is_some() {
                going_on.push(after);
                break;
            }
        }
    }
    Ok(going_on)
}

/// How many different values there are, at least, where a sample has drawn these.
fn estimate(mut hashes: Vec<u64>) -> u64 {
    hashes.sort_unstable();
    let draws_of_each = || hashes.chunk_by(u64::eq).map(<[u64]>::len);
    let drawn = |times: usize| draws_of_each().filter(|&draws| draws == times).count() as u64;
    let once: u64 = drawn(1);
    draws_of_each().count() as u64 + once * once.saturating_sub(1) / (2 * (drawn(2) + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;

    #[test]
    fn a_small_sample_tells_how_many_values_there_are() {
        let mut rng = Rng::with_seed(1);
        for values in [100, 1_000_000] {
            let found: u64 = estimate((0..20_000).map(|_| rng.u64(..values)).collect());
            assert!(found.abs_diff(values) < values / 5, "{found} of {values}");
        }
    }
}

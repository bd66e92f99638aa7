//! Counting sequences of turns, through the same calls as the searches.

use crate::error::EngineError;
use crate::parallel::parallel_map_with;
use tablas_loader::{Failure, Game, Successors, Turn};

/// How many sequences of whole turns begin with one turn.
#[derive(Clone, Debug)]
pub struct PerftBranch {
    /// The first turn.
    pub turn: Turn,
    /// The number of sequences of 1, 2, … turns.
    pub counts: Vec<u64>,
}

/// Counts the sequences of up to `depth` whole turns, for each first turn.
pub fn perft(game: &Game, state: &[u64], depth: usize, threads: usize) -> Result<Vec<PerftBranch>, EngineError> {
    let new_lists = || vec![Successors::default(); depth];
    parallel_map_with(game.turns(state)?.into_iter(), threads, new_lists, |lists, turn| {
        let mut counts: Vec<u64> = vec![0; depth];
        if let [first, deeper @ ..] = counts.as_mut_slice() {
            *first = 1;
            if turn.status.mover().is_some() {
                count(game, &turn.after, deeper, lists)?;
            }
        }
        Ok(PerftBranch { turn, counts })
    })
}

/// Adds the sequences from `state` to `counts`. `lists` is room for the turns at each depth.
fn count(game: &Game, state: &[u64], counts: &mut [u64], lists: &mut [Successors]) -> Result<(), Failure> {
    let [count_here, deeper_counts @ ..] = counts else {
        return Ok(());
    };
    let [list, deeper_lists @ ..] = lists else {
        return Ok(());
    };

    game.successors(state, list)?;
    *count_here += list.count() as u64;
    if deeper_counts.is_empty() {
        return Ok(());
    }

    for (status, after) in list.iter() {
        if status.mover().is_some() {
            count(game, after, deeper_counts, deeper_lists)?;
        }
    }
    Ok(())
}

//! Counting sequences of turns, through the same calls as the searches.

use crate::error::EngineError;
use crate::threads::in_parallel;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tablas_loader::{Failure, Game, Successors, Turn};

/// For each first turn, how many sequences of 1, 2, … `depth` whole turns begin with it.
pub fn perft(game: &Game, state: &[u64], depth: usize, threads: usize) -> Result<Vec<(Turn, Vec<u64>)>, EngineError> {
    let (turns, next) = (game.turns(state)?, AtomicUsize::new(0));
    let shares = in_parallel(threads, |_| {
        let (mut lists, mut share) = (vec![Successors::default(); depth], Vec::new());
        while let Some((index, turn)) =
            Some(next.fetch_add(1, Relaxed)).and_then(|index| Some((index, turns.get(index)?)))
        {
            let mut counts = vec![0; depth];
            if let Some((first, deeper)) = counts.split_first_mut() {
                *first = 1;
                if turn.status.mover().is_some() && depth > 1 {
                    count(game, &turn.after, deeper, &mut lists)?;
                }
            }
            share.push((index, counts));
        }
        Ok(share)
    });
    let mut counted = shares?.into_iter().collect::<Result<Vec<_>, Failure>>()?.concat();
    counted.sort();
    Ok(turns
        .into_iter()
        .zip(counted)
        .map(|(turn, (_, counts))| (turn, counts))
        .collect())
}

fn count(game: &Game, state: &[u64], counts: &mut [u64], lists: &mut [Successors]) -> Result<(), Failure> {
    let ([here, deeper @ ..], [list, lists @ ..]) = (counts, lists) else {
        return Ok(());
    };
    game.successors(state, list)?;
    *here += list.count() as u64;
    if !deeper.is_empty() {
        for (_, after) in list.iter().filter(|(status, _)| status.mover().is_some()) {
            count(game, after, deeper, lists)?;
        }
    }
    Ok(())
}

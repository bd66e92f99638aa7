//! Reading out of the cache the play that alpha-beta expects.

use super::cache_entry::CacheEntry;
use super::selectivity::MOST_LIKELY_TURNS;
use crate::cache::Cache;
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use tablas_loader::{Failure, Game, Successors, Turn};

/// `first` and the turns expected after it, up to `longest` in all, for as long as the game would surely go on.
pub(crate) fn expected_line(
    game: &Game,
    cache: &Cache,
    horizon: &Horizon,
    first: &Turn,
    longest: usize,
) -> Result<Vec<Turn>, Failure> {
    let mut line: Vec<Turn> = vec![first.clone()];
    while line.len() < longest
        && let Some(state) = open_end(&line, horizon)
        && let Some(word) = cache.get(horizon.key_at(stable_hash(state), line.len()))
        && let Some(next) = best_turn(game, state, CacheEntry::unpack(word))?
    {
        line.push(next);
    }
    Ok(line)
}

/// The position at the end of a line, unless the game ends there or has come round in a circle.
fn open_end<'a>(line: &'a [Turn], horizon: &Horizon) -> Option<&'a [u64]> {
    let (last, earlier) = line.split_last()?;
    let ends: bool = last.status.mover().is_none() || horizon.draws(&last.after, line.len());
    let circles: bool =
        stable_hash(&last.after) == horizon.root() || earlier.iter().any(|turn| turn.after == last.after);
    if ends || circles { None } else { Some(&last.after) }
}

/// The turn, with its steps, that is remembered as the best.
fn best_turn(game: &Game, state: &[u64], entry: CacheEntry) -> Result<Option<Turn>, Failure> {
    let mut successors = Successors::default();
    entry
        .tried_turns
        .fill(game, state, MOST_LIKELY_TURNS, &mut successors)?;
    let Some((_, after)) = successors.iter().nth(entry.best_turn.into()) else {
        return Ok(None);
    };
    Ok(game.turns(state)?.into_iter().find(|turn| *turn.after == *after))
}

//! Listing every position that can be reached from a start and in which the game goes on.
//!
//! The newest positions are looked at first. Their turns lead to the most new ones, so a list that will be too long is
//! soon known to be.

use super::listing_error::ListingError;
use super::position_list::PositionList;
use crate::error::EngineError;
use crate::limits::Limits;
use crate::parallel::parallel_map_with;
use std::ops::Range;
use tablas_loader::{Game, Successors};

/// The threads look at the turns of some positions, and then the new ones are added. A round's turns fill about so many
/// words, if its positions are like those of the round before. Since they may not be, a round is at most so many times as
/// large as the last, and a part of it breaks off once its new states alone fill as many.
const WORDS_PER_ROUND: u64 = 1 << 21;
const MOST_GROWTH: u64 = 4;

/// Each thread gets about so many parts of a round, so that none waits long for the last.
const PARTS_PER_THREAD: u64 = 8;

/// Starting a thread is not worth it for fewer positions.
const POSITIONS_PER_THREAD: u64 = 256;

/// What the turns of some positions lead to.
#[derive(Default)]
struct RoundHarvest {
    /// The states that were not listed as the round began, one after another.
    new_states: Vec<u64>,
    turns: u64,
    /// The positions that were not looked at after all.
    left_over: Range<u64>,
}

/// The list, which begins with `start`, unless it would have more than `limit` positions.
///
/// `progress` hears of the share of the listed positions whose turns have been looked at.
pub(super) fn walk(
    game: &Game,
    start: &[u64],
    limit: u64,
    limits: &Limits,
    progress: impl Fn(f32),
) -> Result<PositionList, ListingError> {
    game.status(start)?.mover().ok_or(ListingError::GameOver)?;
    let mut list = PositionList::new(start.len());
    list.insert(start)?;

    let mut waiting: Vec<Range<u64>> = Vec::from_iter(Some(0..1));
    let mut round_size: u64 = 1;
    let mut looked_at: u64 = 0;
    while let Some(newest) = waiting.pop() {
        if limits.cancel.is_cancelled() {
            return Err(ListingError::Cancelled);
        }
        let size: u64 = round_size.min(newest.end - newest.start);
        let round: Range<u64> = newest.end - size..newest.end;
        let threads: usize = limits.threads.min(size.div_ceil(POSITIONS_PER_THREAD) as usize);
        let part: u64 = size.div_ceil(PARTS_PER_THREAD * threads as u64);
        let parts = round
            .clone()
            .step_by(part as usize)
            .map(|first| first..round.end.min(first + part));
        let look = |turns: &mut Successors, numbers: Range<u64>| look_at(game, &list, numbers, turns);
        let harvests: Vec<RoundHarvest> = parallel_map_with(parts, threads, Successors::default, look)?;

        let first_new: u64 = list.count();
        for state in harvests
            .iter()
            .flat_map(|found| found.new_states.chunks_exact(start.len()))
        {
            list.insert(state)?;
            if list.count() > limit {
                return Err(ListingError::TooManyPositions { limit });
            }
        }
        let left: [Range<u64>; 2] = [newest.start..round.start, first_new..list.count()];
        let left_over = harvests.iter().map(|found| found.left_over.clone());
        waiting.extend(left_over.clone().chain(left).filter(|numbers| !numbers.is_empty()));
        let done: u64 = size - left_over.flatten().count() as u64;
        looked_at += done;
        progress(looked_at as f32 / list.count() as f32);

        let words: u64 = harvests.iter().map(|found| found.turns * start.len() as u64).sum();
        round_size = (done * WORDS_PER_ROUND).div_ceil(words).min(MOST_GROWTH * round_size);
    }
    Ok(list)
}

fn look_at(
    game: &Game,
    list: &PositionList,
    numbers: Range<u64>,
    turns: &mut Successors,
) -> Result<RoundHarvest, EngineError> {
    let mut harvest = RoundHarvest {
        left_over: numbers,
        ..RoundHarvest::default()
    };
    while (harvest.new_states.len() as u64) < WORDS_PER_ROUND
        && let Some(number) = harvest.left_over.next()
    {
        game.successors(list.state(number), turns)?;
        harvest.turns += turns.count() as u64;
        for (status, after) in turns.iter() {
            if status.mover().is_some() && list.number_of(after).is_none() {
                harvest.new_states.extend_from_slice(after);
            }
        }
    }
    Ok(harvest)
}

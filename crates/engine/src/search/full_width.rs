//! Alpha-beta with no turn cut short, so that it can be held to a plain search.

use super::deepening::Deepening;
use super::root::{Candidate, FirstLook, Root, mover_of};
use super::score::WIN;
use super::selectivity::Selectivity;
use crate::cache::Cache;
use crate::error::EngineError;
use crate::limits::Limits;
use tablas_loader::Turn;
use tablas_record::Situation;

const CACHE_MEGABYTES: usize = 1;

/// A best turn, with its score.
#[derive(Clone, Debug)]
pub struct ScoredTurn {
    /// The turn.
    pub turn: Turn,
    /// For the mover: the plugin's evaluation at the end of the best line, or else what [`ScoredTurn::WIN`] says.
    pub score: i32,
}

impl ScoredTurn {
    /// A forced end scores this, less the turns of both players to it. A turn that loses on the spot is not counted.
    pub const WIN: i32 = WIN;
}

/// The engine's own alpha-beta, to the depth of `limits`, without the reductions that make it strong but inexact.
///
/// Its score is that of plain minimax which, where a line ends, looks for a win in one or a loss on the spot before it
/// asks for the evaluation.
pub fn search_full_width(situation: &Situation, limits: &Limits) -> Result<ScoredTurn, EngineError> {
    let cache = Cache::of_megabytes(CACHE_MEGABYTES)?;
    let root = Root::new(situation, mover_of(situation)?, &cache, limits);
    let turns: Vec<Turn> = situation.game().turns(situation.state())?;
    let candidates: Vec<Candidate> = root.candidates(turns, FirstLook::Evaluation)?;

    let deepening = Deepening::run(&root, &candidates, Selectivity::FullWidth, &mut |_| {})?;
    Ok(ScoredTurn {
        turn: deepening.best().turn.clone(),
        score: deepening.best().score,
    })
}

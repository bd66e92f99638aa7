//! The same judgement of one position, for a player who is still in it.

use super::judge::{PROOF_MEGABYTES, estimate, prove};
use crate::choose::Engine;
use crate::error::EngineError;
use crate::limits::Limits;
use crate::proof::solver::Solver;
use crate::search::choice::Choice;
use crate::tables::PerfectPlay;
use std::sync::Arc;
use tablas_record::Situation;

/// The search for the turn has this share of the time, and a proof the rest.
const SHARE_OF_SEARCH: f32 = 0.75;

/// The turn to play, with a proof if the end is in sight.
pub fn hint(situation: &Situation, table: Option<Arc<PerfectPlay>>, limits: &Limits) -> Result<Choice, EngineError> {
    let for_search: Limits = match limits.time_left() {
        Some(time) => limits.within(time.mul_f32(SHARE_OF_SEARCH)),
        None => limits.clone(),
    };
    let mut choice: Choice = estimate(situation, &mut Engine::with_table(table), &for_search)?;
    prove(&mut choice, situation, &Solver::new(None, PROOF_MEGABYTES)?, limits)?;
    Ok(choice)
}

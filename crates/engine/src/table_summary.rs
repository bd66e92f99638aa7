//! What a table says of a whole variant.

use crate::error::EngineError;
use crate::limits::Limits;
use crate::proof::solver::Solver;
use crate::tables::PerfectPlay;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_files::counted;
use tablas_record::Situation;
use tablas_rules::Value;

/// The value of the variant's start under its turn limit, if the table has the start.
pub fn value_of_start(
    table: &Arc<PerfectPlay>,
    variant: &Arc<Variant>,
    limits: &Limits,
) -> Result<Option<Value>, EngineError> {
    let start = Situation::new(variant.clone(), variant.start().clone())?;
    Ok(Solver::new(Some(table.clone()), 16)?.solve(&start, 0, limits)?.value)
}

/// A sentence to go with a table's totals, where the variant's draws would change them.
///
/// The repetition rule never does, since no position counted has a past.
pub fn caveat_on_totals(variant: &Variant) -> Option<String> {
    let limit: String = counted(variant.draws().turn_limit as usize, "turn");
    let caveat = format!("These totals ignore the limit of {limit}; the value of the start keeps to it.");
    (variant.draws().turn_limit > 0).then_some(caveat)
}

//! The turns that a table recommends to a player, who must move even if the time runs out before the proof.

use super::inquiry::{Inquiry, ProofGoal};
use super::reading::Reading;
use crate::budget::{Budget, unless_stopped};
use crate::error::EngineError;
use crate::limits::Limits;
use tablas_loader::Turn;
use tablas_retrograde::value::merit;
use tablas_rules::Value;

/// The turns to choose among.
pub(crate) struct Shortlist {
    /// All the turns, if the table does not have the position.
    pub turns: Vec<Turn>,
    /// The value of each of them, if that is proven.
    pub proven: Option<Value>,
}

impl Shortlist {
    pub fn of(inquiry: &Inquiry<'_>, limits: &Limits) -> Result<Shortlist, EngineError> {
        let Some(readings) = inquiry.readings() else {
            return Ok(Shortlist {
                turns: inquiry.turns().to_vec(),
                proven: None,
            });
        };

        // The other half is for choosing among the turns that are left.
        let half_time: Limits = match limits.time_left() {
            Some(time) => limits.within(time / 2),
            None => limits.clone(),
        };
        let mut readings: Vec<Reading> = readings.to_vec();
        let settled = inquiry.settle(&mut readings, ProofGoal::OneBestTurn, &Budget::new(&half_time));
        let proven: Option<Value> = unless_stopped(settled)?.flatten();

        let best = readings.iter().copied().map(rank).max();
        let is_best = readings.iter().map(|&reading| Some(rank(reading)) == best);
        Ok(Shortlist {
            turns: inquiry.turns_where(is_best),
            proven,
        })
    }
}

/// A sure win comes before a doubtful one, however much shorter, and a doubtful loss before a sure one.
fn rank(reading: Reading) -> impl Ord {
    let is_sure_win: bool = matches!(reading, Reading::Exact(Value::Win(_)));
    let is_sure_loss: bool = matches!(reading, Reading::Exact(Value::Loss(_)));
    (is_sure_win, !is_sure_loss, merit(reading.value()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn certainty_counts_before_distance() {
        let worst_first = [
            Reading::Exact(Value::Loss(9)),
            Reading::Doubtful(Value::Loss(2)),
            Reading::Exact(Value::Draw),
            Reading::Doubtful(Value::Win(2)),
            Reading::Exact(Value::Win(9)),
            Reading::Exact(Value::Win(8)),
        ];
        assert!(worst_first.is_sorted_by(|&worse, &better| rank(worse) < rank(better)));
    }
}

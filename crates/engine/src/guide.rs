//! What a table, which knows no draw rule, still says about a game that has them.
//!
//! The draws can only delay a win or spoil it, so a table's distance is a lower bound. It is exact where no position
//! that would draw lies nearer to the same win, since the winner's best play passes only through nearer ones.

use crate::horizon::nearly_drawn;
use crate::tables::PerfectPlay;
use tablas_loader::Failure;
use tablas_record::Situation;
use tablas_rules::{Player, Value};

/// A forced win, with its length in plies.
#[derive(Clone, Copy)]
pub(crate) struct Prospect {
    pub winner: Player,
    /// It takes no fewer.
    pub least: u16,
    /// It takes no more; nothing, if a repetition may stand in its way.
    pub most: Option<u16>,
}

/// A table, and how near to each player's win the first position lies that would draw.
pub(crate) struct Guide<'a> {
    table: &'a PerfectPlay,
    nearest_draw: [u16; 2],
}

/// The winner, and the most plies to the end. The last of them, the loser's forced reply, may not be needed.
fn forced_end(value: Value, mover: Player) -> Option<(Player, u16)> {
    match value {
        Value::Win(turns) => Some((mover, turns.saturating_mul(2))),
        Value::Loss(turns) => Some((mover.other(), turns.saturating_mul(2).saturating_add(1))),
        Value::Draw => None,
    }
}

impl<'a> Guide<'a> {
    pub fn new(table: &'a PerfectPlay, situation: &Situation) -> Result<Guide<'a>, Failure> {
        let mut nearest_draw: [u16; 2] = [u16::MAX; 2];
        for state in nearly_drawn(situation) {
            let Some(mover) = situation.game().status(state)?.mover() else {
                continue;
            };
            let Some(value) = table.value(state)? else {
                // It could lie anywhere.
                return Ok(Guide {
                    table,
                    nearest_draw: [0; 2],
                });
            };
            if let Some((winner, plies)) = forced_end(value, mover) {
                nearest_draw[winner.index()] = nearest_draw[winner.index()].min(plies);
            }
        }
        Ok(Guide { table, nearest_draw })
    }

    /// The table's own value of a position at the start of a turn.
    pub fn stored(&self, state: &[u64]) -> Result<Option<Value>, Failure> {
        self.table.stored(state)
    }

    /// The win that a position with this stored value may lead to. A stored draw stays a draw.
    pub fn prospect(&self, value: Value, mover: Player) -> Option<Prospect> {
        let (winner, most) = forced_end(value, mover)?;
        let unobstructed: bool = most <= self.nearest_draw[winner.index()];
        Some(Prospect {
            winner,
            least: most.saturating_sub(1).max(1),
            most: unobstructed.then_some(most),
        })
    }
}

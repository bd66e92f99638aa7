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
pub(super) struct Prospect {
    pub winner: Player,
    /// It takes no fewer.
    pub least: u16,
    /// It takes no more; nothing, if a repetition may stand in its way.
    pub most: Option<u16>,
}

/// The end of a game as the table has it.
struct ForcedEnd {
    winner: Player,
    /// The last of them, the loser's forced reply, may not be needed.
    plies: u16,
}

impl ForcedEnd {
    fn of(value: Value, mover: Player) -> Option<ForcedEnd> {
        match value {
            Value::Win(turns) => Some(ForcedEnd {
                winner: mover,
                plies: turns.saturating_mul(2),
            }),
            Value::Loss(turns) => Some(ForcedEnd {
                winner: mover.other(),
                plies: turns.saturating_mul(2).saturating_add(1),
            }),
            Value::Draw => None,
        }
    }
}

/// A table, seen from one situation.
pub(super) struct Guide<'a> {
    table: &'a PerfectPlay,
    /// For each player, the fewest plies to that player's win from a position that would draw.
    nearest_draw: [u16; 2],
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
                nearest_draw = [0; 2];
                break;
            };
            if let Some(end) = ForcedEnd::of(value, mover) {
                let nearest: &mut u16 = &mut nearest_draw[end.winner.index()];
                *nearest = end.plies.min(*nearest);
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
        let ForcedEnd { winner, plies } = ForcedEnd::of(value, mover)?;
        let is_unobstructed: bool = plies <= self.nearest_draw[winner.index()];
        Some(Prospect {
            winner,
            least: plies.saturating_sub(1).max(1),
            most: is_unobstructed.then_some(plies),
        })
    }
}

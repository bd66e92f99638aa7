//! Reading and comparing exact values, and carrying them from one position to the next.

use tablas_plugin::{Player, Value};

/// More than any distance, so that every win lies above a draw and every loss below.
const DECISIVE: i32 = 100_000;

/// Orders values from worst to best: quick losses, slow losses, a draw, slow wins, quick wins.
pub fn merit(value: Value) -> i32 {
    match value {
        Value::Win(turns) => DECISIVE - i32::from(turns),
        Value::Loss(turns) => i32::from(turns) - DECISIVE,
        Value::Draw => 0,
    }
}

/// The value whose code was read from a table, unless no sound table has such a code.
pub fn stored_value(code: u32) -> Option<Value> {
    (code < Value::Win(u16::MAX).code()).then(|| Value::from_code(code))
}

/// The one that a player would choose.
pub fn best_value(values: impl IntoIterator<Item = Value>) -> Option<Value> {
    values.into_iter().max_by_key(|&value| merit(value))
}

/// The value of a turn that leaves the opponent with `after`.
pub fn value_before(after: Value) -> Value {
    match after {
        Value::Win(turns) => Value::Loss(turns),
        Value::Loss(turns) => Value::Win(turns.saturating_add(1)),
        Value::Draw => Value::Draw,
    }
}

/// What the opponent is left with after a turn of this value, where that is a win or a loss.
pub fn value_after(before: Value) -> Option<Value> {
    match before {
        Value::Win(0) | Value::Draw => None,
        Value::Win(turns) => Some(Value::Loss(turns - 1)),
        Value::Loss(turns) => Some(Value::Win(turns)),
    }
}

/// The value of a turn of `mover` that ends the game.
#[inline]
pub fn value_of_ending(winner: Option<Player>, mover: Player) -> Value {
    match winner {
        Some(winner) if winner == mover => Value::Win(1),
        Some(_) => Value::Loss(0),
        None => Value::Draw,
    }
}

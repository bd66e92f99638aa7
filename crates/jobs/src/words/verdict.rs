//! Values and verdicts, in words and in JSON.

use serde_json::json;
use tablas_catalog::Variant;
use tablas_engine::Verdict;
use tablas_rules::{Player, Value};
use tablas_text::{Message, message};

/// A smaller lead, on the scale from -1 to 1, is not worth telling.
const LEAST_LEAD: f32 = 0.1;

/// `White wins in 3`, for a position with this value for `mover`. It has no full stop.
pub(crate) fn value_message(variant: &Variant, value: Value, mover: Player) -> Message {
    let opponent: Message = variant.side(mover.other());
    let mover: Message = variant.side(mover);
    match value {
        Value::Win(turns) => message!("value-wins-in", player = mover, turns),
        Value::Loss(0) => message!("value-wins-on-the-spot", player = opponent, loser = mover),
        Value::Loss(turns) => message!("value-wins-in", player = opponent, turns),
        Value::Draw => message!("value-draw"),
    }
}

/// `White wins in 3` or `Black seems better`, for a position with this verdict for `mover`. It has no full stop.
pub fn verdict_message(variant: &Variant, verdict: Verdict, mover: Player) -> Message {
    match verdict {
        Verdict::Proven(value) => value_message(variant, value, mover),
        Verdict::Estimate(lead) if lead.abs() < LEAST_LEAD => message!("value-about-even"),
        Verdict::Estimate(lead) => {
            let leader: Player = if lead > 0.0 { mover } else { mover.other() };
            message!("value-seems-better", player = variant.side(leader))
        }
    }
}

/// `win in 3` or `about +0.21`, to stand beside a turn.
pub fn verdict_label(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Proven(Value::Win(turns)) => message!("value-label-win", turns),
        Verdict::Proven(Value::Loss(turns)) => message!("value-label-loss", turns),
        Verdict::Proven(Value::Draw) => message!("value-label-draw"),
        Verdict::Estimate(lead) => {
            let sign: char = if lead.is_sign_negative() { '-' } else { '+' };
            let lead = Message::decimal(lead.abs().into(), 2);
            message!("value-label-estimate", sign, lead)
        }
    }
}

/// `+21` or `−8`: White's prospects in hundredths, where `mover` has this verdict.
pub fn estimate_for_white(verdict: Verdict, mover: Player) -> String {
    let hundredths: i32 = (100.0 * verdict.expectation_for(Player::White, mover)).round() as i32;
    match hundredths {
        0 => "0".to_owned(),
        1.. => format!("+{hundredths}"),
        _ => format!("−{}", -hundredths),
    }
}

/// `{"result", "turns"}`.
pub fn value_json(value: Option<Value>) -> serde_json::Value {
    match value {
        Some(Value::Win(turns)) => json!({ "result": "win", "turns": turns }),
        Some(Value::Loss(turns)) => json!({ "result": "loss", "turns": turns }),
        Some(Value::Draw) => json!({ "result": "draw", "turns": null }),
        None => json!({ "result": "unknown", "turns": null }),
    }
}

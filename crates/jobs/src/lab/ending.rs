//! The endings of the lab's games, which it counts by their ids.

use tablas_catalog::Variant;
use tablas_text::{Message, Say, message};

/// Where a variant sets no limit on turns, the lab stops a game at this one.
pub(crate) const LONGEST_GAME: u32 = 1_000;

/// The ending with this id, as a clause.
pub(crate) fn ending_in_words(variant: &Variant, id: &str) -> Message {
    let endings = &variant.game().board().endings;
    if let Some(index) = endings.iter().position(|ending| ending.id == id) {
        return variant.game().ending(index as u8);
    }
    match id {
        "repetition" => message!("outcome-repetition", times = variant.draws().repetitions),
        "turn-limit" => message!("outcome-turn-limit", turns = variant.draws().turn_limit),
        "lab-limit" => message!("outcome-lab-limit", turns = LONGEST_GAME),
        _ => id.message(),
    }
}

//! The endings of the lab's games, which it counts by their ids.

use tablas_catalog::Variant;
use tablas_text::{Language, Message, Phrase, Say, message};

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

/// What a table or a plot calls the ending with this id.
///
/// In English that is the id, which is made of English words and is what JSON and CSV call it. Any other language gets
/// the ending as a clause.
pub(crate) fn ending_name(variant: &Variant, id: &str) -> Message {
    Message::phrase(EndingName {
        id: id.message(),
        in_words: ending_in_words(variant, id),
    })
}

#[derive(Debug)]
struct EndingName {
    id: Message,
    in_words: Message,
}

impl Phrase for EndingName {
    fn in_language(&self, language: Language) -> Message {
        if language == Language::ENGLISH {
            self.id.clone()
        } else {
            self.in_words.clone()
        }
    }
}

//! The words that go with a position.

use tablas_catalog::Variant;
use tablas_record::Outcome;
use tablas_rules::{Kind, Player, Setup};
use tablas_text::{Language, Message, message};

/// The words of a figure. Either text may be empty.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    /// Above.
    pub title: String,
    /// Below.
    pub footer: String,
    /// The language of the footer, and of any words in the figure itself.
    pub language: Language,
}

impl Caption {
    /// A title, and below it who is to move or how the game has ended, and what is left in the supplies.
    pub fn of(variant: &Variant, setup: &Setup, outcome: Option<&Outcome>, title: &str, language: Language) -> Caption {
        let mut sentences: Vec<Message> = vec![standing(variant, setup, outcome)];
        sentences.extend(supplies(variant, setup));
        Caption {
            title: title.to_owned(),
            footer: language.say(&Message::joined(" ", sentences)),
            language,
        }
    }
}

/// How the game has ended, or else what is due.
pub(crate) fn standing(variant: &Variant, setup: &Setup, outcome: Option<&Outcome>) -> Message {
    match outcome {
        Some(outcome) => message!("diagram-sentence", words = outcome.message(variant)),
        None if setup.phase > 0 => message!("diagram-sentence", words = variant.game().due(setup.mover, setup.phase)),
        None => message!("diagram-to-move", player = variant.side(setup.mover)),
    }
}

/// `In hand: White 3, Black 4.`, where pieces come from a supply.
pub(crate) fn supplies(variant: &Variant, setup: &Setup) -> Option<Message> {
    let mut supplies: Vec<Message> = Vec::new();
    let kinds: &[Kind] = &variant.look().kinds;
    for (index, kind) in (0..=u8::MAX).zip(kinds) {
        let is_only_kind = |owner: &Player| kinds.iter().filter(|other| other.owner == Some(*owner)).count() == 1;
        let name: Message = match kind.owner.filter(is_only_kind) {
            Some(owner) => variant.side(owner),
            None => variant.piece_name(index),
        };
        if let Some(supply) = kind.supply {
            let count: u32 = supply.saturating_sub(setup.sites_of(index).count() as u32);
            supplies.push(message!("diagram-supply", name, count));
        } else if kind.unlimited {
            supplies.push(message!("diagram-unlimited-supply", name));
        }
    }

    if supplies.is_empty() {
        return None;
    }
    Some(message!("diagram-in-hand", supplies))
}

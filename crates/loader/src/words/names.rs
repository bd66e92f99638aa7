//! What a variant calls its pieces and its sides.

use std::collections::BTreeMap;
use tablas_rules::{GivenName, Player, Wording};
use tablas_text::{Language, Noun, Translated};

/// A variant's own names, in each language. An empty name is none, so that one can be given for some languages only.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VariantNames {
    /// By the id of the kind of piece.
    pub pieces: BTreeMap<String, Translated<Noun>>,
    /// By player.
    pub sides: BTreeMap<Player, Translated<Noun>>,
}

impl VariantNames {
    pub(crate) fn piece(&self, id: &str, language: Language) -> Option<&Noun> {
        given(self.pieces.get(id)?, language)
    }

    pub(crate) fn side(&self, player: Player, language: Language) -> Option<&Noun> {
        given(self.sides.get(&player)?, language)
    }

    /// What a plugin is told, for it to speak that language with these names.
    pub(crate) fn wording(&self, language: Language) -> Wording {
        let mut wording = Wording::new(language.tag());
        for id in self.pieces.keys() {
            if let Some(noun) = self.piece(id, language) {
                wording.pieces.insert(id.clone(), for_plugin(noun));
            }
        }
        for player in Player::BOTH {
            if let Some(noun) = self.side(player, language) {
                wording.sides.insert(player, for_plugin(noun));
            }
        }
        wording
    }
}

fn given(name: &Translated<Noun>, language: Language) -> Option<&Noun> {
    let noun: &Noun = name.get(language);
    (!noun.name().is_empty()).then_some(noun)
}

fn for_plugin(noun: &Noun) -> GivenName {
    let mut given = GivenName::new(noun.name());
    given.plural = noun.plural().map(str::to_owned);
    given.gender = noun.gender().map(str::to_owned);
    given
}

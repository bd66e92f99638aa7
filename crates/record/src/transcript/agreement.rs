//! Whether what a transcript's header says of its rules is true of a variant.

use super::written::GameHeader;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_rules::OptionValue;
use tablas_text::{Say, Translated};

/// How a transcript's header contradicts a variant.
#[derive(Clone, Debug, PartialEq, Eq, Say)]
pub enum Disagreement {
    /// It names another game or variant.
    #[say("transcript-other-game")]
    OtherGame {
        /// The name of that one.
        game: Translated<String>,
    },
    /// It gives an option another value.
    #[say("transcript-other-option")]
    OtherOption {
        /// The option's key.
        option: String,
        /// Its value in the header.
        stated: String,
        /// The variant's name.
        variant: Translated<String>,
        /// Its value in the variant.
        own: String,
    },
}

pub(super) fn disagreement(header: &GameHeader, catalog: &Catalog, variant: &Variant) -> Option<Disagreement> {
    if let Some(game) = other_game(header, catalog, variant) {
        return Some(Disagreement::OtherGame { game });
    }
    let (option, stated) = other_options(header, variant).into_iter().next()?;
    Some(Disagreement::OtherOption {
        own: value_in(variant, &option)?,
        variant: variant.name().clone(),
        option,
        stated,
    })
}

/// The variant of the menu that the header names.
pub(super) fn named_variant(header: &GameHeader, catalog: &Catalog) -> Option<Arc<Variant>> {
    let mut listed = header.variants.iter().filter(|id| catalog.item(id).is_some());
    listed.find_map(|id| catalog.get(id).ok())
}

/// The name of the variant or the game that the header gives, if that is not `variant`.
pub(super) fn other_game(header: &GameHeader, catalog: &Catalog, variant: &Variant) -> Option<Translated<String>> {
    if let Some(named) = named_variant(header, catalog) {
        let is_same: bool = named.id() == variant.id() || named.plays_like(variant);
        return if is_same { None } else { Some(named.name().clone()) };
    }

    let stated: String = header.game.trim().to_lowercase();
    let is_meant = |name: &str| name.to_lowercase().contains(&stated);
    if is_meant(variant.name().original()) || is_meant(&variant.game().plugin().manifest().name) {
        return None;
    }
    Some(Translated::new(header.game.clone()))
}

/// The options of the header that `variant` has with another value.
pub(super) fn other_options(header: &GameHeader, variant: &Variant) -> Vec<(String, String)> {
    let mut options: Vec<(String, String)> = header.options.clone();
    options.retain(|(option, stated)| value_in(variant, option).is_some_and(|own| own != *stated));
    options
}

/// Whether the header states options, and all are strange to `variant`, whose name may yet be like the game's.
pub(super) fn has_none_of_the_options(header: &GameHeader, variant: &Variant) -> bool {
    let is_strange = |(option, _): &(String, String)| value_in(variant, option).is_none();
    !header.options.is_empty() && header.options.iter().all(is_strange)
}

fn value_in(variant: &Variant, option: &str) -> Option<String> {
    variant.game().options().0.get(option).map(option_text)
}

/// An option's value in a header. One that has parts would not fit there, so its checksum stands for it.
pub(super) fn option_text(value: &OptionValue) -> String {
    match value {
        OptionValue::List(_) | OptionValue::Table(_) => {
            format!("#{:08x}", crc32fast::hash(value.to_string().as_bytes()))
        }
        single => single.to_string(),
    }
}

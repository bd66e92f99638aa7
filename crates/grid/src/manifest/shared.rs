//! The shapes that keys of several tables have.

use crate::limits::{MOST_AREAS, MOST_PIECES};
use tablas_game_text::WordedDomain;
use tablas_plugin::{Domain, OptionValue};

// The kinds of name that a key can take.
pub(crate) const PIECE_NAMES: &str = "pieces";
pub(crate) const AREA_NAMES: &str = "areas";
pub(crate) const LETTER_NAMES: &str = "letters";

pub(super) fn text() -> WordedDomain {
    WordedDomain::Plain(Domain::Text)
}

pub(super) fn name_of(names: &str) -> WordedDomain {
    WordedDomain::Plain(Domain::Name { of: names.to_owned() })
}

pub(super) fn pieces() -> WordedDomain {
    name_of(PIECE_NAMES).listed(0..=MOST_PIECES)
}

pub(super) fn areas() -> WordedDomain {
    name_of(AREA_NAMES).listed(1..=MOST_AREAS)
}

/// The default of a list of words.
pub(super) fn only(word: &str) -> OptionValue {
    OptionValue::list([OptionValue::text(word)])
}

//! The keys of a piece.

use super::shared::{LETTER_NAMES, PIECE_NAMES, areas, name_of};
use super::ways;
use crate::limits::{MOST_CELLS, MOST_WAYS};
use tablas_game_text::{WordedDomain, WordedOption};
use tablas_plugin::OptionValue;
use tablas_text::message;

pub(super) fn piece() -> WordedDomain {
    let letter = || name_of(LETTER_NAMES);
    WordedDomain::Table(vec![
        WordedOption::new(
            "white",
            message!("grid-key-white"),
            message!("grid-key-white-help"),
            letter(),
        )
        .excluding(&["shared"]),
        WordedOption::new(
            "black",
            message!("grid-key-black"),
            message!("grid-key-black-help"),
            letter(),
        )
        .excluding(&["shared"]),
        WordedOption::new(
            "shared",
            message!("grid-key-shared"),
            message!("grid-key-shared-help"),
            letter(),
        )
        .excluding(&["white", "black"]),
        WordedOption::new(
            "moves",
            message!("grid-key-moves"),
            message!("grid-key-moves-help"),
            ways::moving().listed(0..=MOST_WAYS),
        )
        .by_default(OptionValue::list([]))
        .with_entries(message!("grid-entry-way"), message!("grid-add-way")),
        WordedOption::new(
            "placed",
            message!("grid-key-placed"),
            message!("grid-key-placed-help"),
            ways::placing(),
        ),
        WordedOption::new(
            "supply",
            message!("grid-key-supply"),
            message!("grid-key-supply-help"),
            WordedDomain::integer(0..=MOST_CELLS.into()),
        ),
        WordedOption::new(
            "promotes",
            message!("grid-key-promotes"),
            message!("grid-key-promotes-help"),
            promotion(),
        ),
    ])
}

fn promotion() -> WordedDomain {
    WordedDomain::Table(vec![
        WordedOption::new(
            "on",
            message!("grid-key-promotes-on"),
            message!("grid-key-promotes-on-help"),
            areas(),
        ),
        WordedOption::new(
            "to",
            message!("grid-key-promotes-to"),
            message!("grid-key-promotes-to-help"),
            name_of(PIECE_NAMES),
        ),
    ])
}

//! The keys of the language, with their shapes and their words.

mod board;
mod endings;
mod pieces;
mod shared;
mod turn;
mod ways;

pub(crate) use shared::{AREA_NAMES, LETTER_NAMES, PIECE_NAMES};

use crate::limits::{MOST_AREAS, MOST_ENDINGS, MOST_PIECES, MOST_STEPS};
use crate::names::CATALOGUE;
use std::sync::LazyLock;
use tablas_game_text::{WordedDomain, WordedManifest, WordedOption};
use tablas_plugin::{Manifest, OptionValue, Options};
use tablas_text::message;

/// It is asked for whenever a game is opened, and has a hundred sentences to put into words.
pub(crate) static IN_ENGLISH: LazyLock<Manifest> =
    LazyLock::new(|| worded().manifest("grid", env!("CARGO_PKG_VERSION")));

pub(crate) fn worded() -> WordedManifest {
    let named = |entry: WordedDomain, most: usize| WordedDomain::Named(Box::new(entry), most);
    let options: Vec<WordedOption> = vec![
        WordedOption::new(
            "board",
            message!("grid-key-board"),
            message!("grid-key-board-help"),
            board::board(),
        )
        .by_default(OptionValue::table([])),
        WordedOption::new(
            "areas",
            message!("grid-key-areas"),
            message!("grid-key-areas-help"),
            named(board::area(), MOST_AREAS),
        )
        .by_default(OptionValue::table([]))
        .with_entries(message!("grid-entry-area"), message!("grid-add-area"))
        .with_alternative("text", message!("grid-area-undivided"))
        .with_alternative("table", message!("grid-area-divided")),
        WordedOption::new(
            "pieces",
            message!("grid-key-pieces"),
            message!("grid-key-pieces-help"),
            named(pieces::piece(), MOST_PIECES),
        )
        .by_default(OptionValue::table([]))
        .with_entries(message!("grid-entry-piece"), message!("grid-add-piece")),
        WordedOption::new(
            "turn",
            message!("grid-key-turn"),
            message!("grid-key-turn-help"),
            turn::step().listed(0..=MOST_STEPS),
        )
        .by_default(OptionValue::list([]))
        .with_entries(message!("grid-entry-step"), message!("grid-add-step")),
        WordedOption::new(
            "endings",
            message!("grid-key-endings"),
            message!("grid-key-endings-help"),
            named(endings::ending(), MOST_ENDINGS),
        )
        .by_default(OptionValue::table([]))
        .with_entries(message!("grid-entry-ending"), message!("grid-add-ending")),
    ];
    WordedManifest::new(&CATALOGUE, message!("grid-name"), options)
}

/// Three in a row, if `options` say nothing at all: every plugin has a game for its defaults.
pub(crate) fn sample_game_if_blank(options: &Options) -> Options {
    let is_blank = |value: &OptionValue| *value == OptionValue::table([]) || *value == OptionValue::list([]);
    if !options.0.values().all(is_blank) {
        return Options::default();
    }

    let three = OptionValue::Integer(3);
    let board = OptionValue::table([("size", OptionValue::list([three.clone(), three.clone()]))]);
    let stone = OptionValue::table([("white", OptionValue::text("w")), ("black", OptionValue::text("b"))]);
    let step = OptionValue::table([
        ("place", OptionValue::list([OptionValue::text("stone")])),
        ("if_stuck", OptionValue::text("draw")),
    ]);
    let in_a_row = OptionValue::table([("line", three)]);
    let sample: [(&str, OptionValue); 4] = [
        ("board", board),
        ("pieces", OptionValue::table([("stone", stone)])),
        ("turn", OptionValue::list([step])),
        ("endings", OptionValue::table([("in-a-row", in_a_row)])),
    ];
    Options(sample.map(|(name, value)| (name.to_owned(), value)).into())
}

//! The keys of an ending.

use super::shared::{areas, only, pieces, text};
use crate::limits::MOST_CELLS;
use tablas_game_text::{WordedDomain, WordedOption};
use tablas_text::message;

/// An ending has one of these.
const TESTS: [&str; 7] = ["at_least", "at_most", "line", "shape", "joins", "one_group", "most"];

pub(super) fn ending() -> WordedDomain {
    let directions = WordedDomain::Choice(vec![
        ("all", message!("grid-choice-links-all")),
        ("straight", message!("grid-choice-links-straight")),
        ("diagonal", message!("grid-choice-links-diagonal")),
    ]);
    let mut keys: Vec<WordedOption> = vec![
        WordedOption::choice(
            "result",
            message!("grid-key-result"),
            message!("grid-key-result-help"),
            vec![
                ("win", message!("grid-choice-result-win")),
                ("lose", message!("grid-choice-result-lose")),
                ("draw", message!("grid-choice-result-draw")),
            ],
        ),
        WordedOption::choice(
            "player",
            message!("grid-key-player"),
            message!("grid-key-player-help"),
            vec![
                ("both", message!("grid-choice-player-both")),
                ("white", message!("grid-choice-player-white")),
                ("black", message!("grid-choice-player-black")),
            ],
        ),
        WordedOption::new(
            "piece",
            message!("grid-key-piece"),
            message!("grid-key-piece-help"),
            pieces(),
        ),
        WordedOption::new("on", message!("grid-key-on"), message!("grid-key-on-help"), areas()),
    ];
    keys.extend(tests().into_iter().map(|test| test.excluding(&TESTS)));
    keys.push(
        WordedOption::new(
            "directions",
            message!("grid-key-links"),
            message!("grid-key-links-help"),
            directions.listed(1..=3),
        )
        .by_default(only("all")),
    );
    WordedDomain::Table(keys)
}

fn tests() -> Vec<WordedOption> {
    let from = |least: i64| WordedDomain::integer(least..=MOST_CELLS.into());
    vec![
        WordedOption::new(
            "at_least",
            message!("grid-key-at-least"),
            message!("grid-key-at-least-help"),
            from(1),
        ),
        WordedOption::new(
            "at_most",
            message!("grid-key-at-most"),
            message!("grid-key-at-most-help"),
            from(0),
        ),
        WordedOption::new(
            "line",
            message!("grid-key-line"),
            message!("grid-key-line-help"),
            from(2),
        ),
        WordedOption::new(
            "shape",
            message!("grid-key-shape"),
            message!("grid-key-shape-help"),
            text(),
        ),
        WordedOption::new(
            "joins",
            message!("grid-key-joins"),
            message!("grid-key-joins-help"),
            areas(),
        ),
        WordedOption::flag(
            "one_group",
            message!("grid-key-one-group"),
            message!("grid-key-one-group-help"),
            false,
        ),
        WordedOption::flag("most", message!("grid-key-most"), message!("grid-key-most-help"), false),
    ]
}

//! The keys of `[rules.board]` and `[rules.areas]`.

use super::shared::text;
use crate::limits::{LONGEST_SIDE, MOST_STEPS};
use tablas_game_text::{WordedDomain, WordedOption};
use tablas_text::message;

pub(super) fn board() -> WordedDomain {
    let size: WordedDomain = WordedDomain::integer(1..=LONGEST_SIDE.into()).listed(2..=2);
    WordedDomain::Table(vec![
        WordedOption::new(
            "start",
            message!("grid-key-start"),
            message!("grid-key-start-help"),
            text(),
        )
        .replacing(&["size"]),
        WordedOption::new("size", message!("grid-key-size"), message!("grid-key-size-help"), size)
            .replacing(&["start"]),
        WordedOption::choice(
            "grid",
            message!("grid-key-grid"),
            message!("grid-key-grid-help"),
            vec![
                ("square", message!("grid-choice-grid-square")),
                ("hex", message!("grid-choice-grid-hex")),
            ],
        ),
        WordedOption::choice(
            "wrap",
            message!("grid-key-wrap"),
            message!("grid-key-wrap-help"),
            vec![
                ("none", message!("grid-choice-wrap-none")),
                ("sides", message!("grid-choice-wrap-sides")),
                ("both", message!("grid-choice-wrap-both")),
            ],
        ),
        WordedOption::choice(
            "first",
            message!("grid-key-first"),
            message!("grid-key-first-help"),
            vec![
                ("white", message!("grid-choice-first-white")),
                ("black", message!("grid-choice-first-black")),
            ],
        ),
        WordedOption::integer(
            "opening_step",
            message!("grid-key-opening-step"),
            message!("grid-key-opening-step-help"),
            1..=MOST_STEPS as i64,
            1,
        ),
    ])
}

pub(super) fn area() -> WordedDomain {
    let parts = WordedDomain::Table(vec![
        WordedOption::new(
            "white",
            message!("grid-key-area-white"),
            message!("grid-key-area-white-help"),
            text(),
        ),
        WordedOption::new(
            "black",
            message!("grid-key-area-black"),
            message!("grid-key-area-black-help"),
            text(),
        ),
    ]);
    WordedDomain::Either(vec![text(), parts])
}

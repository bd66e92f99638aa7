//! The keys of a step.

use super::shared::{pieces, text};
use tablas_game_text::{WordedDomain, WordedOption};
use tablas_plugin::OptionValue;
use tablas_text::message;

pub(super) fn step() -> WordedDomain {
    WordedDomain::Table(vec![
        WordedOption::new(
            "move",
            message!("grid-key-move"),
            message!("grid-key-move-help"),
            pieces(),
        )
        .by_default(OptionValue::list([])),
        WordedOption::new(
            "place",
            message!("grid-key-place"),
            message!("grid-key-place-help"),
            pieces(),
        )
        .by_default(OptionValue::list([])),
        WordedOption::choice(
            "if_stuck",
            message!("grid-key-if-stuck"),
            message!("grid-key-if-stuck-help"),
            vec![
                ("lose", message!("grid-choice-stuck-lose")),
                ("win", message!("grid-choice-stuck-win")),
                ("draw", message!("grid-choice-stuck-draw")),
                ("skip", message!("grid-choice-stuck-skip")),
            ],
        ),
        WordedOption::new(
            "reason",
            message!("grid-key-reason"),
            message!("grid-key-reason-help"),
            text(),
        ),
    ])
}

//! The keys of a way to move, and of a way to place.

use super::shared::{areas, only};
use crate::limits::{LONGEST_SIDE, MOST_CELLS, MOST_WAYS};
use tablas_game_text::{WordedDomain, WordedOption};
use tablas_plugin::OptionValue;
use tablas_text::{Message, message};

/// A list may repeat a word, but one that is much longer than the words are many is a mistake.
const MOST_WORDS: usize = 16;

/// The keys of a move along a line, which a leap has no use for.
const KEYS_OF_LINES: [&str; 4] = ["directions", "over", "distance", "pushes"];

pub(super) fn moving() -> WordedDomain {
    let leap: WordedDomain = WordedDomain::integer(0..=LONGEST_SIDE.into()).listed(2..=2);
    let mut keys: Vec<WordedOption> = vec![
        WordedOption::new(
            "directions",
            message!("grid-key-directions"),
            message!("grid-key-directions-help"),
            directions(),
        )
        .by_default(only("all"))
        .excluding(&["leap"]),
        WordedOption::new(
            "distance",
            message!("grid-key-distance"),
            message!("grid-key-distance-help"),
            distance(),
        )
        .by_default(OptionValue::Integer(1))
        .excluding(&["leap"])
        .with_alternative("integer", message!("grid-distance-exactly")),
        WordedOption::new(
            "over",
            message!("grid-key-over"),
            message!("grid-key-over-help"),
            contents().listed(0..=MOST_WORDS),
        )
        .by_default(only("empty"))
        .excluding(&["leap"]),
        WordedOption::new(
            "leap",
            message!("grid-key-leap"),
            message!("grid-key-leap-help"),
            leap.listed(1..=MOST_WAYS),
        )
        .excluding(&KEYS_OF_LINES)
        .with_entries(message!("grid-entry-leap"), message!("grid-add-leap")),
        WordedOption::new(
            "onto",
            message!("grid-key-onto"),
            message!("grid-key-onto-help"),
            contents().listed(1..=MOST_WORDS),
        )
        .by_default(only("empty")),
        WordedOption::flag(
            "pushes",
            message!("grid-key-pushes"),
            message!("grid-key-pushes-help"),
            false,
        )
        .excluding(&["leap"]),
        WordedOption::new(
            "from",
            message!("grid-key-from"),
            message!("grid-key-from-help"),
            areas(),
        ),
    ];
    keys.extend(proviso(victims()));
    keys.push(WordedOption::flag(
        "again",
        message!("grid-key-again"),
        message!("grid-key-again-help"),
        false,
    ));
    WordedDomain::Table(keys)
}

pub(super) fn placing() -> WordedDomain {
    let mut keys: Vec<WordedOption> = vec![
        WordedOption::new(
            "next_to",
            message!("grid-key-next-to"),
            message!("grid-key-next-to-help"),
            contents().listed(1..=MOST_WORDS),
        ),
        WordedOption::flag(
            "falls",
            message!("grid-key-falls"),
            message!("grid-key-falls-help"),
            false,
        ),
        WordedOption::flag(
            "seen_from_last",
            message!("grid-key-seen-from-last"),
            message!("grid-key-seen-from-last-help"),
            false,
        ),
    ];
    let without_jumps = victims().into_iter().filter(|(word, _)| *word != "jumped");
    keys.extend(proviso(without_jumps.collect()));
    WordedDomain::Table(keys)
}

fn proviso(victims: Vec<(&'static str, Message)>) -> Vec<WordedOption> {
    vec![
        WordedOption::new("to", message!("grid-key-to"), message!("grid-key-to-help"), areas()),
        WordedOption::new(
            "not_to",
            message!("grid-key-not-to"),
            message!("grid-key-not-to-help"),
            areas(),
        ),
        WordedOption::new(
            "captures",
            message!("grid-key-captures"),
            message!("grid-key-captures-help"),
            WordedDomain::Choice(victims.clone()),
        )
        .excluding(&["flips"]),
        WordedOption::new(
            "flips",
            message!("grid-key-flips"),
            message!("grid-key-flips-help"),
            WordedDomain::Choice(victims),
        )
        .excluding(&["captures"]),
        WordedOption::new(
            "around",
            message!("grid-key-around"),
            message!("grid-key-around-help"),
            directions(),
        )
        .by_default(only("all")),
        WordedOption::flag(
            "must_take",
            message!("grid-key-must-take"),
            message!("grid-key-must-take-help"),
            false,
        ),
        WordedOption::flag(
            "compulsory",
            message!("grid-key-compulsory"),
            message!("grid-key-compulsory-help"),
            false,
        ),
    ]
}

fn distance() -> WordedDomain {
    let words = WordedDomain::Choice(vec![
        ("any", message!("grid-choice-distance-any")),
        ("farthest", message!("grid-choice-distance-farthest")),
        ("pieces-on-line", message!("grid-choice-distance-pieces-on-line")),
    ]);
    WordedDomain::Either(vec![WordedDomain::integer(1..=MOST_CELLS.into()), words])
}

fn directions() -> WordedDomain {
    let words = WordedDomain::Choice(vec![
        ("all", message!("grid-choice-directions-all")),
        ("straight", message!("grid-choice-directions-straight")),
        ("diagonal", message!("grid-choice-directions-diagonal")),
        ("forward", message!("grid-choice-directions-forward")),
        ("backward", message!("grid-choice-directions-backward")),
        ("sideways", message!("grid-choice-directions-sideways")),
        ("forward-diagonal", message!("grid-choice-directions-forward-diagonal")),
        (
            "backward-diagonal",
            message!("grid-choice-directions-backward-diagonal"),
        ),
    ]);
    words.listed(1..=MOST_WORDS)
}

fn contents() -> WordedDomain {
    WordedDomain::Choice(vec![
        ("empty", message!("grid-choice-contents-empty")),
        ("own", message!("grid-choice-contents-own")),
        ("enemy", message!("grid-choice-contents-enemy")),
        ("shared", message!("grid-choice-contents-shared")),
    ])
}

fn victims() -> Vec<(&'static str, Message)> {
    vec![
        ("adjacent", message!("grid-choice-victims-adjacent")),
        ("bracketed", message!("grid-choice-victims-bracketed")),
        ("jumped", message!("grid-choice-victims-jumped")),
    ]
}

//! The two plugins' names, and the options that they share.

use crate::config::{Directions, MoveLength};
use crate::names::CATALOGUE;
use std::ops::RangeInclusive;
use tablas_game_text::{WordedManifest, WordedOption};
use tablas_text::{Message, message};

/// How many files or ranks a board may have. The largest just fits 128 bits.
const SIDES: RangeInclusive<i64> = 3..=11;
const USUAL_SIDE: i64 = 5;

/// The name and the options of the plugin with these directions.
pub fn manifest(directions: Directions) -> WordedManifest {
    let name: Message = match directions {
        Directions::Four => message!("sliding-name-orthogonal"),
        Directions::Eight => message!("sliding-name"),
    };
    WordedManifest::new(&CATALOGUE, name, options())
}

fn options() -> Vec<WordedOption> {
    vec![
        WordedOption::integer(
            "width",
            message!("sliding-option-width"),
            message!("sliding-option-width-help"),
            SIDES,
            USUAL_SIDE,
        ),
        WordedOption::integer(
            "height",
            message!("sliding-option-height"),
            message!("sliding-option-height-help"),
            SIDES,
            USUAL_SIDE,
        ),
        WordedOption::choice(
            "opening",
            message!("sliding-option-opening"),
            message!("sliding-option-opening-help"),
            vec![
                ("full-turn", message!("sliding-choice-full-turn")),
                ("soldier-only", message!("sliding-choice-soldier-only")),
            ],
        ),
        WordedOption::choice(
            "trapped_neutron",
            message!("sliding-option-trapped-neutron"),
            message!("sliding-option-trapped-neutron-help"),
            vec![
                ("loses", message!("sliding-choice-loses")),
                ("skip", message!("sliding-choice-skip")),
            ],
        ),
        WordedOption::choice(
            "goal",
            message!("sliding-option-goal"),
            message!("sliding-option-goal-help"),
            vec![
                ("own-home", message!("sliding-choice-own-home")),
                ("opponent-home", message!("sliding-choice-opponent-home")),
            ],
        ),
        WordedOption::choice(
            "neutron_move",
            message!("sliding-option-neutron-move"),
            message!("sliding-option-neutron-move-help"),
            vec![
                (MoveLength::Slide.id(), message!("sliding-choice-slide")),
                (MoveLength::Step.id(), message!("sliding-choice-step")),
            ],
        ),
        WordedOption::choice(
            "soldier_move",
            message!("sliding-option-soldier-move"),
            message!("sliding-option-soldier-move-help"),
            vec![
                (MoveLength::Slide.id(), message!("sliding-choice-slide")),
                (MoveLength::Step.id(), message!("sliding-choice-step")),
                (MoveLength::AnyDistance.id(), message!("sliding-choice-any-distance")),
            ],
        ),
        WordedOption::choice(
            "soldier_ban",
            message!("sliding-option-soldier-ban"),
            message!("sliding-option-soldier-ban-help"),
            vec![
                ("none", message!("sliding-choice-none")),
                ("opponent-home", message!("sliding-choice-opponent-home")),
                ("both-homes", message!("sliding-choice-both-homes")),
            ],
        ),
    ]
}

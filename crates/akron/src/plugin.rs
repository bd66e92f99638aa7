//! The plugin: its name, its options, and the opening of a game.

use crate::config::AkronConfig;
use crate::game::open;
use crate::names::CATALOGUE;
use std::ops::RangeInclusive;
use tablas_game_text::{Voice, WordedManifest, WordedOption};
use tablas_plugin::{GameRules, Manifest, ManifestWords, OptionValue, Options, Plugin, Wording, export_plugin};
use tablas_text::message;

/// A level of the largest board just fits 256 bits.
const SIZES: RangeInclusive<i64> = 3..=16;
const USUAL_SIZE: i64 = 8;
const SUPPLIES: RangeInclusive<i64> = 1..=1000;

pub(crate) struct Akron;

impl Plugin for Akron {
    fn manifest() -> Manifest {
        worded_manifest().manifest("akron", env!("CARGO_PKG_VERSION"))
    }

    fn manifest_words(language: &str) -> ManifestWords {
        worded_manifest().words(language)
    }

    fn derived_defaults(options: &Options) -> Options {
        let mut defaults = Options::default();
        if let Ok(size) = options.integer("size") {
            defaults
                .0
                .insert("balls".to_owned(), OptionValue::Integer(usual_supply(size)));
        }
        defaults
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        Self::open_in(options, &Wording::default())
    }

    fn open_in(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        let voice = Voice::new(&CATALOGUE, wording);
        let config = AkronConfig::new(options).map_err(|missing| voice.say(&missing))?;
        Ok(open(config, voice))
    }
}

export_plugin!(Akron, tablas_akron_entry);

/// Each player has a ball for every other hole.
fn usual_supply(size: i64) -> i64 {
    size * size / 2
}

fn worded_manifest() -> WordedManifest {
    let options: Vec<WordedOption> = vec![
        WordedOption::integer(
            "size",
            message!("akron-option-size"),
            message!("akron-option-size-help"),
            SIZES,
            USUAL_SIZE,
        ),
        WordedOption::integer(
            "balls",
            message!("akron-option-balls"),
            message!("akron-option-balls-help"),
            SUPPLIES,
            usual_supply(USUAL_SIZE),
        ),
        WordedOption::choice(
            "win",
            message!("akron-option-win"),
            message!("akron-option-win-help"),
            vec![
                ("at-once", message!("akron-choice-at-once")),
                ("after-reply", message!("akron-choice-after-reply")),
            ],
        ),
        WordedOption::flag(
            "cuts",
            message!("akron-option-cuts"),
            message!("akron-option-cuts-help"),
            true,
        ),
        WordedOption::flag(
            "swap",
            message!("akron-option-swap"),
            message!("akron-option-swap-help"),
            false,
        ),
    ];
    WordedManifest::new(&CATALOGUE, message!("akron-name"), options)
}

//! The plugin: its name, its options, and the opening of a game.

use crate::authoring::AkronAuthoring;
use crate::config::AkronConfig;
use crate::game::open;
use crate::names::CATALOGUE;
use crate::supply::{MOST_BALLS, UNLIMITED};
use std::ops::RangeInclusive;
use tablas_game_text::{Voice, WordedManifest, WordedOption};
use tablas_plugin::{
    Authoring, GameRules, Manifest, ManifestWords, OptionValue, Options, Plugin, Wording, export_plugin,
};
use tablas_text::message;

/// A level of the largest board just fits 256 bits.
const SIZES: RangeInclusive<i64> = 3..=16;
const USUAL_SIZE: i64 = 8;
const LEVELS: RangeInclusive<i64> = 1..=*SIZES.end();
const SUPPLIES: RangeInclusive<i64> = UNLIMITED as i64..=MOST_BALLS as i64;
const USUAL_SUPPLY: i64 = usual_supply(USUAL_SIZE, USUAL_SIZE);

pub(crate) struct Akron;

impl Plugin for Akron {
    const CHAINS_DEFAULTS: bool = true;

    fn manifest() -> Manifest {
        worded_manifest().manifest("akron", env!("CARGO_PKG_VERSION"))
    }

    fn manifest_words(language: &str) -> ManifestWords {
        worded_manifest().words(language)
    }

    /// These follow one another: `size` gives `width` and `height`, they give `balls`, and that gives each player's.
    fn derived_defaults(options: &Options) -> Options {
        let mut defaults = Options::default();
        let mut derive = |name: &str, value: i64| {
            defaults.0.insert(name.to_owned(), OptionValue::Integer(value));
        };
        if let Ok(size) = options.integer("size") {
            derive("width", size);
            derive("height", size);
        }
        if let Ok(width) = options.integer("width")
            && let Ok(height) = options.integer("height")
        {
            derive("balls", usual_supply(width, height));
            derive("levels", width.min(height));
        }
        if let Ok(balls) = options.integer("balls") {
            derive("white_balls", balls);
            derive("black_balls", balls);
        }
        defaults
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        Self::open_in(options, &Wording::default())
    }

    fn open_in(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        let voice = Voice::new(&CATALOGUE, wording);
        let config = AkronConfig::new(options).map_err(|error| voice.say(&error))?;
        Ok(open(config, voice))
    }

    fn authoring() -> Option<&'static dyn Authoring> {
        Some(&AkronAuthoring)
    }
}

export_plugin!(Akron, tablas_akron_entry);

/// Each player has a ball for every other hole.
const fn usual_supply(width: i64, height: i64) -> i64 {
    width * height / 2
}

/// A new option goes last, so that the host still finds the tables that were built without it.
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
            USUAL_SUPPLY,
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
        WordedOption::integer(
            "width",
            message!("akron-option-width"),
            message!("akron-option-width-help"),
            SIZES,
            USUAL_SIZE,
        ),
        WordedOption::integer(
            "height",
            message!("akron-option-height"),
            message!("akron-option-height-help"),
            SIZES,
            USUAL_SIZE,
        ),
        WordedOption::integer(
            "levels",
            message!("akron-option-levels"),
            message!("akron-option-levels-help"),
            LEVELS,
            USUAL_SIZE,
        ),
        WordedOption::integer(
            "white_balls",
            message!("akron-option-white-balls"),
            message!("akron-option-white-balls-help"),
            SUPPLIES,
            USUAL_SUPPLY,
        ),
        WordedOption::integer(
            "black_balls",
            message!("akron-option-black-balls"),
            message!("akron-option-black-balls-help"),
            SUPPLIES,
            USUAL_SUPPLY,
        ),
    ];
    WordedManifest::new(&CATALOGUE, message!("akron-name"), options)
}

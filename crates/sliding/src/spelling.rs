//! A game of Neutron as the options of the plugin `grid`, which plays it exactly the same.

use crate::config::{Ban, Directions, MoveLength, SlidingConfig};
use crate::names::NEUTRON_ID;
use crate::position::SOLDIER_DUE;
use crate::position_text::LETTERS;
use std::collections::BTreeMap;
use tablas_plugin::{Authoring, OptionValue, Options, Player, Setup, SpelledOut};

const SOLDIER: &str = "soldier";

/// The keys and values of one table.
type Keys = Vec<(&'static str, OptionValue)>;

/// Spells out the games of the plugin with these directions.
pub struct Speller(pub Directions);

impl Authoring for Speller {
    fn spell_out(&self, options: &Options, start: &Setup) -> Option<SpelledOut> {
        let config: SlidingConfig = SlidingConfig::new(self.0, options).ok()?;
        let parts: Keys = vec![
            ("board", board(&config, start)),
            ("pieces", pieces(&config)),
            ("turn", turn(&config)),
            ("endings", endings(&config)),
        ];
        let options: BTreeMap<String, OptionValue> =
            parts.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();

        let mut spelled = SpelledOut::new("grid", Options(options));
        for player in Player::BOTH {
            spelled
                .kinds
                .insert(player.id().to_owned(), format!("{}-{SOLDIER}", player.id()));
        }
        Some(spelled)
    }
}

fn words(words: &[&str]) -> OptionValue {
    OptionValue::list(words.iter().copied().map(OptionValue::text))
}

fn board(config: &SlidingConfig, start: &Setup) -> OptionValue {
    let symbol = |piece: &Option<u8>| piece.map_or(".", |kind| &LETTERS[kind.into()..=kind.into()]);
    let mut picture = String::new();
    for rank in start.pieces.chunks(config.width as usize).rev() {
        picture += &rank.iter().map(symbol).collect::<Vec<&str>>().join(" ");
        picture.push('\n');
    }

    let mut keys: Keys = vec![("start", OptionValue::text(picture))];
    if start.mover == Player::Black {
        keys.push(("first", OptionValue::text(start.mover.id())));
    }
    if start.phase == SOLDIER_DUE {
        keys.push(("opening_step", OptionValue::Integer(2)));
    }
    OptionValue::table(keys)
}

fn pieces(config: &SlidingConfig) -> OptionValue {
    let soldiers_way = |areas: Keys| way(config, config.soldier_reach, areas);
    let soldiers_ways: Vec<OptionValue> = match config.ban {
        Ban::None => vec![soldiers_way(Vec::new())],
        Ban::OpponentHome => vec![soldiers_way(vec![("not_to", words(&["opponent-home"]))])],
        // A soldier that has not left its home rank may still move along it.
        Ban::BothHomes => vec![
            soldiers_way(vec![("not_to", words(&["own-home", "opponent-home"]))]),
            soldiers_way(vec![("from", words(&["own-home"])), ("to", words(&["own-home"]))]),
        ],
    };
    let soldier = OptionValue::table([
        ("white", OptionValue::text("w")),
        ("black", OptionValue::text("b")),
        ("moves", OptionValue::list(soldiers_ways)),
    ]);
    let neutron = OptionValue::table([
        ("shared", OptionValue::text("n")),
        (
            "moves",
            OptionValue::list([way(config, config.neutron_reach, Vec::new())]),
        ),
    ]);
    OptionValue::table([(SOLDIER, soldier), (NEUTRON_ID, neutron)])
}

fn way(config: &SlidingConfig, length: MoveLength, mut keys: Keys) -> OptionValue {
    let distance: OptionValue = match length {
        MoveLength::Slide => OptionValue::text("farthest"),
        MoveLength::Step => OptionValue::Integer(1),
        MoveLength::AnyDistance => OptionValue::text("any"),
    };
    keys.push(("distance", distance));
    if config.directions == Directions::Four {
        keys.push(("directions", words(&["straight"])));
    }
    OptionValue::table(keys)
}

fn turn(config: &SlidingConfig) -> OptionValue {
    let if_trapped: (&str, OptionValue) = if config.skips_trapped {
        ("if_stuck", OptionValue::text("skip"))
    } else {
        ("reason", OptionValue::text("neutron-trapped"))
    };
    OptionValue::list([
        OptionValue::table([("move", words(&[NEUTRON_ID])), if_trapped]),
        OptionValue::table([
            ("move", words(&[SOLDIER])),
            ("reason", OptionValue::text("soldiers-blocked")),
        ]),
    ])
}

fn endings(config: &SlidingConfig) -> OptionValue {
    let goal: &str = if config.own_home_wins {
        "own-home"
    } else {
        "opponent-home"
    };
    let home = OptionValue::table([("piece", words(&[NEUTRON_ID])), ("on", words(&[goal]))]);
    OptionValue::table([("neutron-home", home)])
}

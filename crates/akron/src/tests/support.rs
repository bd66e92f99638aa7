//! Games and positions from text.

use crate::plugin::Akron;
use tablas_plugin::{GameRules, OptionValue, Options, Plugin, Wording};

/// Every option, given some as in `size=4 swap=true`. The others get their defaults as they do at the plugin table.
pub(super) fn options(settings: &str) -> Options {
    let mut set = Options::default();
    for setting in settings.split_whitespace() {
        let (name, text) = setting.split_once('=').unwrap();
        set.0.insert(name.to_owned(), value(text));
    }

    let specs = Akron::manifest().options;
    let mut all = Options(specs.into_iter().map(|spec| (spec.name, spec.default)).collect());
    all.0.extend(set.0.clone());
    for _ in 0..all.0.len() {
        let before: Options = all.clone();
        all.0.extend(Akron::derived_defaults(&before).0);
        all.0.extend(set.0.clone());
        if all == before {
            break;
        }
    }
    all
}

fn value(text: &str) -> OptionValue {
    if let Ok(number) = text.parse() {
        OptionValue::Integer(number)
    } else if let Ok(flag) = text.parse() {
        OptionValue::Flag(flag)
    } else {
        OptionValue::Text(text.to_owned())
    }
}

pub(super) fn open_in(settings: &str, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
    Akron::open_in(&options(settings), wording)
}

pub(super) fn open(settings: &str) -> Box<dyn GameRules> {
    open_in(settings, &Wording::default()).unwrap()
}

pub(super) fn state(game: &dyn GameRules, position: &str) -> Vec<u64> {
    game.validate(&game.read_position(position).unwrap()).unwrap()
}

/// The position after a turn, or why there is no such turn.
pub(super) fn after(settings: &str, position: &str, turn: &str) -> String {
    let game: Box<dyn GameRules> = open(settings);
    let mut state: Vec<u64> = state(&*game, position);
    match game.read_turn(&state, turn) {
        Ok(steps) => {
            game.play(&mut state, steps[0]);
            game.write_position(&game.setup(&state))
        }
        Err(refusal) => refusal,
    }
}

/// All that is wrong with a position.
pub(super) fn faults(settings: &str, position: &str) -> Vec<String> {
    let game: Box<dyn GameRules> = open(settings);
    match game.read_position(position) {
        Ok(setup) => {
            let faults = game.validate(&setup).err().unwrap_or_default();
            faults.into_iter().map(|fault| fault.message).collect()
        }
        Err(refusal) => vec![refusal],
    }
}

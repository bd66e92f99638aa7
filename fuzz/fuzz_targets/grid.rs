//! Any text, as the picture, an area, a shape and a name of a grid game, gives problems or a game that can be played
//! and painted.
#![no_main]

use tablas_files::Source;
use tablas_fuzz::CATALOG;
use tablas_rules::{Amendment, OptionPath, OptionValue, Options, Site};
use tablas_text::Language;

const GAME: &str = "
    plugin = 'grid'
    rules.board.start = 'bb/2/ww'
    rules.areas.goal = 'a2'
    rules.pieces.man = { white = 'w', black = 'b', moves = { onto = ['empty', 'enemy'] } }
    rules.turn = { move = 'man' }
    rules.endings.block = { shape = 'o/o', on = ['goal', 'top'] }";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let resolve = |text: &str| CATALOG.resolve_text("v", &Source::new("v.toml", text));
    let set = |keys: &[&str]| Amendment::Set {
        path: OptionPath::of(keys.iter().copied()),
        value: OptionValue::text(text),
    };
    let rename = Amendment::Rename {
        path: OptionPath::of(["pieces", "man"]),
        name: text.to_owned(),
    };
    let stroke = Amendment::Paint {
        brush: text.to_owned(),
        site: Site(1),
        erases: false,
    };

    for amendment in [
        set(&["board", "start"]),
        set(&["areas", "goal"]),
        set(&["endings", "block", "shape"]),
        rename,
        stroke,
    ] {
        let mut rules = resolve(GAME).rules().unwrap().clone();
        let help = rules.plugin().authoring().clone();
        let amended: Options = help.amend(rules.in_force(), &amendment).unwrap();
        let resized: Options = help.amend(&amended, &Amendment::Resize { size: [3, 4] }).unwrap();
        help.outline(&resized, Language::ENGLISH).unwrap();

        match resolve(&rules.edit(GAME, &amended).unwrap()).into_result() {
            Ok(variant) => assert!(!variant.game().turns(variant.start()).unwrap().is_empty()),
            Err(problems) => assert!(!problems.to_string().contains("panicked")),
        }
    }
});

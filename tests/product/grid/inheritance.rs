//! Options that have parts, under `extends`, in exports, and from the command line.

use super::{game, resolve};
use crate::support::*;
use tablas_catalog::Variant;
use tablas_rules::OptionPath;

/// The value at a dotted path, whose numbers count from 1.
fn value(variant: &Variant, dotted: &str) -> Option<String> {
    let path = dotted
        .split('.')
        .fold(OptionPath::default(), |path, part| match part.parse::<usize>() {
            Ok(number) => path.index(number - 1),
            Err(_) => path.key(part),
        });
    variant.game().options().at(&path).map(ToString::to_string)
}

#[test]
fn tables_merge_and_anything_else_is_replaced() {
    let child = game("extends = 'amazons'\nrules.pieces.amazon.moves.directions = 'straight'");
    assert_eq!(
        value(&child, "pieces.amazon.moves").unwrap(),
        "[{directions = [straight], distance = any}]"
    );
    assert_eq!(value(&child, "pieces.amazon.white").unwrap(), "w");

    let child = game("extends = 'breakthrough'\nrules.pieces.pawn.moves.distance = 1");
    assert_eq!(value(&child, "pieces.pawn.moves").unwrap(), "[{distance = 1}]");
}

#[test]
fn false_takes_out_what_is_inherited_and_size_replaces_start() {
    let child = game(
        "extends = 'amazons'
         rules.pieces = { arrow = false, amazon.moves.distance = false }
         rules.turn.move = 'amazon'
         rules.endings.home.on = 'opponent-home'",
    );
    assert_eq!(
        value(&child, "pieces").unwrap(),
        "{amazon = {black = b, moves = [{}], white = w}}"
    );

    let child = game("extends = 'four-in-a-row'\nrules.board.start = '3/3/w1b'");
    assert_eq!(value(&child, "board.size"), None);
    assert_eq!(child.start_position(), "3/3/w1b w");

    let slip = resolve("extends = 'four-in-a-row'\nrules.endings.in-a-rwo = false");
    assert_has(&slip.warnings()[0].to_string(), &["did you mean `in-a-row`"]);
}

#[test]
fn a_mistake_that_a_child_makes_of_its_parent_is_shown_in_the_parent() {
    let problems = resolve("extends = 'amazons'\nrules.pieces.arrow = false")
        .into_result()
        .unwrap_err();
    assert_has(
        &problems.to_string(),
        &["no piece `arrow`", "amazons.toml:", "inherits this from `amazons`"],
    );
}

#[test]
fn every_shipped_game_survives_its_export() {
    for (item, resolved) in SHIPPED.items() {
        let original = resolved.variant().unwrap();
        let exported = game(&original.export());
        assert!(exported.plays_like(original), "{}", item.id());
        assert_eq!(exported.look(), original.look(), "{}", item.id());
    }
}

#[test]
fn a_key_within_an_option_can_be_set_and_swept() {
    let wrapped = variant("four-in-a-row board.wrap=sides board.size=[5,4] turn.1.if_stuck=win");
    assert_eq!(value(&wrapped, "board").unwrap(), "{size = [5, 4], wrap = sides}");
    assert_eq!(
        value(&wrapped, "turn.1").unwrap(),
        "{if_stuck = win, place = [disc], reason = board-full}"
    );

    let home = Home::new();
    let lab = home.json(&[
        "lab",
        "four-in-a-row",
        "--games",
        "4",
        "--level",
        "0",
        "--sweep",
        "endings.in-a-row.line=3..4",
    ]);
    assert_has(
        &lab.to_string(),
        &["endings.in-a-row.line=3", "endings.in-a-row.line=4"],
    );

    home.json(&[
        "new",
        "five",
        "--from",
        "four-in-a-row",
        "--set",
        "endings.in-a-row.line=5",
    ]);
    assert_eq!(
        value(&home.catalog().get("five").unwrap(), "endings.in-a-row.line").unwrap(),
        "5"
    );
}

#[test]
fn a_users_file_keeps_an_id_that_has_since_been_shipped() {
    let home = Home::in_memory();
    home.write("variants/reversi.toml", "extends = 'neutron-7x7'");
    home.write("elsewhere/draughts.toml", "extends = 'akron'");
    let child = home.write("elsewhere/child.toml", "extends = 'draughts'");
    let catalog = home.catalog();
    assert!(catalog.get("reversi").unwrap().plays_like(&variant("neutron-7x7")));
    assert!(
        catalog
            .open(child.to_str().unwrap(), &[], None)
            .unwrap()
            .plays_like(&variant("akron"))
    );
}

#[test]
fn a_set_of_puzzles_carries_whole_rules() {
    let home = Home::new();
    for seed in ["1", "2"] {
        let find = format!("puzzles neutron-hexagonal --turns 2 --count 2 --threads 1 --seed {seed} -o set.toml");
        home.json(&words(&find));
    }
    let text = home.read("set.toml");
    assert_has(&text, &["[[variant.rules.turn]]"]);
    assert_eq!(text.matches("[[puzzle]]").count(), 4);
    assert_eq!(home.json(&words("check set.toml"))[0]["ok"], true);
    assert_eq!(
        home.json(&words("render set.toml -o set.pdf"))["not_proven"],
        serde_json::json!([])
    );
}

#[test]
fn a_sweep_takes_lists_and_a_key_may_begin_as_in_a_file() {
    let lab = Home::new().json(&words(
        "lab four-in-a-row --games 2 --level 0 --set rules.endings.in-a-row.line=3 --sweep board.size=[3,3],[4,3]",
    ));
    assert_has(&lab.to_string(), &["board.size=[3,3]", "board.size=[4,3]"]);
}

#[test]
fn a_slip_in_an_inherited_name_is_a_warning_and_a_new_name_is_none() {
    let warnings = |name: &str| {
        let resolved = resolve(&format!("extends = 'four-in-a-row'\nrules.endings.{name}.line = 5"));
        Vec::from_iter(resolved.warnings().iter().map(ToString::to_string))
    };
    for slip in ["in-a-rwo", "in_a_row", "In-a-row", "in-arow"] {
        assert_has(&warnings(slip)[0], &["did you mean `in-a-row`", "game.toml:2:15"]);
    }
    for meant in ["in-a-row", "in-a-row-2", "in-a-row2", "five-in-a-row", "in-a-line"] {
        assert_eq!(warnings(meant), [""; 0], "{meant}");
    }
}

#[test]
fn a_key_that_excludes_an_inherited_one_is_told_how_to_drop_it() {
    let knight = "extends = 'amazons'\nrules.pieces.amazon.moves.leap = [2, 1]";
    let resolved = resolve(knight);
    assert!(resolved.variant().is_none());
    assert_has(&resolved.warnings()[0].to_string(), &["write `distance = false`"]);

    let mended = resolve(&format!("{knight}\nrules.pieces.amazon.moves.distance = false"));
    assert!(mended.variant().is_some());
    assert_eq!(mended.warnings(), []);
}

#[test]
fn a_number_names_only_an_entry_that_is_there() {
    let set = [("turn.2.if_stuck".to_owned(), "skip".to_owned())];
    let problems = SHIPPED.open("four-in-a-row", &set, None).unwrap_err();
    assert_has(&problems.to_string(), &["there is no entry `2` to change"]);
}

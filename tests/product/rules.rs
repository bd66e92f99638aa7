//! The three games, through their loaded libraries. Reference cases come from independent implementations.

use crate::support::*;
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{State, conformance};
use tablas_record::{Notation, Record};
use tablas_rules::{Glance, LinkKind, Player, PlayoutStyle};

fn start_of(variant: &Arc<Variant>, case: &Value) -> Record {
    let position = case["position"].as_str().unwrap();
    let state = variant.game().read_state(position).unwrap();
    Record::new(variant.clone(), state).unwrap()
}

fn outcome(record: &Record) -> Value {
    match record.here().outcome() {
        Some(end) => json!({ "winner": end.winner().map(Player::id), "reason": end.reason_id() }),
        None => Value::Null,
    }
}

#[test]
fn reference_moves() {
    for (variant, case) in reference("moves") {
        let game = variant.game();
        let record = start_of(&variant, &case);
        let turns = game.turns(record.state()).unwrap();
        let mut expected = strings(&case["turns"]);
        expected.sort();

        assert_eq!(names(game, record.state(), &turns), expected, "{case}");
        assert_eq!(outcome(&record), case["outcome"], "{case}");
        assert_eq!(game.write_state(record.state()).unwrap(), case["position"]);
        conformance::check_position(game, record.state(), 0).unwrap();
    }
}

#[test]
fn reference_games() {
    for (variant, case) in reference("games") {
        let mut record = start_of(&variant, &case);
        record.play_list(&strings(&case["play"]).join(" ")).unwrap();
        assert_eq!(variant.game().write_state(record.state()).unwrap(), case["final"]);
        assert_eq!(outcome(&record), case["outcome"], "{case}");
    }
}

#[test]
fn reference_perft() {
    for (variant, case) in reference("perft") {
        let depth = case["counts"].as_array().unwrap().len();
        let by_turn = tablas_engine::perft(variant.game(), start_of(&variant, &case).state(), depth, 2).unwrap();
        let counts: Vec<u64> = (0..depth)
            .map(|index| by_turn.iter().map(|branch| branch.counts[index]).sum())
            .collect();
        assert_eq!(json!(counts), case["counts"], "{case}");
    }
}

#[test]
fn every_shipped_variant_conforms() {
    for (item, resolved) in SHIPPED.items() {
        let variant = resolved.result().as_ref().unwrap();
        let coverage = conformance::check_game(variant.game(), variant.start(), 7);
        let coverage = coverage.unwrap_or_else(|why| panic!("{}: {why}", item.id()));
        assert!(coverage.positions() > 3);
    }
}

#[test]
fn every_option_conforms() {
    for plugin in SHIPPED.plugins().loaded() {
        let coverage = conformance::check_plugin(plugin, 1, &|_, _| {}).unwrap_or_else(|why| panic!("{why}"));
        assert_eq!(coverage.endings_not_reached(), [""; 0], "{}", plugin.manifest().id);
    }
    for description in [
        "akron size=11 balls=1000",
        "akron size=12 swap=true",
        "akron size=5 balls=1000",
        "akron width=3 height=12 levels=2 white_balls=0",
        "neutron width=11 height=11",
    ] {
        let variant = variant(description);
        conformance::check_game(variant.game(), variant.start(), 2).unwrap();
    }
}

/// A variant of this plugin, with one of the given values for each option.
fn random_variant(plugin: &str, options: &[(&str, &[&str])], rng: &mut Rng) -> String {
    let mut description = plugin.to_owned();
    for (name, values) in options {
        description += &format!(" {name}={}", rng.choice(*values).unwrap());
    }
    description
}

/// A variant's description, and a position in it.
fn crowded_akron(rng: &mut Rng) -> (String, State) {
    let options: [(&str, &[&str]); 4] = [
        ("size", &["3", "4"]),
        ("balls", &["3", "5", "8", "20"]),
        ("win", &["at-once", "after-reply"]),
        ("cuts", &["true", "false"]),
    ];
    let description = random_variant("akron", &options, rng);
    let situation = random_position(&variant(&description), 24, rng);
    (description, situation.state().clone())
}

fn crowded_neutron(rng: &mut Rng) -> (String, State) {
    const NEUTRON: u8 = 2;
    // Half the squares are empty, and the rest have a soldier of either side or a blocker.
    const FILLINGS: [Option<u8>; 6] = [None, None, None, Some(0), Some(1), Some(3)];

    let options: [(&str, &[&str]); 7] = [
        ("width", &["4"]),
        ("height", &["4"]),
        ("trapped_neutron", &["loses", "skip"]),
        ("goal", &["own-home", "opponent-home"]),
        ("neutron_move", &["slide", "step"]),
        ("soldier_move", &["slide", "step", "any-distance"]),
        ("soldier_ban", &["none", "opponent-home", "both-homes"]),
    ];
    let plugin = rng.choice(["neutron", "neutron-orthogonal"]).unwrap();
    let description = random_variant(plugin, &options, rng);
    let variant = variant(&description);

    let mut setup = variant.game().setup(variant.start()).unwrap();
    for piece in &mut setup.pieces {
        *piece = rng.choice(FILLINGS).unwrap();
    }
    let between_the_home_ranks = rng.usize(4..12);
    setup.pieces[between_the_home_ranks] = Some(NEUTRON);
    let is_half_played = rng.u8(..8) == 0;
    setup.phase = u8::from(is_half_played);
    (description, variant.game().validate(&setup).unwrap())
}

/// Crowded boards reach the rare endings, where the plugins' short cuts could go wrong.
#[test]
fn the_glance_is_exact_on_crowded_boards() {
    let mut rng = Rng::with_seed(3);
    let mut decided = 0;
    for _ in 0..2_000 {
        for crowded in [crowded_akron, crowded_neutron, crowded_neutron] {
            let (description, state) = crowded(&mut rng);
            let variant = variant(&description);
            let game = variant.game();
            let Some(mover) = game.status(&state).unwrap().mover() else {
                continue;
            };

            let plain = game.glance_plainly(&state, mover, &mut Default::default()).unwrap();
            let position = game.write_state(&state).unwrap();
            assert_eq!(game.glance(&state).unwrap(), Some(plain), "{description}: {position}");
            if plain != Glance::Open {
                decided += 1;
            }
        }
    }
    assert!(decided > 1_000);
}

#[test]
fn akron_playouts_are_uniform() {
    let record = record("akron size=4", "4/wbb1/bwb1/wb2|3/3/w2 b", "");
    let game = record.variant().game();
    let turns = game.turns(record.state()).unwrap();
    let mut counts: HashMap<State, usize> = HashMap::new();
    for seed in 0..turns.len() as u64 * 600 {
        let mut state = record.state().clone();
        game.play_out(&mut state, PlayoutStyle::Uniform, seed, 1).unwrap();
        *counts.entry(state).or_default() += 1;
    }
    for turn in &turns {
        let expected = 600 * turns.iter().filter(|other| other.after == turn.after).count();
        assert!(
            counts[&turn.after].abs_diff(expected) < expected / 6,
            "{} of {expected}",
            counts[&turn.after]
        );
    }
}

#[test]
fn turns_are_read_as_people_write_them() {
    for text in [
        "c4,a1-a4",
        "c3-c4,a1-a4",
        "C4, A1-A4",
        "c4a1a4",
        "1. C3-C4, A1-A4",
        "c4 a1 a4",
        "1.c4,a1–a4;",
    ] {
        assert_eq!(record("neutron", "", text).here().name(), "c4,a1-a4", "{text}");
    }
    let own = record("akron-9x9", "", "c4 d4 c5 d5 b4 a1 b4-c4@1").state().clone();
    for text in [
        "1e7 1g7 1e9 1g9 1c7 1a1 1c7-2f8",
        "1. C4@0, d4,\n2. c5 D5 3. b4 a1 4. b4 - c4@1",
    ] {
        assert_eq!(*record("akron-9x9", "", text).state(), own, "{text}");
    }
}

#[test]
fn an_illegal_turn_says_why() {
    let stack = "4/wbb1/bwbw/wbbw|3/b2/bw1 b";
    for (description, position, turn, why) in [
        ("neutron", "", "c4", "a soldier's move must follow"),
        ("neutron", "", "c4,a1-a3", "slides as far as it can, here to a4"),
        ("neutron", "", "c4,a5-a2", "the soldier on a5 is Black's"),
        ("neutron", "", "a1-a4", "the neutron on c3 moves first"),
        ("neutron", "", "c2,c1-c4", "the way is blocked on c2"),
        ("neutron", "", "f9,a1-a4", "f9 is off the board"),
        ("neutron-1978", "", "c4,a1-a4", "only a soldier moves"),
        ("neutron-orthogonal", "", "d4,a1-a4", "along a rank or a file"),
        ("bobail", "bbbbb/5/2n2/5/wwwww w", "e3,a1-a4", "one square"),
        ("neutron", "bbbbb/5/2n2/5/ww1ww w", "c1,a1-a4", "ends the game"),
        (
            "neutron soldier_ban=opponent-home",
            "1bbbb/5/2n2/5/wwwww w",
            "c4,a1-a5",
            "opponent's home rank",
        ),
        ("akron size=4", stack, "b1-d3", "two balls rest on b1"),
        (
            "akron size=4",
            stack,
            "c3-b2@1",
            "rests on a ball that would move or drop",
        ),
        ("akron size=4", stack, "c3-d4", "touches no ball that stays behind"),
        ("akron size=4", stack, "c1@1", "only a ball that moves can climb"),
        ("akron size=4", stack, "swap", "no swap rule"),
        ("akron size=3 balls=1", "3/3/bw1 b", "c3", "the game is over"),
        ("akron size=3 balls=2", "3/w2/bb1 b", "c3", "no balls left"),
    ] {
        let record = record(description, position, "");
        let refusal = record.variant().game().read_turn(record.state(), turn).unwrap_err();
        assert_has(&refusal.to_string(), &[why]);
    }
}

#[test]
fn a_bad_position_names_every_fault() {
    for (description, position, faults) in [
        ("neutron", "bbbbb/5/5/5/wwwww w", &["no neutron"][..]),
        ("neutron", "bbbbb/n4/2n2/5/wwwww w", &["2 neutrons (c3, a4)"]),
        ("neutron", "bbbbb/5/2n3/5/wwwww w", &["rank 3 is 6 wide"]),
        ("neutron", "bbbbb/5/2q2/5/wwwww w", &["rank 3 has `q`"]),
        ("neutron", "bbbbb/5/2n2/5/wwwww", &["side to move is missing"]),
        (
            "akron size=3 balls=2",
            "3/bb1/b2|2/w1 w",
            &["a1@1 floats; it needs a ball on b1", "Black has 3 balls"],
        ),
        ("akron size=3", "3/3/3|3/3 w", &["on level 1, rank 2 is 3 wide"]),
    ] {
        let refusal = variant(description).game().read_state(position).unwrap_err();
        assert_has(&refusal.to_string(), faults);
    }
}

#[test]
fn the_overlay_shows_a_cut_and_the_winning_path() {
    let record = record("akron size=3 balls=9", "wbw/wwb/bbb|b1/b1 w", "");
    let game = record.variant().game();
    let board = game.board();
    let links = game.overlay(&game.setup(record.state()).unwrap(), None).unwrap().links;
    let of = |kind| {
        links
            .iter()
            .filter(|link| link.kind == kind)
            .map(|link| [board.name(link.from), board.name(link.to)])
            .collect::<Vec<_>>()
    };
    assert_eq!(of(LinkKind::Cut), [["a2", "b2"]]);
    assert_eq!(
        of(LinkKind::Winning),
        [["a1", "a1@1"], ["b3", "a2@1"], ["a1@1", "a2@1"]]
    );
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_read_or_refused_without_blaming_the_plugin(text in "[a-dwbnxs0-9/|@, (){}.é-]{0,30}", id in "neutron|akron") {
        let mut record = record(&id, "", "");
        let game = record.variant().game().clone();
        prop_assert!(!matches!(game.read_state(&text), Err(tablas_loader::Refusal::Plugin(_))));
        let refusal = record.play_list(&text).err();
        prop_assert!(refusal.is_none_or(|refusal| text.get(refusal.span()).is_some() && !refusal.to_string().contains("plugin")));
    }

    #[test]
    fn any_setup_reads_back_as_it_was_written(pieces in prop::collection::vec(prop::option::of(0u8..2), 30)) {
        let akron = variant("akron size=4");
        let game = akron.game();
        let setup = tablas_rules::Setup::new(pieces, Player::White);
        prop_assert_eq!(game.read_setup(&game.write_setup(&setup).unwrap()).unwrap(), setup.clone());
        prop_assert!(game.overlay(&setup, None).is_ok());
    }
}

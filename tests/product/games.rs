//! Records: side lines, draws, limits, and saved games.

use crate::support::*;
use fastrand::Rng;
use tablas_files::Source;
use tablas_record::{Record, read_game, write_game};

/// Four turns that come back to the same position.
pub const ROUND_TRIP: &str = "a3,a1-a2 e3,e5-e4 a3,a2-a1 e3,e4-e5 ";

fn circling(description: &str) -> Record {
    record(&format!("{description} soldier_move=step"), "bbbbb/5/4n/5/wwwww w", "")
}

#[test]
fn the_third_occurrence_draws_and_going_back_undoes_it() {
    let mut record = circling("neutron");
    record.play_list(ROUND_TRIP).unwrap();
    assert_eq!(record.here().outcome(), None);
    let once = record.cursor();
    record.play_list(ROUND_TRIP).unwrap();
    assert_eq!(record.here().outcome().unwrap().reason_id(), "repetition");
    assert_has(
        &record.play_list("a3,a1-a2").unwrap_err().to_string(),
        &["the game is over"],
    );
    record.go_to(Record::START);
    record.play_list("a3,b1-b2 e3,e5-e4 a3,b2-b1 e3,e4-e5").unwrap();
    assert_eq!(
        (record.state(), record.here().outcome()),
        (&record.node(once).turn().after, None)
    );
}

#[test]
fn a_variant_sets_the_draws() {
    let home = Home::new();
    let outcome = |draws: &str, turns: usize| {
        home.write(
            "v.toml",
            format!("extends = 'neutron'\nrules.soldier_move = 'step'\n[draws]\n{draws}"),
        );
        home.json(&[
            "moves",
            "v.toml",
            "--position",
            "bbbbb/5/4n/5/wwwww w",
            "--play",
            &ROUND_TRIP.repeat(turns / 4),
        ])["outcome"]["reason"]
            .clone()
    };
    assert_eq!(outcome("repetitions = 2", 4), "repetition");
    assert_eq!(outcome("repetitions = 0", 40), serde_json::Value::Null);
    assert_eq!(outcome("turn_limit = 4", 4), "turn-limit");
}

#[test]
fn a_bad_turn_is_named_and_those_before_it_stay() {
    let mut record = record("akron", "", "");
    let text = "1. c4 d4 2. c4 e5";
    let error = record.play_list(text).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), error.span()),
        ("turn 2, `c4`, cannot be played: c4 is not empty", 12..14)
    );
    assert_eq!(record.write_list(), "1. c4 d4");
}

#[test]
fn side_lines_are_promoted_and_cut() {
    let mut record = record(
        "akron",
        "",
        "1. c4 {a \\} b} d4 (1... d5 2. e5 (2. e6)) 2. e4 white-resigns",
    );
    assert_eq!(
        record.here().outcome().unwrap().message(record.variant()).to_string(),
        "Black wins: White resigned"
    );
    record.go_to(Record::START);
    record.play_list("c4 d5 e6").unwrap();
    record.promote().unwrap();
    assert_eq!(
        record.write_list(),
        "1. c4 {a \\} b} d5 (1... d4 2. e4 white-resigns)\n2. e6 (2. e5)"
    );
    record.cut();
    assert_eq!(
        record.write_list(),
        "1. c4 {a \\} b} d5 (1... d4 2. e4 white-resigns)\n2. e5"
    );
}

#[test]
fn any_game_reads_back_as_it_was_saved() {
    let mut rng = Rng::with_seed(5);
    for id in ["neutron-7x7", "malacfogo", "akron-tournament", "akron-crossroads"].repeat(5) {
        let (mut record, mut nodes) = (record(id, "", ""), vec![Record::START]);
        for _ in 0..40 {
            record.go_to(if rng.bool() {
                record.cursor()
            } else {
                *rng.choice(&nodes).unwrap()
            });
            *record.comment_mut() = rng
                .choice([
                    "",
                    "",
                    "Győzelem <3> & \"más\"",
                    "} \\ { (a)",
                    "'''\"\"\"\n[variant]\n\ttablas = 1\r",
                ])
                .unwrap()
                .to_owned();
            if let Some(turn) = rng.choice(record.variant().game().turns(record.state()).unwrap()) {
                record.play(turn).unwrap();
                nodes.push(record.cursor());
            }
        }
        let text = write_game(&record).unwrap();
        let (read, problems) = read_game(&SHIPPED, &Source::new("game", &text)).unwrap();
        assert_eq!(problems, []);
        assert_eq!(
            (read.variant(), read.state(), read.write_list()),
            (record.variant(), record.state(), record.write_list())
        );
    }
}

#[test]
fn a_saved_game_outlives_its_variant() {
    let home = Home::new();
    home.write("variants/wide.toml", "extends = 'neutron'\nrules.width = 7");
    let mut app = home.app();
    app.pick_variant("wide").unwrap();
    app.play.play_text("d4,g1-g4").unwrap();
    app.save_game(&home.path("game.toml")).unwrap();
    std::fs::remove_file(home.path("variants/wide.toml")).unwrap();
    assert_eq!(
        home.json(&["moves", "game.toml"])["position"],
        "bbbbbbb/3n2w/7/7/wwwwww1 b"
    );
    home.write(
        "game.toml",
        home.read("game.toml").replace("revision = 1", "revision = 2"),
    );
    assert_has(&home.refusal(&["check", "game.toml"]), &["saved under other rules"]);
    home.write(
        "game.toml",
        home.read("game.toml").replace("version = 1", "version = 2"),
    );
    assert_has(&home.refusal(&["check", "game.toml"]), &["needs a later Tablas"]);
}

#[test]
fn a_bad_turn_in_a_file_is_shown_on_its_line() {
    let home = Home::new();
    home.write(
        "game.toml",
        "tablas = 'game'\nvariant = 'akron'\nturns = '''\n1. a1 b1\n2. a1\n'''\n",
    );
    assert_has(
        &home.refusal(&["check", "game.toml"]),
        &["game.toml:5:4", "turn 2, `a1`"],
    );
    let mut app = home.app();
    assert_has(
        &app.open(&home.path("game.toml")).unwrap_err(),
        &["only the sound part"],
    );
    assert_eq!(app.play.game.record().write_list(), "1. a1 b1");
}

#[test]
fn limits_are_named() {
    let mut long = circling("neutron");
    long = Record::new(long.variant().without_draws().into(), long.state().clone()).unwrap();
    assert_has(
        &long.play_list(&ROUND_TRIP.repeat(25_001)).unwrap_err().to_string(),
        &["turn 100001", "the limit is 100000 turns"],
    );
    let deep = format!("a1{}", " (a1".repeat(201));
    assert_has(
        &record("akron", "", "").play_list(&deep).unwrap_err().to_string(),
        &["the limit is 200"],
    );
    let home = Home::new();
    home.write("huge.toml", vec![b' '; (32 << 20) + 1]);
    assert_has(&home.refusal(&["check", "huge.toml"]), &["the limit is 32 MB"]);
}

//! Records: side lines, draws, limits, and saved games.

use crate::support::*;
use fastrand::Rng;
use tablas_app::{Action, Command};
use tablas_files::Source;
use tablas_record::{Notation, Record, read_game, write_game};

/// Four turns that come back to the same position.
pub const ROUND_TRIP: &str = "a3,a1-a2 e3,e5-e4 a3,a2-a1 e3,e4-e5 ";

/// The position that they come back to, where soldiers move by steps.
const CIRCLING: &str = "bbbbb/5/4n/5/wwwww w";

fn circling(description: &str) -> Record {
    record(&format!("{description} soldier_move=step"), CIRCLING, "")
}

#[test]
fn the_third_occurrence_draws_and_going_back_undoes_it() {
    let mut record = circling("neutron");
    record.play_list(ROUND_TRIP).unwrap();
    assert_eq!(record.here().outcome(), None);
    let repeated = record.state().clone();

    record.play_list(ROUND_TRIP).unwrap();
    assert_eq!(record.here().outcome().unwrap().reason_id(), "repetition");
    let refusal = record.play_list("a3,a1-a2").unwrap_err();
    assert_has(&refusal.to_string(), &["the game is over"]);

    record.go_to(Record::START);
    record.play_list("a3,b1-b2 e3,e5-e4 a3,b2-b1 e3,e4-e5").unwrap();
    assert_eq!(*record.state(), repeated);
    assert_eq!(record.here().outcome(), None);
}

#[test]
fn a_variant_sets_the_draws() {
    let home = Home::new();
    for (draws, round_trips, reason) in [
        ("repetitions = 2", 1, Some("repetition")),
        ("repetitions = 0", 10, None),
        ("turn_limit = 4", 1, Some("turn-limit")),
    ] {
        home.write(
            "v.toml",
            format!("extends = 'neutron'\nrules.soldier_move = 'step'\n[draws]\n{draws}"),
        );
        let turns = ROUND_TRIP.repeat(round_trips);
        let end = home.json(&["moves", "v.toml", "--position", CIRCLING, "--play", &turns]);
        assert_eq!(end["outcome"]["reason"].as_str(), reason, "{draws}");
    }
}

#[test]
fn a_bad_turn_is_named_and_those_before_it_stay() {
    let mut record = record("akron", "", "");
    let error = record.play_list("1. c4 d4 2. c4 e5").unwrap_err();
    assert_eq!(error.to_string(), "turn 2, `c4`, cannot be played: c4 is not empty");
    assert_eq!(error.span(), 12..14);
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

/// A game with side lines, and with comments that could be taken for its notation or its file's.
fn random_game(id: &str, rng: &mut Rng) -> Record {
    let comments = [
        "",
        "",
        "Győzelem <3> & \"más\"",
        "} \\ { (a)",
        "'''\"\"\"\n[variant]\n\ttablas = 1\r",
    ];
    let mut game = record(id, "", "");
    let mut nodes = vec![Record::START];
    for _ in 0..40 {
        if !rng.bool() {
            game.go_to(*rng.choice(&nodes).unwrap());
        }
        *game.comment_mut() = rng.choice(comments).unwrap().to_owned();
        let turns = game.variant().game().turns(game.state()).unwrap();
        if let Some(turn) = rng.choice(turns) {
            game.play(turn).unwrap();
            nodes.push(game.cursor());
        }
    }
    game
}

#[test]
fn any_game_reads_back_as_it_was_saved() {
    let mut rng = Rng::with_seed(5);
    for id in ["neutron-7x7", "malacfogo", "akron-tournament", "akron-crossroads"].repeat(5) {
        let game = random_game(id, &mut rng);
        let text = write_game(&game).unwrap();
        let (read, problems) = read_game(&SHIPPED, &Source::new("game", &text)).unwrap();
        assert_eq!(problems, []);
        assert_eq!(read.variant(), game.variant());
        assert_eq!(read.state(), game.state());
        assert_eq!(read.write_list(), game.write_list());
    }
}

#[test]
fn a_saved_game_outlives_its_variant() {
    let home = Home::new();
    let variant_file = home.write("variants/wide.toml", "extends = 'neutron'\nrules.width = 7");
    let mut app = home.app();
    app.pick("wide");
    app.paste("d4,g1-g4");
    app.write_file(Command::Save, "game.toml");

    std::fs::remove_file(variant_file).unwrap();
    assert_eq!(
        home.json(&["moves", "game.toml"])["position"],
        "bbbbbbb/3n2w/7/7/wwwwww1 b"
    );
}

#[test]
fn a_game_saved_under_other_rules_or_by_a_later_version_is_refused() {
    let home = Home::new();
    let saved = write_game(&record("neutron width=7", "", "d4,g1-g4")).unwrap();
    for (key, why) in [
        ("revision", "saved under other rules"),
        ("version", "needs a later Tablas"),
    ] {
        home.write("game.toml", saved.replace(&format!("{key} = 1"), &format!("{key} = 2")));
        assert_has(&home.refusal(&["check", "game.toml"]), &[why]);
    }
}

#[test]
fn a_bad_turn_in_a_file_is_shown_on_its_line() {
    let home = Home::new();
    let path = home.write(
        "game.toml",
        "tablas = 'game'\nvariant = 'akron'\nturns = '''\n1. a1 b1\n2. a1\n'''\n",
    );
    assert_has(
        &home.refusal(&["check", "game.toml"]),
        &["game.toml:5:4", "turn 2, `a1`"],
    );

    let mut app = home.app();
    assert_has(
        &app.refusal(Action::Open(path)),
        &["only the sound part", "game.toml:5:4"],
    );
    assert_eq!(app.turns(), "1. a1 b1");
}

#[test]
fn the_limit_on_turns_is_named() {
    let start = circling("neutron");
    let mut endless = Record::new(start.variant().without_draws().into(), start.state().clone()).unwrap();
    let refusal = endless.play_list(&ROUND_TRIP.repeat(25_001)).unwrap_err();
    assert_has(&refusal.to_string(), &["turn 100001", "the limit is 100000 turns"]);
}

#[test]
fn the_limit_on_side_lines_is_named() {
    let nested = format!("a1{}", " (a1".repeat(201));
    let refusal = record("akron", "", "").play_list(&nested).unwrap_err();
    assert_has(&refusal.to_string(), &["the limit is 200"]);
}

#[test]
fn the_limit_on_a_files_size_is_named() {
    let home = Home::new();
    home.write("huge.toml", vec![b' '; (32 << 20) + 1]);
    assert_has(&home.refusal(&["check", "huge.toml"]), &["the limit is 32 MB"]);
}

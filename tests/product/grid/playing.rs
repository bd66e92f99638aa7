//! Grid games in the app: choosing a piece, passing, and what is animated.

use crate::support::*;
use tablas_app::{BoardAction, BoardInput, PlayAction};
use tablas_record::Record;

fn playing(home: &Home, record: Record) -> RunningApp {
    let mut app = home.app();
    for player in tablas_rules::Player::BOTH {
        app.act(PlayAction::Seat(player, None));
    }
    app.act(record);
    app
}

fn click(app: &mut RunningApp, sites: &str) {
    for name in sites.split(' ') {
        let site = site(app.variant(), name);
        app.act(PlayAction::Board(BoardAction::Input(BoardInput::Click(site))));
    }
}

/// The cells whose pieces vanish in the last step, each with whether it flips.
fn vanishing(app: &RunningApp) -> Vec<(String, bool)> {
    let step = app.play().game().animation().steps.last().unwrap();
    let board = app.variant().game().board();
    step.vanishing
        .iter()
        .map(|old| (board.name(old.site).to_owned(), old.flips))
        .collect()
}

#[test]
fn captures_flips_and_pushes_are_animated() {
    let home = Home::in_memory();
    let mut app = playing(&home, record("reversi", "", ""));
    assert_eq!(app.play().game().hand().marks().targets.len(), 4);
    click(&mut app, "f5");
    assert_eq!(vanishing(&app), [("e5".to_owned(), true)]);

    app.act(record("draughts", "1b6/8/8/4b3/8/2b5/1w6/8 w", ""));
    click(&mut app, "d4");
    assert_eq!(vanishing(&app), [("c3".to_owned(), false)]);
    assert_eq!(app.play().game().standing().to_string(), "White to go on capturing");

    let pushing = "neutreeko pieces.stone.moves.pushes=true pieces.stone.moves.onto=['empty','enemy']";
    app.act(record(pushing, "5/5/b1w2/5/5 b", ""));
    click(&mut app, "c3");
    assert_eq!(app.position(), "5/5/2bw1/5/5 w");
    assert_eq!(app.play().game().animation().steps[0].motions.len(), 2);
    assert_eq!(vanishing(&app), []);
}

#[test]
fn the_player_chooses_which_piece_to_place() {
    let home = Home::in_memory();
    let two_kinds = "four-in-a-row pieces.ball.shared=n turn.1.place=['disc','ball']";
    let mut app = playing(&home, record(two_kinds, "", ""));
    assert_eq!(app.play().game().hand().kinds(), [(0, true), (2, false)]);
    app.act(PlayAction::Board(BoardAction::TakeKind(2)));
    click(&mut app, "a1 b1");
    assert_has(&app.turns(), &["n:a1", "b:b1"]);
}

#[test]
fn a_pass_is_a_button() {
    let home = Home::in_memory();
    let mut app = playing(&home, record("reversi", "8/8/8/8/8/8/8/wb6 b", ""));
    assert_eq!(app.play().game().standing().to_string(), "Black to pass");
    let [(step, label)] = &app.play().game().hand().buttons()[..] else {
        panic!("there is no one button")
    };
    assert_eq!(label.to_string(), "Pass");
    app.act(PlayAction::Board(BoardAction::Step(*step)));
    assert_eq!(app.position(), "8/8/8/8/8/8/8/wb6 w");
}

#[test]
fn bench_counts_random_games_of_any_plugin() {
    let home = Home::new();
    for id in ["four-in-a-row", "neutron"] {
        let bench = home.json(&["bench", id, "--time", "0.05", "--threads", "2"]);
        let [playouts, turns, seconds] = ["playouts", "turns", "seconds"].map(|key| bench[key].as_f64().unwrap());
        assert!(playouts >= 2.0 && turns > playouts && seconds >= 0.05, "{bench}");
    }
}

#[test]
fn a_position_that_begins_with_a_missing_cell_is_no_flag() {
    let start = variant("neutron-hexagonal").start_position().to_owned();
    assert!(start.starts_with("--"));
    assert_eq!(
        Home::new().json(&["moves", "neutron-hexagonal", "--position", &start])["position"],
        start
    );
}

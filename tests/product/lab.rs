//! Self-play.

use crate::support::*;
use serde_json::{Value, json};
use tablas_app::{LabAction, Mode};

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// An independent implementation found, in 2,000 uniformly random games each, 1.5% trapped in 21.0 turns and 15.0% in 18.4.
#[test]
fn random_play_matches_an_independent_implementation() {
    let home = Home::new();
    for (id, trapped, turns) in [
        ("neutron", 0.005..0.028, 21.0),
        ("neutron-orthogonal", 0.12..0.18, 18.4),
    ] {
        let lab = home.json(&["lab", id, "--games", "2000", "--level", "0"]);
        let share_trapped = lab["endings"]["neutron-trapped"].as_f64().unwrap() / 2000.0;
        let mean_turns = lab["mean_turns"].as_f64().unwrap();
        assert!(trapped.contains(&share_trapped), "{lab}");
        assert!((mean_turns - turns).abs() < 1.2, "{lab}");

        let decided = count(&lab["wins"]["white"]) + count(&lab["wins"]["black"]);
        assert_eq!(decided + count(&lab["draws"]), 2000);
    }
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let home = Home::new();
    let line = "lab akron --set size=4 --games 24 --level 3 --seed 9";
    let on_one = home.json(&words(&format!("{line} --threads 1")));
    let on_two = home.json(&words(&format!("{line} --threads 2")));
    assert_eq!(on_one, on_two);
    assert!(count(&on_two["distinct"]) > 20);
}

#[test]
fn a_sweep_compares_and_a_proof_stands_above_the_sample() {
    let home = Home::new();
    home.write("=evil.toml", "extends = 'neutron'\ndraws.turn_limit = 6");
    let lab = home.json(&words(
        "lab =evil.toml --sweep height=3..5 --games 60 --level 2 --csv games.csv",
    ));

    let lowest = &lab["runs"][0];
    assert_eq!(lowest["proof"], json!({ "result": "win", "turns": 1 }));
    assert_eq!(lowest["wins"]["white"], 60);
    assert!(strings(&lowest["findings"])[0].starts_with("Proven: White wins in 1"));

    let tallest = &lab["runs"][2];
    assert!(count(&tallest["host_draws"]) > 0);
    assert_eq!(tallest["host_draws"], tallest["endings"]["turn-limit"]);
    assert_has(
        &lab["comparison"].to_string(),
        &["Games are longer in =evil.toml height=5"],
    );

    // A spreadsheet must not take the name for a formula.
    let table = home.read("games.csv");
    assert_eq!(table.lines().filter(|line| line.starts_with("'=evil")).count(), 180);
}

#[test]
fn a_variant_does_not_differ_from_itself() {
    let lab = Home::new().json(&words("lab neutron --compare neutron --games 30 --level 1"));
    assert_has(&lab["comparison"].to_string(), &["no difference"]);
}

fn app_after_a_run(home: &Home, games: usize) -> RunningApp {
    let mut app = home.app();
    app.act(Mode::Lab);
    app.act(LabAction::SetLevel(2));
    app.act(LabAction::SetGames(games));
    app.act(LabAction::Run);
    app
}

#[test]
fn a_run_is_continued_where_it_stopped() {
    let home = Home::in_memory();
    let at_one_go = app_after_a_run(&home, 24);
    let mut in_two_goes = app_after_a_run(&home, 8);
    in_two_goes.act(LabAction::SetGames(24));
    in_two_goes.act(LabAction::Continue);

    let whole = at_one_go.lab().results().unwrap();
    let continued = in_two_goes.lab().results().unwrap();
    assert_eq!(whole.shown_summary().games, 24);
    assert_eq!(continued.shown_summary().games, 24);
    assert_eq!(continued.shown_run().played(), whole.shown_run().played());
    assert_eq!(continued.shown_summary().proof, whole.shown_summary().proof);
    assert_eq!(continued.shown_summary().lengths, whole.shown_summary().lengths);
}

#[test]
fn a_game_of_a_run_opens_in_the_player() {
    let home = Home::in_memory();
    let mut app = app_after_a_run(&home, 8);
    app.act(LabAction::OpenGame(3));

    let played = &app.lab().results().unwrap().shown_run().played()[3];
    let shown = app.play().record().here();
    assert_eq!(app.mode(), Mode::Play);
    assert_eq!(shown.depth() as usize, played.turns.len());
    assert_eq!(shown.outcome().unwrap().winner(), played.winner);
    assert_eq!(shown.outcome().unwrap().reason_id(), played.ending);
}

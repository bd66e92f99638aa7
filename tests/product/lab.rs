//! Self-play.

use crate::support::*;
use serde_json::json;

/// An independent implementation found, in 2,000 uniformly random games each, 1.5% trapped in 21.0 turns and 15.0% in 18.4.
#[test]
fn random_play_matches_an_independent_implementation() {
    let home = Home::new();
    for (id, trapped, turns) in [
        ("neutron", 0.005..0.028, 21.0),
        ("neutron-orthogonal", 0.12..0.18, 18.4),
    ] {
        let lab = home.json(&["lab", id, "--games", "2000", "--level", "0"]);
        assert!(
            trapped.contains(&(lab["endings"]["neutron-trapped"].as_f64().unwrap() / 2000.0)),
            "{lab}"
        );
        assert!((lab["mean_turns"].as_f64().unwrap() - turns).abs() < 1.2, "{lab}");
        assert_eq!(
            [&lab["wins"]["white"], &lab["wins"]["black"], &lab["draws"]]
                .map(|count| count.as_u64().unwrap())
                .iter()
                .sum::<u64>(),
            2000
        );
    }
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let home = Home::new();
    let lab = |threads: &str| {
        home.json(&[
            "lab",
            "akron",
            "--set",
            "size=4",
            "--games",
            "24",
            "--level",
            "3",
            "--seed",
            "9",
            "--threads",
            threads,
        ])
    };
    assert_eq!(lab("1"), lab("2"));
    assert!(lab("2")["distinct"].as_u64().unwrap() > 20);
}

#[test]
fn a_sweep_compares_and_a_proof_stands_above_the_sample() {
    let home = Home::new();
    home.write("=evil.toml", "extends = 'neutron'\ndraws.turn_limit = 6");
    let lab = home.json(&[
        "lab",
        "=evil.toml",
        "--sweep",
        "height=3..5",
        "--games",
        "60",
        "--level",
        "2",
        "--csv",
        "games.csv",
    ]);
    assert_eq!(
        (&lab["runs"][0]["proof"], &lab["runs"][0]["wins"]["white"]),
        (&json!({ "result": "win", "turns": 1 }), &json!(60))
    );
    assert!(
        lab["runs"][0]["findings"][0]
            .as_str()
            .unwrap()
            .starts_with("Proven: White wins in 1")
    );
    assert!(
        lab["runs"][2]["host_draws"].as_u64().unwrap() > 0
            && lab["runs"][2]["host_draws"] == lab["runs"][2]["endings"]["turn-limit"]
    );
    assert_has(
        &lab["comparison"].to_string(),
        &["Games are longer in =evil.toml height=5"],
    );
    assert_eq!(
        home.read("games.csv")
            .lines()
            .filter(|line| line.starts_with("'=evil"))
            .count(),
        180
    );
    let same = home.json(&[
        "lab",
        "neutron",
        "--compare",
        "neutron",
        "--games",
        "30",
        "--level",
        "1",
    ]);
    assert_has(&same["comparison"].to_string(), &["no difference"]);
}

#[test]
fn a_run_is_continued_where_it_stopped_and_its_games_open() {
    let home = Home::new();
    let run = |first: usize| {
        let mut app = home.app();
        (app.lab.level, app.lab.games) = (2, first);
        app.start_lab().unwrap();
        settle(&mut app);
        app.lab.games = 24;
        app.continue_lab();
        settle(&mut app);
        app
    };
    let (whole, mut continued) = (run(24).lab.runs.remove(0).summary, run(8));
    assert_eq!((whole.games, &whole), (24, &continued.lab.runs[0].summary));
    continued.open_lab_game(0, 3).unwrap();
    assert_eq!(
        continued.play.game.record().here().outcome(),
        Some(&continued.lab.runs[0].played[3].outcome)
    );
}

//! Games with a past, near a limit or at their end.

use super::plain_values::{after, best, minimax, turns, value_iteration};
use super::truth::Truth;
use crate::search::nodes;
use crate::support::*;
use crate::tables::build;
use fastrand::Rng;
use serde_json::json;
use std::sync::Arc;
use tablas_app::Mode;
use tablas_catalog::{Draws, Variant};
use tablas_engine::{Engine, Level, Limits, Solver};
use tablas_loader::Turn;
use tablas_record::Situation;
use tablas_rules::{SearchHint, Value};

const SMALL: [&str; 6] = [
    "neutron-orthogonal width=3 height=4",
    "neutron-orthogonal width=3 height=5 neutron_move=step",
    "neutron-orthogonal width=4 height=3 neutron_move=step goal=opponent-home",
    "neutron width=3 height=4 soldier_move=step goal=opponent-home soldier_ban=both-homes",
    "akron size=3 balls=3",
    "akron size=3 balls=3 win=after-reply",
];

/// A random game that goes on, by players who like to go back where they have been.
fn wander(variant: &Variant, draws: Draws, length: u32, rng: &mut Rng) -> Situation {
    let variant = Arc::new(variant.with_draws(draws));
    let mut situation = fresh(&variant, variant.start());
    for _ in 0..length {
        let mut onward: Vec<Situation> = turns(&situation).iter().map(|turn| after(&situation, turn)).collect();
        onward.retain(|next| next.mover().is_some());
        let is_known = |next: &&Situation| situation.history().counts().any(|(state, _)| state == next.state());
        let known: Vec<&Situation> = onward.iter().filter(is_known).collect();
        let Some(next) = rng.choice(known).or(rng.choice(&onward)) else {
            break;
        };
        situation = next.clone();
    }
    situation
}

#[test]
fn near_the_turn_limit_all_agree_with_a_plain_minimax() {
    let home = Home::new();
    let mut rng = Rng::with_seed(31);
    let mut spoiled = 0;
    for description in SMALL {
        let variant = variant(description);
        let table = build(&home, &variant);
        // They are used from game to game, so what they remember must not mislead them.
        let mut players = [None, Some(table.clone())].map(|table| {
            let mut engine = Engine::with_table(table.clone());
            engine.set_megabytes(1);
            (Solver::new(table, 1).unwrap(), engine)
        });
        for _ in 0..25 {
            let draws = Draws {
                repetitions: rng.choice([0, 2, 3]).unwrap(),
                turn_limit: 0,
            };
            let mut situation = wander(&variant, draws, rng.u32(..14), &mut rng);
            let left = rng.u32(1..=5);
            let draws = Draws {
                turn_limit: situation.history().turns() + left,
                ..draws
            };
            situation = situation.under(Arc::new(variant.with_draws(draws)));
            let truth = Truth::new(&situation, |turn| minimax(&situation, turn, left).unwrap());
            for (solver, engine) in &mut players {
                truth.assert_all_agree(solver, engine);
            }
            if Some(truth.value()) != table.value(situation.state()).unwrap() {
                spoiled += 1;
            }
        }
    }
    assert!(spoiled > 20, "{spoiled}");
}

#[test]
fn with_a_past_short_wins_agree_with_a_plain_minimax() {
    let mut rng = Rng::with_seed(32);
    let mut changed = 0;
    for description in SMALL {
        let variant = variant(description);
        let solver = Solver::new(None, 1).unwrap();
        for _ in 0..40 {
            let draws = Draws {
                repetitions: rng.u32(2..=3),
                turn_limit: 0,
            };
            let situation = wander(&variant, draws, rng.u32(6..30), &mut rng);
            let short = |value: &Value| matches!(value, Value::Win(..=2) | Value::Loss(..=2));
            let expected = best(turns(&situation).iter().map(|turn| minimax(&situation, turn, 5))).filter(short);
            let solve = |situation: &Situation| solver.solve(situation, 2, &Limits::default()).unwrap().value;
            assert_eq!(
                solve(&situation),
                expected,
                "{description}: {:?}",
                variant.game().write_state(situation.state())
            );
            if solve(&fresh(&variant, situation.state())) != expected {
                changed += 1;
            }
        }
    }
    assert!(changed > 5, "{changed}");
}

/// A decided position, in a game that has already been through some positions on the way to the win.
fn with_the_win_in_its_past(variant: &Variant, solver: &Solver, rng: &mut Rng) -> Situation {
    let variant = Arc::new(variant.with_draws(Draws {
        repetitions: 2,
        turn_limit: 0,
    }));
    let solve = |situation: &Situation| solver.solve(situation, 0, &Limits::default()).unwrap();
    let mut candidates = std::iter::repeat_with(|| random_position(&variant, 30, rng)).take(2_000);
    let mut situation = candidates.find(|situation| solve(situation).line.len() > 3).unwrap();
    let here = Turn {
        steps: Vec::new(),
        after: situation.state().clone(),
        status: situation.status(),
    };
    let mut past: Vec<Turn> = Vec::new();
    for _ in 0..rng.usize(1..4) {
        let line = solve(&situation).line;
        // A game goes on from each position of its past, so none of them is lost on the spot.
        past.extend(rng.choice(&line[..line.len().saturating_sub(2)]).cloned());
        let mut route = past.iter().chain([&here]);
        situation = fresh(&variant, &route.next().unwrap().after);
        for turn in route {
            situation.advance(turn);
        }
    }
    situation
}

#[test]
fn with_a_table_long_wins_and_draws_agree_with_value_iteration() {
    let home = Home::new();
    let mut rng = Rng::with_seed(33);
    let mut delayed = 0;
    let mut drawn = 0;
    for (height, start) in [(4, "b1b/3/1n1/w1w w"), (5, "b1b/3/1n1/3/1w1 w")] {
        let description = format!("neutron-orthogonal width=3 height={height} goal=opponent-home neutron_move=step");
        let variant = variant_from(&description, Some(start));
        let table = build(&home, &variant);
        let solver = Solver::new(Some(table.clone()), 1).unwrap();
        let mut engine = Engine::with_table(Some(table.clone()));
        for _ in 0..25 {
            let situation = with_the_win_in_its_past(&variant, &solver, &mut rng);
            let values = value_iteration(&situation);
            let truth = Truth::new(&situation, |turn| {
                minimax(&situation, turn, 1).unwrap_or(values[&turn.after])
            });
            truth.assert_all_agree(&solver, &mut engine);

            let without_a_past = table.value(situation.state()).unwrap();
            match truth.value() {
                same if Some(same) == without_a_past => {}
                Value::Draw => drawn += 1,
                _ => delayed += 1,
            }
        }
    }
    assert!(delayed > 3, "{delayed}");
    assert!(drawn > 3, "{drawn}");
}

#[test]
fn with_a_table_the_top_level_takes_the_repetition_that_saves_a_lost_game() {
    let home = Home::new();
    let small = ["neutron", "--set", "width=4", "--set", "height=4"];
    let turns = "a2,d1-b3 d2,a4-a2 c3,b3-b2 d2,a2-a4 c3,b2-b3 d2,a4-a2 c3,b3-b2 d2,a2-a4 c3,b2-b3";
    let run = |command: &str| home.json(&[&[command], &small[..], &["--play", turns]].concat());
    run("table");

    let chosen = run("best");
    assert_eq!(chosen["turn"], "d2,a4-a2");
    assert_eq!(chosen["proof"]["result"], "draw");

    let solved = run("solve");
    assert_eq!(solved["best"], json!(["d2,a4-a2"]));
    assert_eq!(solved["result"], "draw");
}

#[test]
fn both_searches_hold_a_draw_two_turns_from_the_limit() {
    let variant = variant("neutron-orthogonal width=4 height=3 neutron_move=step").with_draws(Draws {
        turn_limit: 2,
        ..Draws::default()
    });
    let situation = fresh(
        &Arc::new(variant.clone()),
        &variant.game().read_state("1w1w/bb1n/w2b w").unwrap(),
    );
    for search in [SearchHint::AlphaBeta, SearchHint::MonteCarlo] {
        let mut engine = Engine::default();
        engine.set_search(Some(search));
        let choice = engine
            .choose(&situation, Level::TOP, &nodes(20_000), &mut |_| {})
            .unwrap();
        assert_eq!(minimax(&situation, choice.turn(), 2), Some(Value::Draw));
    }
}

#[test]
fn the_lab_the_table_and_the_editor_know_a_win_that_comes_too_late() {
    let home = Home::new();
    home.write(
        "variants/short.toml",
        "extends = 'neutron'\nrules.width = 4\nrules.height = 4\ndraws.turn_limit = 1",
    );
    home.write(
        "variants/late.toml",
        "extends = 'neutron'\nrules.width = 4\ndraws.turn_limit = 2",
    );
    let draw = json!({ "result": "draw", "turns": null });
    assert_eq!(home.json(&["lab", "late", "--games", "4"])["proof"], draw);
    let table = home.json(&["table", "short", "--set", "goal=opponent-home"]);
    assert_eq!(table["start"], draw);
    assert_has(table["note"].as_str().unwrap(), &["ignore the limit of 1 turn"]);

    let mut app = home.app();
    app.pick("late");
    app.act(Mode::Edit);
    let finding = app.editor().finding().unwrap();
    assert_eq!(finding.to_string(), "White has no win. A draw with perfect play");
    assert!(!app.editor().examination().is_puzzle());
}

#[test]
fn a_game_that_has_ended_is_over_for_every_command() {
    let home = Home::new();
    home.write(
        "drawn.toml",
        "turns = 'c4,a1-a4'\nvariant = { extends = 'neutron', draws = { turn_limit = 1 } }",
    );
    home.write("resigned.toml", "turns = 'c4,a1-a4 black-resigns'\nvariant = 'neutron'");
    for (file, result, ending) in [
        ("drawn.toml", "draw", "Draw: the limit"),
        ("resigned.toml", "loss", "Black resigned"),
    ] {
        assert_eq!(home.json(&["solve", file])["result"], result);
        assert_has(&stdout_of(&home.run(&["solve", file])), &[ending]);
        assert_has(&home.refusal(&["best", file]), &["the game is over", ending]);
        home.json(&["render", file, "-o", "end.svg"]);
        assert_has(&home.read("end.svg"), &[ending]);
    }
}

//! Every verdict is about the game being played, with its past, its repetition rule, its turn limit and resignation.

use crate::plain_search::merit;
use crate::search::nodes;
use crate::support::*;
use crate::tables::build;
use fastrand::Rng;
use serde_json::json;
use std::collections::HashMap;
use std::sync::Arc;
use tablas_catalog::{Draws, Variant};
use tablas_engine::{Engine, Level, Limits, Solver, Verdict, analyse};
use tablas_loader::{State, Turn};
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

fn after(situation: &Situation, turn: &Turn) -> Situation {
    let mut next = situation.clone();
    next.advance(turn);
    next
}

fn best(values: impl IntoIterator<Item = Option<Value>>) -> Option<Value> {
    let values: Vec<_> = values.into_iter().collect();
    let best = values
        .iter()
        .copied()
        .max_by(|a, b| merit(*a).total_cmp(&merit(*b)))
        .unwrap();
    best.filter(|&value| value != Value::Draw || !values.contains(&None))
}

/// Plain minimax over the games themselves, as the record judges them. Nothing is what lies beyond `plies`.
fn minimax(situation: &Situation, turn: &Turn, plies: u32) -> Option<Value> {
    let next = after(situation, turn);
    match next.outcome().map(|outcome| outcome.winner()) {
        Some(None) => Some(Value::Draw),
        Some(winner) => Some(if winner == situation.mover() {
            Value::Win(1)
        } else {
            Value::Loss(0)
        }),
        None if plies == 1 => None,
        None => best(turns(&next).iter().map(|reply| minimax(&next, reply, plies - 1))).map(passed_back),
    }
}

fn passed_back(value: Value) -> Value {
    match value {
        Value::Win(turns) => Value::Loss(turns),
        Value::Loss(turns) => Value::Win(turns + 1),
        Value::Draw => Value::Draw,
    }
}

fn turns(situation: &Situation) -> Vec<Turn> {
    situation.game().turns(situation.state()).unwrap()
}

/// A random game that goes on, by players who like to go back where they have been.
fn wander(variant: &Variant, draws: Draws, length: u32, rng: &mut Rng) -> Situation {
    let variant = Arc::new(variant.with_draws(draws));
    let mut situation = fresh(&variant, variant.start());
    for _ in 0..length {
        let onward: Vec<Situation> = turns(&situation).iter().map(|turn| after(&situation, turn)).collect();
        let onward: Vec<Situation> = onward.into_iter().filter(|next| next.mover().is_some()).collect();
        let is_known = |next: &&Situation| situation.history().counts().any(|(state, _)| state == next.state());
        let known: Vec<&Situation> = onward.iter().filter(is_known).collect();
        let Some(next) = rng.choice(known).or(rng.choice(&onward)) else {
            break;
        };
        situation = next.clone();
    }
    situation
}

/// The solver, the analysis and the top level must all give the values that `truth` gives each turn.
#[track_caller]
fn assert_all_agree(
    situation: &Situation,
    solver: &Solver,
    engine: &mut Engine,
    truth: &dyn Fn(&Turn) -> Value,
) -> Value {
    let (game, state) = (situation.game(), &situation.state());
    let case = format!(
        "{game:?} {:?} {:?}",
        situation.variant().draws(),
        game.write_state(state)
    );
    let values: Vec<(Turn, Value)> = turns(situation)
        .into_iter()
        .map(|turn| (turn.clone(), truth(&turn)))
        .collect();
    let value = best(values.iter().map(|(_, value)| Some(*value))).unwrap();
    let keeping: Vec<Turn> = values
        .iter()
        .filter(|(_, own)| *own == value)
        .map(|(turn, _)| turn.clone())
        .collect();

    let solution = solver.solve(situation, 10, &Limits::default()).unwrap();
    assert_eq!(solution.value, Some(value), "{case}");
    assert_eq!(
        names(game, state, &solution.best),
        names(game, state, &keeping),
        "{case}"
    );
    let end = solution.line.iter().fold(situation.clone(), |so_far, turn| {
        assert_eq!(so_far.outcome(), None, "{case}");
        after(&so_far, turn)
    });
    assert_eq!(end.status().winner().is_some(), value != Value::Draw, "{case}");

    let mut analysis = None;
    let limits = Limits {
        depth: Some(18),
        ..Limits::default()
    };
    analyse(situation, engine.table().cloned(), &limits, &mut |latest| {
        analysis = Some(latest)
    })
    .unwrap();
    for assessed in analysis.unwrap().turns {
        let (_, expected) = values.iter().find(|(turn, _)| *turn == assessed.turn).unwrap();
        assert_eq!(assessed.verdict, Verdict::Proven(*expected), "{case}");
    }

    let choice = engine
        .choose(situation, Level::TOP, &nodes(2_000_000), &mut |_| {})
        .unwrap();
    let (_, chosen) = values.iter().find(|(turn, _)| turn == choice.turn()).unwrap();
    assert_eq!(
        merit(Some(*chosen)).clamp(-1.0, 1.0),
        merit(Some(value)).clamp(-1.0, 1.0),
        "{case}"
    );
    assert!(
        engine.table().is_none() || (choice.verdict, *chosen) == (Verdict::Proven(value), value),
        "{case}"
    );
    value
}

#[test]
fn near_the_turn_limit_all_agree_with_a_plain_minimax() {
    let (mut rng, home, mut spoiled) = (Rng::with_seed(31), Home::new(), 0);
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
            let values: HashMap<State, Value> = turns(&situation)
                .into_iter()
                .map(|turn| (turn.after.clone(), minimax(&situation, &turn, left).unwrap()))
                .collect();
            for (solver, engine) in &mut players {
                let value = assert_all_agree(&situation, solver, engine, &|turn| values[&turn.after]);
                spoiled += usize::from(Some(value) != table.value(situation.state()).unwrap());
            }
        }
    }
    assert!(spoiled > 40, "{spoiled}");
}

#[test]
fn with_a_past_short_wins_agree_with_a_plain_minimax() {
    let (mut rng, mut changed) = (Rng::with_seed(32), 0);
    for description in SMALL {
        let (variant, solver) = (variant(description), Solver::new(None, 1).unwrap());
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
            changed += usize::from(solve(&fresh(&variant, situation.state())) != expected);
        }
    }
    assert!(changed > 5, "{changed}");
}

/// The value of every position that the game can still come to, for whoever has just moved there. It is improved
/// until nothing changes, and what is left is drawn.
fn value_iteration(situation: &Situation) -> HashMap<State, Value> {
    let (mut values, mut open, mut waiting) = (HashMap::new(), HashMap::new(), vec![situation.clone()]);
    while let Some(here) = waiting.pop() {
        let mut outcomes = Vec::new();
        for turn in turns(&here) {
            let next = after(situation, &turn);
            let ending = next.outcome().map(|outcome| match outcome.winner() {
                None => Value::Draw,
                winner if winner == here.status().mover() => Value::Win(1),
                _ => Value::Loss(0),
            });
            if values
                .insert(turn.after.clone(), ending.unwrap_or(Value::Draw))
                .is_none()
                && ending.is_none()
            {
                waiting.push(next);
            }
            outcomes.push((turn.after, ending));
        }
        open.insert(here.state().clone(), outcomes);
    }
    open.retain(|state, _| state != situation.state() || situation.variant().draws().repetitions > 2);
    loop {
        let mut improved = values.clone();
        for (state, outcomes) in &open {
            let value = best(
                outcomes
                    .iter()
                    .map(|(after, ending)| Some(ending.unwrap_or(values[after]))),
            )
            .unwrap();
            improved.insert(state.clone(), passed_back(value));
        }
        if improved == values {
            return values;
        }
        values = improved;
    }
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
        let first = fresh(&variant, &route.next().unwrap().after);
        situation = route.fold(first, |so_far, turn| after(&so_far, turn));
    }
    situation
}

#[test]
fn with_a_table_long_wins_and_draws_agree_with_value_iteration() {
    let (mut rng, home, mut delayed, mut drawn) = (Rng::with_seed(33), Home::new(), 0, 0);
    for (width, height, start) in [("3", "4", "b1b/3/1n1/w1w w"), ("3", "5", "b1b/3/1n1/3/1w1 w")] {
        let options = [
            ("width", width),
            ("height", height),
            ("goal", "opponent-home"),
            ("neutron_move", "step"),
        ];
        let options = options.map(|(name, value)| (name.to_owned(), value.to_owned()));
        let variant = SHIPPED.open("neutron-orthogonal", &options, Some(start)).unwrap();
        let table = build(&home, &variant);
        let (solver, mut engine) = (
            Solver::new(Some(table.clone()), 1).unwrap(),
            Engine::with_table(Some(table.clone())),
        );
        for _ in 0..25 {
            let situation = with_the_win_in_its_past(&variant, &solver, &mut rng);
            let values = value_iteration(&situation);
            let truth = |turn: &Turn| minimax(&situation, turn, 1).unwrap_or(values[&turn.after]);
            let value = assert_all_agree(&situation, &solver, &mut engine, &truth);
            let differs = Some(value) != table.value(situation.state()).unwrap();
            delayed += usize::from(differs && value != Value::Draw);
            drawn += usize::from(differs && value == Value::Draw);
        }
    }
    assert!(delayed > 3 && drawn > 3, "{delayed} {drawn}");
}

#[test]
fn with_a_table_the_top_level_takes_the_repetition_that_saves_a_lost_game() {
    let home = Home::new();
    let small = ["neutron", "--set", "width=4", "--set", "height=4"];
    let turns = "a2,d1-b3 d2,a4-a2 c3,b3-b2 d2,a2-a4 c3,b2-b3 d2,a4-a2 c3,b3-b2 d2,a2-a4 c3,b2-b3";
    let run = |command: &str| home.json(&[&[command], &small[..], &["--play", turns]].concat());
    run("table");
    assert_eq!(
        (&run("best")["turn"], &run("best")["proof"]["result"]),
        (&json!("d2,a4-a2"), &json!("draw"))
    );
    assert_eq!(
        (&run("solve")["best"], &run("solve")["result"]),
        (&json!(["d2,a4-a2"]), &json!("draw"))
    );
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
    app.pick_variant("late").unwrap();
    app.show(tablas_app::Mode::Edit).unwrap();
    app.update();
    settle(&mut app);
    assert_eq!(
        (&*app.editor.finding, app.editor.is_puzzle()),
        ("White has no win. A draw with perfect play", false)
    );
}

#[test]
fn a_game_that_has_ended_is_over_for_every_command() {
    let home = Home::new();
    let text = |arguments: &[&str]| String::from_utf8(home.run(arguments).stdout).unwrap();
    home.write(
        "drawn.toml",
        "turns = 'c4,a1-a4'\nvariant = { extends = 'neutron', draws = { turn_limit = 1 } }",
    );
    home.write("resigned.toml", "turns = 'c4,a1-a4 black-resigns'\nvariant = 'neutron'");
    for (file, result, words) in [
        ("drawn.toml", "draw", "Draw: the limit"),
        ("resigned.toml", "loss", "Black resigned"),
    ] {
        assert_eq!(home.json(&["solve", file])["result"], result);
        assert_has(&text(&["solve", file]), &[words]);
        assert_has(&home.refusal(&["best", file]), &["the game is over", words]);
        home.json(&["render", file, "-o", "end.svg"]);
        assert_has(&home.read("end.svg"), &[words]);
    }
}

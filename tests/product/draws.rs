//! Every verdict is about the game being played, with its past, its repetition rule, its turn limit and resignation.

use crate::plain_search::merit;
use crate::search::nodes;
use crate::support::*;
use crate::tables::build;
use fastrand::Rng;
use serde_json::json;
use std::collections::HashMap;
use std::sync::Arc;
use tablas_app::Mode;
use tablas_catalog::{Draws, Variant};
use tablas_engine::{Engine, Level, Limits, Solver, Verdict, analyse};
use tablas_loader::{State, Turn};
use tablas_record::Situation;
use tablas_rules::{Player, SearchHint, Value};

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
    let best = *values.iter().max_by(|a, b| merit(**a).total_cmp(&merit(**b))).unwrap();
    // A draw is the best only if no turn is unknown.
    if best == Some(Value::Draw) && values.contains(&None) {
        return None;
    }
    best
}

/// What a turn by `mover` is worth, if it has led to the end of the game in `next`.
fn value_of_ending(next: &Situation, mover: Option<Player>) -> Option<Value> {
    Some(match next.outcome()?.winner() {
        None => Value::Draw,
        winner if winner == mover => Value::Win(1),
        _ => Value::Loss(0),
    })
}

/// Plain minimax over the games themselves, as the record judges them. Nothing is what lies beyond `plies`.
fn minimax(situation: &Situation, turn: &Turn, plies: u32) -> Option<Value> {
    let next = after(situation, turn);
    let ending = value_of_ending(&next, situation.mover());
    if ending.is_some() || plies == 1 {
        return ending;
    }
    let replies = turns(&next);
    best(replies.iter().map(|reply| minimax(&next, reply, plies - 1))).map(passed_back)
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

/// The value of each turn in a position, by a method that is plainly right.
struct Truth<'a> {
    situation: &'a Situation,
    values: Vec<(Turn, Value)>,
    /// That of the best turn.
    value: Value,
    /// Names the case when it fails.
    case: String,
}

impl Truth<'_> {
    fn new(situation: &Situation, value_of: impl Fn(&Turn) -> Value) -> Truth<'_> {
        let mut values = Vec::new();
        for turn in turns(situation) {
            let value = value_of(&turn);
            values.push((turn, value));
        }
        let game = situation.game();
        let position = game.write_state(situation.state()).unwrap();
        Truth {
            situation,
            value: best(values.iter().map(|(_, value)| Some(*value))).unwrap(),
            values,
            case: format!("{game:?} {:?} {position}", situation.variant().draws()),
        }
    }

    fn of(&self, wanted: &Turn) -> Value {
        let (_, value) = self.values.iter().find(|(turn, _)| turn == wanted).unwrap();
        *value
    }

    fn assert_all_agree(&self, solver: &Solver, engine: &mut Engine) {
        self.assert_solver_agrees(solver);
        self.assert_analysis_agrees(engine);
        self.assert_top_level_agrees(engine);
    }

    fn assert_solver_agrees(&self, solver: &Solver) {
        let case = &self.case;
        let solution = solver.solve(self.situation, 10, &Limits::default()).unwrap();
        assert_eq!(solution.value, Some(self.value), "{case}");

        let mut best_turns = turns(self.situation);
        best_turns.retain(|turn| self.of(turn) == self.value);
        let written = |turns: &[Turn]| names(self.situation.game(), self.situation.state(), turns);
        assert_eq!(written(&solution.best), written(&best_turns), "{case}");

        let mut end = self.situation.clone();
        for turn in &solution.line {
            assert_eq!(end.outcome(), None, "{case}");
            end.advance(turn);
        }
        assert_eq!(end.status().winner().is_some(), self.value != Value::Draw, "{case}");
    }

    fn assert_analysis_agrees(&self, engine: &Engine) {
        let limits = Limits {
            depth: Some(18),
            ..Limits::default()
        };
        let mut analysis = None;
        let mut keep_latest = |latest| analysis = Some(latest);
        analyse(self.situation, engine.table().cloned(), &limits, &mut keep_latest).unwrap();
        for assessed in analysis.unwrap().turns {
            assert_eq!(
                assessed.verdict,
                Verdict::Proven(self.of(&assessed.turn)),
                "{}",
                self.case
            );
        }
    }

    /// Without a table it may take a longer way to the same result.
    fn assert_top_level_agrees(&self, engine: &mut Engine) {
        let case = &self.case;
        let limits = nodes(2_000_000);
        let choice = engine.choose(self.situation, Level::TOP, &limits, &mut |_| {}).unwrap();
        let chosen = self.of(choice.turn());
        let result = |value: Value| merit(Some(value)).clamp(-1.0, 1.0);
        assert_eq!(result(chosen), result(self.value), "{case}");
        if engine.table().is_some() {
            assert_eq!(chosen, self.value, "{case}");
            assert_eq!(choice.verdict, Verdict::Proven(self.value), "{case}");
        }
    }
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
            if Some(truth.value) != table.value(situation.state()).unwrap() {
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

/// The value of every position that the game can still come to, for whoever has just moved there. It is improved
/// until nothing changes, and what is left is drawn.
fn value_iteration(situation: &Situation) -> HashMap<State, Value> {
    let mut values = HashMap::new();
    // For each position in which the game goes on, where its turns lead, and the value of those that end the game.
    let mut open = HashMap::new();
    let mut waiting = vec![situation.clone()];
    while let Some(here) = waiting.pop() {
        let mut outcomes = Vec::new();
        for turn in turns(&here) {
            let next = after(situation, &turn);
            let ending = value_of_ending(&next, here.status().mover());
            let known = values.insert(turn.after.clone(), ending.unwrap_or(Value::Draw));
            if known.is_none() && ending.is_none() {
                waiting.push(next);
            }
            outcomes.push((turn.after, ending));
        }
        open.insert(here.state().clone(), outcomes);
    }
    if situation.variant().draws().repetitions <= 2 {
        open.remove(situation.state());
    }

    loop {
        let mut improved = values.clone();
        for (state, outcomes) in &open {
            let of_turns = outcomes
                .iter()
                .map(|(after, ending)| Some(ending.unwrap_or(values[after])));
            improved.insert(state.clone(), passed_back(best(of_turns).unwrap()));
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
            match truth.value {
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

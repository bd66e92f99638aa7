//! The solver and the engine, held to the reference and to a search that is obviously right.

use crate::support::*;
use fastrand::Rng;
use serde_json::json;
use tablas_engine::tables::value_json;
use tablas_engine::{Engine, Level, Limits, Solver, Verdict, analyse, review};
use tablas_loader::{Game, Turn};
use tablas_record::{Record, Situation};
use tablas_rules::{Player, SearchHint, Value};

/// No pruning, no table and no help from the plugin: the value of a turn, if the winner needs at most `most`.
fn plain_turn(game: &Game, mover: Player, turn: &Turn, (wins, loses): (u16, u16)) -> Option<Value> {
    match turn.status.mover() {
        None => Some(if turn.status.winner() == Some(mover) {
            Value::Win(1)
        } else {
            Value::Loss(0)
        })
        .filter(|&value| value != Value::Win(1) || wins > 0),
        Some(_) if wins == 0 && loses == 0 => None,
        Some(_) => match plain_bounded(game, &turn.after, (loses, wins.checked_sub(1))).0? {
            Value::Win(turns) => Some(Value::Loss(turns)),
            Value::Loss(turns) => Some(Value::Win(turns + 1)),
            Value::Draw => None,
        },
    }
}

fn plain_bounded(game: &Game, state: &[u64], (wins, loses): (u16, Option<u16>)) -> (Option<Value>, Vec<Turn>) {
    let (mover, turns) = (game.status(state).unwrap().mover().unwrap(), game.turns(state).unwrap());
    let values: Vec<Option<Value>> = turns
        .iter()
        .map(|turn| plain_turn(game, mover, turn, (wins, loses.unwrap_or(0))))
        .collect();
    let best = values
        .iter()
        .copied()
        .max_by(|a, b| merit(*a).total_cmp(&merit(*b)))
        .unwrap();
    let best = best.filter(|value| loses.is_some() || !matches!(value, Value::Loss(_)));
    (
        best,
        turns
            .into_iter()
            .zip(values)
            .filter(|(_, value)| best.is_some() && *value == best)
            .map(|(turn, _)| turn)
            .collect(),
    )
}

pub fn merit(value: Option<Value>) -> f32 {
    value.map_or(0.0, |value| Verdict::Proven(value).merit())
}

/// The value of a position and its best turns, if the winner needs at most `most`.
pub fn plain(game: &Game, state: &[u64], most: u16) -> (Option<Value>, Vec<Turn>) {
    plain_bounded(game, state, (most, Some(most)))
}

const SMALL: [&str; 6] = [
    "neutron width=3 height=4",
    "neutron-orthogonal width=4 height=4",
    "neutron-orthogonal width=3 height=5 trapped_neutron=skip soldier_ban=both-homes",
    "akron size=3",
    "akron size=3 win=after-reply swap=true",
    "akron size=3 balls=3 cuts=false",
];

pub fn nodes(nodes: u64) -> Limits {
    Limits::default().share(nodes, 0)
}

#[test]
fn reference_solutions() {
    for (variant, case) in reference("solve") {
        let (game, state, mut best) = (
            variant.game(),
            variant.game().read_state(case["position"].as_str().unwrap()).unwrap(),
            strings(&case["best"]),
        );
        let solution = Solver::new(None, 4)
            .unwrap()
            .solve(
                &fresh(&variant, &state),
                10,
                &Limits {
                    threads: 2,
                    ..Limits::default()
                },
            )
            .unwrap();
        best.sort();
        assert_eq!(
            (value_json(solution.value), names(game, &state, &solution.best)),
            (json!({ "result": case["result"], "turns": case["turns"] }), best),
            "{case}"
        );
        let (mover, winner) = (
            game.status(&state).unwrap().mover().unwrap(),
            solution.line.last().unwrap().status.winner(),
        );
        assert_eq!(
            winner,
            Some(if case["result"] == "win" { mover } else { mover.other() })
        );
        let winners_turns = (solution.line.len() + usize::from(winner == Some(mover))) / 2;
        assert_eq!(json!(winners_turns), case["turns"], "{case}");
    }
}

#[test]
fn the_solver_and_the_analysis_agree_with_a_plain_search() {
    let (mut rng, mut proven) = (Rng::with_seed(11), 0);
    for description in SMALL {
        let variant = std::sync::Arc::new(variant(description).without_draws());
        let (game, solver) = (variant.game(), Solver::new(None, 1).unwrap());
        for round in 0..20 {
            let situation = random_position(&variant, 8, &mut rng);
            let (state, (value, best)) = (&situation.state(), plain(game, situation.state(), 2));
            let solution = solver.solve(&situation, 2, &Limits::default()).unwrap();
            assert_eq!(
                (solution.value, names(game, state, &solution.best)),
                (value, names(game, state, &best)),
                "{description}: {:?}",
                game.write_state(state)
            );
            if let Some(value) = value.filter(|_| round < 6) {
                let mut last = None;
                analyse(
                    &situation,
                    None,
                    &Limits {
                        depth: Some(6),
                        ..Limits::default()
                    },
                    &mut |analysis| last = Some(analysis),
                )
                .unwrap();
                assert_eq!(last.unwrap().turns[0].verdict, Verdict::Proven(value));
            }
            proven += usize::from(value.is_some());
        }
    }
    assert!(proven > 60);
}

#[test]
fn both_searches_find_the_wins_of_the_reference() {
    for (variant, case) in reference("solve")
        .into_iter()
        .filter(|(_, case)| case["result"] == "win" && case["turns"].as_u64() <= Some(2))
    {
        let situation = Situation::new(
            variant.clone(),
            variant.game().read_state(case["position"].as_str().unwrap()).unwrap(),
        )
        .unwrap();
        for search in [SearchHint::AlphaBeta, SearchHint::MonteCarlo] {
            let mut engine = Engine::default();
            engine.set_search(Some(search));
            let choice = engine
                .choose(&situation, Level::TOP, &nodes(300_000), &mut |_| {})
                .unwrap();
            let after = Solver::new(None, 1)
                .unwrap()
                .solve(&fresh(&variant, &choice.turn().after), 5, &Limits::default())
                .unwrap();
            assert!(matches!(after.value, Some(Value::Loss(_))), "{search:?}: {case}");
        }
    }
}

#[test]
fn from_level_2_no_win_or_loss_in_one_is_overlooked_however_short_the_search() {
    let mut rng = Rng::with_seed(12);
    for description in ["neutron", "akron size=4", "akron size=4 win=after-reply"].repeat(25) {
        let situation = random_position(&variant(description), 16, &mut rng);
        let (game, mover) = (situation.game(), situation.status().mover().unwrap());
        let worth = |turn: &Turn| merit(plain_turn(game, mover, turn, (1, 1))).clamp(-1.0, 1.0) as i32;
        let best = game.turns(situation.state()).unwrap().iter().map(worth).max().unwrap();
        for level in [2, 8] {
            let choice = Engine::default()
                .choose(&situation, Level::new(level), &nodes(1), &mut |_| {})
                .unwrap();
            assert_eq!(worth(choice.turn()), best, "{:?}", game.write_state(situation.state()));
        }
    }
}

#[test]
fn the_engine_knows_the_games_repetitions() {
    let mut rng = Rng::with_seed(13);
    let variant = variant("neutron");
    // In a lost position, a turn into a position that has stood twice is a draw, and the only one.
    let (mut situation, solution) = std::iter::repeat_with(|| random_position(&variant, 12, &mut rng))
        .map(|situation| {
            (
                Solver::new(None, 1)
                    .unwrap()
                    .solve(&situation, 2, &Limits::default())
                    .unwrap(),
                situation,
            )
        })
        .find_map(|(solution, situation)| (solution.value == Some(Value::Loss(2))).then_some((situation, solution)))
        .unwrap();
    let turns = variant.game().turns(situation.state()).unwrap();
    let escape = turns
        .iter()
        .find(|turn| turn.status.mover().is_some() && !solution.best.contains(turn))
        .unwrap();
    let here = Turn {
        steps: Vec::new(),
        after: situation.state().clone(),
        status: situation.status(),
    };
    [escape, escape, &here]
        .into_iter()
        .for_each(|turn| situation.advance(turn));
    assert_eq!(
        Engine::default()
            .choose(&situation, Level::TOP, &nodes(50_000), &mut |_| {})
            .unwrap()
            .turn()
            .after,
        escape.after
    );
}

#[test]
fn solve_says_unknown_when_it_runs_out() {
    let home = Home::new();
    for limit in [["--turns", "2"], ["--nodes", "1000"]] {
        let found = home.json(&[&["solve", "neutron"], &limit[..]].concat());
        assert_eq!(
            (&found["result"], &found["turns"], &found["best"]),
            (&json!("unknown"), &json!(null), &json!([]))
        );
    }
}

#[test]
fn a_short_search_leaves_an_engine_no_weaker_for_a_long_one() {
    let (situation, mut used) = (record("neutron-7x7", "", "").situation(), Engine::default());
    used.choose(&situation, Level::new(2), &nodes(0), &mut |_| {}).unwrap();
    let limits = Limits {
        depth: Some(5),
        ..nodes(2_000_000)
    };
    let [used, fresh] = [used, Engine::default()]
        .map(|mut engine| engine.choose(&situation, Level::TOP, &limits, &mut |_| {}).unwrap());
    assert_eq!((used.nodes, used.line), (fresh.nodes, fresh.line));
}

#[test]
fn one_thread_repeats_exactly() {
    let home = Home::new();
    let best = |id: &str| home.json(&["best", id, "--nodes", "30000", "--threads", "1", "--seed", "4"]);
    ["neutron", "akron-6x6"]
        .into_iter()
        .for_each(|id| assert_eq!(best(id), best(id)));
}

#[test]
fn a_review_marks_the_turn_that_throws_a_win_away_and_not_one_that_keeps_it() {
    let start = record("neutron width=4", "", "");
    let (game, solver) = (start.variant().game(), Solver::new(None, 4).unwrap());
    let after = |turn: &Turn| {
        solver
            .solve(&fresh(start.variant(), &turn.after), 4, &Limits::default())
            .unwrap()
            .value
    };
    let turns = game.turns(start.state()).unwrap();
    let marked = |turn: &Turn| {
        let (mut record, mut better): (Record, _) = (start.clone(), Vec::new());
        record.play(turn.clone()).unwrap();
        review(&record, None, &Limits::default(), &mut |reviewed| {
            better.extend(reviewed.better)
        })
        .unwrap();
        better.len()
    };
    assert_eq!(
        marked(
            turns
                .iter()
                .find(|turn| matches!(after(turn), Some(Value::Loss(2..))))
                .unwrap()
        ),
        0
    );
    assert_eq!(
        marked(
            turns
                .iter()
                .find(|turn| matches!(after(turn), Some(Value::Win(1..))))
                .unwrap()
        ),
        1
    );
}

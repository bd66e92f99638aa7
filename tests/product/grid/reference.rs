//! The cases of `tests/reference/grid.jsonl`, which come from OpenSpiel and from implementations written apart.

use super::{game, resolve};
use crate::support::*;
use serde_json::{Value, json};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::{Limits, RandomPlayer, Solver, perft};
use tablas_loader::{State, conformance};
use tablas_rules::{Player, Status};

/// Counts are checked as far as they stay below this.
const MOST_COUNTED: u64 = 300_000;

fn cases() -> Vec<(Arc<Variant>, State, Value)> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/reference/grid.jsonl")).unwrap();
    let case = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let toml = case["toml"].as_str().unwrap();
        // A few of the games are over at their own start, so each is opened from its rules alone.
        let stated = resolve(toml).rules().unwrap().clone();
        let rules = tablas_loader::Game::open(stated.plugin(), stated.in_force()).unwrap();
        let state = match case["position"].as_str() {
            Some(position) => rules.read_state(position).unwrap(),
            None => rules.validate(&rules.start().unwrap()).unwrap(),
        };
        let variant = match resolve(toml).into_result() {
            Ok(variant) => variant,
            Err(_) => game(&format!("{toml}\n[start]\nposition = {}\n", case["position"])),
        };
        (variant, state, case)
    };
    text.lines().map(case).collect()
}

#[test]
fn the_turns_the_counts_and_the_outcomes_agree() {
    let cases = cases();
    assert!(cases.len() > 180);
    for (variant, state, case) in cases {
        let (game, name) = (variant.game(), &case["name"]);
        if let Some(position) = case["position"].as_str() {
            assert_eq!(game.write_state(&state).unwrap(), position, "{name}");
        }
        if case.get("turns").is_some() {
            assert_eq!(
                json!(names(game, &state, &game.turns(&state).unwrap())),
                case["turns"],
                "{name}"
            );
        }

        let expected: Vec<u64> = serde_json::from_value(case["counts"].clone()).unwrap();
        let depth = expected.iter().take_while(|&&count| count < MOST_COUNTED).count();
        let branches = perft(game, &state, depth, 1).unwrap();
        let counts: Vec<u64> = (0..depth)
            .map(|index| branches.iter().map(|branch| branch.counts[index]).sum())
            .collect();
        assert_eq!(counts, expected[..depth], "{name}");

        let outcome = match game.status(&state).unwrap() {
            Status::Over { winner, ending } => {
                json!({ "winner": winner.map(Player::id), "reason": game.board().endings[usize::from(ending)].id })
            }
            Status::Playing { .. } => Value::Null,
        };
        assert_eq!(outcome, case["outcome"], "{name}");
    }
}

#[test]
fn the_solver_proves_the_wins_and_losses() {
    let mut proven = 0;
    for (variant, state, case) in cases() {
        let Some(turns) = case["value"]["turns"].as_u64().filter(|&turns| turns <= 6) else {
            continue;
        };
        let situation = fresh(&Arc::new(variant.without_draws()), &state);
        let solution = Solver::new(None, 16)
            .unwrap()
            .solve(&situation, turns as u16, &Limits::default())
            .unwrap();
        assert_eq!(
            tablas_jobs::value_json(solution.value)["turns"],
            turns,
            "{}",
            case["name"]
        );
        assert_eq!(
            tablas_jobs::value_json(solution.value)["result"],
            case["value"]["result"],
            "{}",
            case["name"]
        );
        proven += 1;
    }
    assert!(proven >= 6, "{proven}");
}

/// The mean length of random games is within five standard errors of the reference's.
#[test]
fn random_games_are_uniform_among_steps() {
    const GAMES: u32 = 600;
    let mut compared = 0;
    for (variant, state, case) in cases() {
        let [Some(games), Some(mean), Some(deviation)] =
            ["games", "mean_turns", "sd_turns"].map(|key| case["random"][key].as_f64())
        else {
            continue;
        };
        let mut player = RandomPlayer::new(variant.game(), 1);
        let turns: u32 = (0..GAMES)
            .map(|_| player.play_out(&mut state.clone(), 10_000).unwrap().turns)
            .sum();
        let error = deviation * (1.0 / games + 1.0 / f64::from(GAMES)).sqrt();
        let ours = f64::from(turns) / f64::from(GAMES);
        assert!(
            (ours - mean).abs() <= 5.0 * error,
            "{}: {ours} against {mean}",
            case["name"]
        );
        compared += 1;
    }
    assert!(compared > 25, "{compared}");
}

#[test]
fn the_relatives_of_neutron_conform() {
    for id in ["two-neutrons", "neutron-hexagonal", "neutron-goals", "neutron-captures"] {
        let variant = variant(id);
        conformance::check_game(variant.game(), variant.start(), 3).unwrap_or_else(|why| panic!("{id}: {why}"));
    }
}

#[test]
fn the_random_mixtures_conform() {
    let mixtures = cases()
        .into_iter()
        .filter(|(.., case)| case["name"].as_str().unwrap().starts_with("Random"));
    for (variant, state, case) in mixtures {
        conformance::check_game(variant.game(), &state, 3).unwrap_or_else(|why| panic!("{}: {why}", case["name"]));
    }
}

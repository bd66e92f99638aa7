//! How far the solver sees.

use crate::speed::timed;
use crate::{Bench, PROGRAM};
use serde_json::Value;
use std::path::Path;

/// What the solver has for each position of an Akron game.
const SECONDS: &str = "2";

pub fn reference(bench: &Bench) {
    let cases = include_str!("../../tests/reference/solve.jsonl").lines();
    let slowest: f64 = cases.map(|case| seconds_to_solve(bench, case)).fold(0.0, f64::max);
    println!("  the slowest reference case: {slowest:.3} seconds, starting the program included");
}

pub fn neutron(bench: &Bench) {
    for position in include_str!("deep_wins.txt").lines() {
        let (found, seconds) = timed(|| bench.tablas(&["solve", "neutron", "--position", position, "--time", "10"]));
        println!(
            "  {position}: {} in {}, after {seconds:.2} seconds",
            found["result"], found["turns"]
        );
    }
}

fn seconds_to_solve(bench: &Bench, reference_case: &str) -> f64 {
    let case: Value = serde_json::from_str(reference_case).unwrap();
    let plugin: &str = case["plugin"].as_str().unwrap();
    let position: &str = case["position"].as_str().unwrap();
    let options = case["options"].as_object().unwrap().iter();
    let flags: Vec<String> = options.map(|(name, value)| format!("--set={name}={value}")).collect();

    let mut arguments: Vec<&str> = vec!["solve", plugin, "--position", position];
    arguments.extend(flags.iter().map(String::as_str));
    let (found, seconds) = timed(|| bench.tablas(&arguments));
    assert_eq!(found["turns"], case["turns"]);
    seconds
}

/// Goes back through each won game from its end, and counts the winner's turns for which the win is still proven.
pub fn akron(bench: &Bench) {
    for program in [Some(Path::new(PROGRAM)), bench.rival.as_deref()].into_iter().flatten() {
        println!("  {}", program.display());
        for id in ["akron-6x6", "akron"] {
            let lines = include_str!("akron_endgames.txt").lines();
            let games = lines.filter_map(|line| line.strip_prefix(id)?.strip_prefix(' '));
            let reaches: Vec<usize> = games.map(|turns| reach_in(bench, program, id, turns)).collect();
            let mean: f64 = reaches.iter().sum::<usize>() as f64 / reaches.len() as f64;
            println!("    {id}: {reaches:?}, {mean:.1} on average");
        }
    }
}

fn reach_in(bench: &Bench, program: &Path, id: &str, turns: &str) -> usize {
    let turns: Vec<&str> = turns.split(' ').collect();
    let is_proven = |&played: &usize| {
        let arguments = ["solve", id, "--play", &turns[..played].join(" "), "--time", SECONDS];
        let found: Value = bench.json_of(program, &arguments);
        found["result"] == "win" || found["proven"]["result"] == "win"
    };
    (1..turns.len()).rev().step_by(2).take_while(is_proven).count()
}

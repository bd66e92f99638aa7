//! How fast the commands are.

use crate::Bench;
use serde_json::Value;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use tablas_engine::{Engine, Level, Limits};
use tablas_record::Situation;
use tablas_rules::PlayoutStyle;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

/// The `index`-th word that a program prints, as a number.
fn word_of(program: &Path, arguments: &[&str], index: usize) -> f64 {
    let output = Command::new(program).args(arguments).output().unwrap().stdout;
    String::from_utf8_lossy(&output)
        .split_whitespace()
        .nth(index)
        .unwrap()
        .parse()
        .unwrap()
}

/// Takes turns between the two, three times, and prints the best time of each and their ratio.
fn race(what: &str, mut ours: impl FnMut() -> f64, theirs: Option<impl Fn() -> f64>) {
    let (mut our_best, mut their_best) = (f64::MAX, f64::MAX);
    for _ in 0..3 {
        our_best = our_best.min(ours());
        their_best = theirs.as_ref().map_or(their_best, |theirs| their_best.min(theirs()));
    }
    let against = theirs.map(|_| {
        format!(
            ", the yardstick {their_best:.3}: {:.2} times its speed",
            their_best / our_best
        )
    });
    println!("  {what}: {our_best:.3}{}", against.unwrap_or_default());
}

pub fn perft(bench: &Bench) {
    let ours = || {
        bench.tablas(&["perft", "neutron", "5", "--threads", "1"])["seconds"]
            .as_f64()
            .unwrap()
    };
    race(
        "seconds for perft neutron 5",
        ours,
        bench
            .yardstick("neutron_perft")
            .map(|program| move || word_of(&program, &["5"], 2)),
    );
}

pub fn playouts(bench: &Bench) {
    let (akron, mut seed) = (bench.variant("akron"), 0);
    let ours = || {
        let (began, mut turns) = (Instant::now(), 0);
        while began.elapsed() < Duration::from_secs(1) {
            seed += 1;
            turns += akron
                .game()
                .play_out(&mut akron.start().clone(), PlayoutStyle::Uniform, seed, 300)
                .unwrap()
                .unwrap()
                .turns;
        }
        began.elapsed().as_secs_f64() * 1e6 / f64::from(turns)
    };
    let theirs = bench
        .yardstick("akron_playouts")
        .map(|program| move || 1e6 / word_of(&program, &["bench", "start", "1"], 3));
    race("seconds for a million uniformly random Akron turns", ours, theirs);
}

pub fn table(bench: &Bench) {
    let ours = || timed(|| bench.tablas(&["table", "neutron", "--set", "width=4", "--rebuild", "--threads", "2"])).1;
    let theirs = bench
        .yardstick("neutron_table")
        .map(|program| move || timed(|| Command::new(&program).args(["neutron", "width=4", "2"]).output()).1);
    race("seconds for the 4×5 table on two threads", ours, theirs);
}

pub fn threads(bench: &Bench) {
    for id in ["neutron-7x7", "akron"] {
        let nodes = |threads: &str| {
            bench.tablas(&["best", id, "--time", "3", "--threads", threads])["nodes"]
                .as_f64()
                .unwrap()
                / 3e6
        };
        let (one, two) = (nodes("1"), nodes("2"));
        println!(
            "  {id}: {one:.2} million nodes a second on one thread, {two:.2} on two: {:.2} times",
            two / one
        );
    }
}

pub fn deadline(bench: &Bench) {
    for id in ["neutron", "neutron-7x7", "akron", "akron-9x9"] {
        let (variant, time, mut worst) = (bench.variant(id), Duration::from_millis(100), 0.0f64);
        let mut situation = Situation::new(variant.clone(), variant.start().clone()).unwrap();
        while situation.outcome().is_none() && situation.history().turns() < 30 {
            let limits = Limits {
                threads: 2,
                ..Limits::default()
            };
            let (choice, seconds) = timed(|| {
                Engine::default()
                    .choose(&situation, Level::TOP, &limits.within(time), &mut |_| {})
                    .unwrap()
            });
            worst = worst.max(seconds - time.as_secs_f64());
            situation.advance(choice.turn());
        }
        println!("  {id}: at most {:.1} ms past a deadline of 100 ms", 1e3 * worst);
    }
}

pub fn solve(bench: &Bench) {
    let mut slowest = 0.0f64;
    for line in include_str!("../../tests/reference/solve.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let options: Vec<String> = case["options"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| format!("--set={name}={value}"))
            .collect();
        let mut arguments = vec![
            "solve",
            case["plugin"].as_str().unwrap(),
            "--position",
            case["position"].as_str().unwrap(),
        ];
        arguments.extend(options.iter().map(String::as_str));
        let (found, seconds) = timed(|| bench.tablas(&arguments));
        assert_eq!(found["turns"], case["turns"]);
        slowest = slowest.max(seconds);
    }
    println!("  the slowest reference case: {slowest:.3} seconds, starting the program included");
    for position in include_str!("deep_wins.txt").lines() {
        let (found, seconds) = timed(|| bench.tablas(&["solve", "neutron", "--position", position, "--time", "10"]));
        println!(
            "  {position}: {} in {}, after {seconds:.2} seconds",
            found["result"], found["turns"]
        );
    }
}

pub fn puzzles(bench: &Bench) {
    for (id, turns, count) in [("neutron", "3", "20"), ("akron-6x6", "2", "10")] {
        let (found, seconds) = timed(|| bench.tablas(&["puzzles", id, "--turns", turns, "--count", count]));
        println!(
            "  {} wins in {turns} of {id}: {seconds:.2} seconds",
            found.as_array().unwrap().len()
        );
    }
}

//! How fast the commands are.

use crate::Bench;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use tablas_engine::{Engine, Level, Limits};
use tablas_record::Situation;
use tablas_rules::PlayoutStyle;

/// How often each side of a race runs.
const HEATS: usize = 3;

/// A random game is cut off after so many turns.
const LONGEST_PLAYOUT: u32 = 300;

/// What the work gave, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result: T = work();
    (result, began.elapsed().as_secs_f64())
}

/// The `index`-th word that a program prints, as a number.
fn word_of(program: &Path, arguments: &[&str], index: usize) -> f64 {
    let output: Vec<u8> = Command::new(program).args(arguments).output().unwrap().stdout;
    let text = String::from_utf8_lossy(&output);
    text.split_whitespace().nth(index).unwrap().parse().unwrap()
}

/// Takes turns between the two, and prints the best time of each and their ratio.
pub fn race(what: &str, mut ours: impl FnMut() -> f64, theirs: Option<impl Fn() -> f64>) {
    let mut our_best: f64 = f64::MAX;
    let mut their_best: f64 = f64::MAX;
    for _ in 0..HEATS {
        our_best = our_best.min(ours());
        if let Some(theirs) = &theirs {
            their_best = their_best.min(theirs());
        }
    }

    if theirs.is_some() {
        let ratio: f64 = their_best / our_best;
        println!("  {what}: {our_best:.3}, the yardstick {their_best:.3}: {ratio:.2} times its speed");
    } else {
        println!("  {what}: {our_best:.3}");
    }
}

pub fn perft(bench: &Bench) {
    let ours = || {
        let report: Value = bench.tablas(&["perft", "neutron", "5", "--threads", "1"]);
        report["seconds"].as_f64().unwrap()
    };
    let yardstick: Option<PathBuf> = bench.yardstick("neutron_perft");
    let theirs = yardstick.map(|program| move || word_of(&program, &["5"], 2));
    race("seconds for perft neutron 5", ours, theirs);
}

pub fn playouts(bench: &Bench) {
    let akron = bench.variant("akron");
    let mut seed: u64 = 0;
    let ours = || {
        let began = Instant::now();
        let mut turns: u32 = 0;
        while began.elapsed() < Duration::from_secs(1) {
            seed += 1;
            let mut state = akron.start().clone();
            let playout = akron
                .game()
                .play_out(&mut state, PlayoutStyle::Uniform, seed, LONGEST_PLAYOUT);
            turns += playout.unwrap().unwrap().turns;
        }
        began.elapsed().as_secs_f64() * 1e6 / f64::from(turns)
    };
    let yardstick: Option<PathBuf> = bench.yardstick("akron_playouts");
    let theirs = yardstick.map(|program| move || 1e6 / word_of(&program, &["bench", "start", "1"], 3));
    race("seconds for a million uniformly random Akron turns", ours, theirs);
}

pub fn table(bench: &Bench) {
    let ours = || {
        let arguments = ["table", "neutron", "--set", "width=4", "--rebuild", "--threads", "2"];
        let (_, seconds) = timed(|| bench.tablas(&arguments));
        seconds
    };
    let theirs = bench.yardstick("neutron_table").map(|program| {
        move || {
            let (_, seconds) = timed(|| Command::new(&program).args(["neutron", "width=4", "2"]).output());
            seconds
        }
    });
    race("seconds for the 4×5 table on two threads", ours, theirs);
}

pub fn threads(bench: &Bench) {
    for id in ["neutron-7x7", "akron"] {
        let millions_a_second = |threads: &str| {
            let report: Value = bench.tablas(&["best", id, "--time", "3", "--threads", threads]);
            report["nodes"].as_f64().unwrap() / 3e6
        };
        let one: f64 = millions_a_second("1");
        let two: f64 = millions_a_second("2");
        let ratio: f64 = two / one;
        println!("  {id}: {one:.2} million nodes a second on one thread, {two:.2} on two: {ratio:.2} times");
    }
}

pub fn deadline(bench: &Bench) {
    const TIME: Duration = Duration::from_millis(100);
    const TURNS: u32 = 30;

    for id in ["neutron", "neutron-7x7", "akron", "akron-9x9"] {
        let variant = bench.variant(id);
        let mut situation = Situation::new(variant.clone(), variant.start().clone()).unwrap();
        let mut worst: f64 = 0.0;
        while situation.outcome().is_none() && situation.history().turns() < TURNS {
            let limits = Limits {
                threads: 2,
                ..Limits::default()
            };
            let (choice, seconds) =
                timed(|| Engine::default().choose(&situation, Level::TOP, &limits.within(TIME), &mut |_| {}));
            worst = worst.max(seconds - TIME.as_secs_f64());
            situation.advance(choice.unwrap().turn());
        }
        println!("  {id}: at most {:.1} ms past a deadline of 100 ms", 1e3 * worst);
    }
}

pub fn solve(bench: &Bench) {
    let cases = include_str!("../../tests/reference/solve.jsonl").lines();
    let slowest: f64 = cases.map(|case| seconds_to_solve(bench, case)).fold(0.0, f64::max);
    println!("  the slowest reference case: {slowest:.3} seconds, starting the program included");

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

pub fn puzzles(bench: &Bench) {
    for (id, turns, count) in [("neutron", "3", "20"), ("akron-6x6", "2", "10")] {
        let (found, seconds) = timed(|| bench.tablas(&["puzzles", id, "--turns", turns, "--count", count]));
        let found: usize = found.as_array().unwrap().len();
        println!("  {found} wins in {turns} of {id}: {seconds:.2} seconds");
    }
}

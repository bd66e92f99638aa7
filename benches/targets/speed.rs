//! How fast the commands are.

use crate::Bench;
use serde_json::Value;
use std::time::{Duration, Instant};
use tablas_engine::{Engine, Level, Limits};
use tablas_record::Situation;
use tablas_rules::PlayoutStyle;

/// How often a time is taken.
const HEATS: usize = 3;

/// A random game is cut off after so many turns.
const LONGEST_PLAYOUT: u32 = 300;

/// What the work gave, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result: T = work();
    (result, began.elapsed().as_secs_f64())
}

/// The least of a few measurements.
fn best_of(mut measure: impl FnMut() -> f64) -> f64 {
    (0..HEATS).map(|_| measure()).fold(f64::MAX, f64::min)
}

/// Takes turns between the two, and prints the best time of each and their ratio.
pub fn race(what: &str, measure: impl Fn(&str) -> f64, [one, other]: [&str; 2]) {
    let mut best: [f64; 2] = [f64::MAX; 2];
    for _ in 0..HEATS {
        best = [best[0].min(measure(one)), best[1].min(measure(other))];
    }
    let ratio: f64 = best[0] / best[1];
    println!(
        "  {what}: {one} {:.2}, {other} {:.2}: {ratio:.1} times as long",
        best[0], best[1]
    );
}

pub fn perft(bench: &Bench) {
    let seconds = || {
        let report: Value = bench.tablas(&["perft", "neutron", "5", "--threads", "1"]);
        report["seconds"].as_f64().unwrap()
    };
    println!("  seconds for perft neutron 5: {:.2}", best_of(seconds));
}

pub fn playouts(bench: &Bench) {
    let akron = bench.variant("akron");
    let mut seed: u64 = 0;
    let seconds = || {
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
    println!(
        "  seconds for a million uniformly random Akron turns: {:.3}",
        best_of(seconds)
    );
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

pub fn puzzles(bench: &Bench) {
    for (id, turns, count) in [("neutron", "3", "20"), ("akron-6x6", "2", "10")] {
        let (found, seconds) = timed(|| bench.tablas(&["puzzles", id, "--turns", turns, "--count", count]));
        let found: usize = found.as_array().unwrap().len();
        println!("  {found} wins in {turns} of {id}: {seconds:.2} seconds");
    }
}

//! How long tables take to build, on every core.

use crate::Bench;
use crate::speed::race;
use serde_json::Value;

fn build(bench: &Bench, arguments: &[&str]) -> Value {
    let built: Value = bench.tablas(&[&["table"], arguments].concat());
    // It would spoil other benchmarks, and the next heat.
    bench.tablas(&["tables", "--delete", built["path"].as_str().unwrap()]);
    built
}

fn report(bench: &Bench, arguments: &[&str]) {
    let built: Value = build(bench, arguments);
    let [wins, losses, draws, start] = ["wins", "losses", "draws", "start"].map(|key| &built[key]);
    let seconds: f64 = built["seconds"].as_f64().unwrap();
    println!(
        "  {}: {seconds:.1} seconds; {start}; {wins} wins, {losses} losses, {draws} draws",
        arguments.join(" ")
    );
}

pub fn grid(bench: &Bench) {
    report(bench, &["neutreeko"]);
    report(bench, &["teeko"]);

    bench.tablas(&["new", "narrow", "--from", "neutron", "--set", "width=4"]);
    bench.tablas(&["new", "narrow-spelled", "--from", "narrow", "--spell-out"]);
    let seconds = |id: &str| build(bench, &[id])["seconds"].as_f64().unwrap();
    race("seconds for 4×5 Neutron", seconds, ["narrow-spelled", "narrow"]);
}

pub fn akron(bench: &Bench) {
    report(bench, &["akron", "--set", "size=4"]);
}

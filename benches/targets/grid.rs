//! How fast the plugin `grid` is.

use crate::Bench;
use crate::speed::race;
use std::time::Instant;
use tablas_loader::Game;

const HEX: &str = "plugin = 'grid'
    rules.board = { grid = 'hex', size = [11, 11] }
    rules.pieces.stone = { white = 'w', black = 'b' }
    rules.turn.place = 'stone'
    rules.endings.top-to-bottom = { player = 'white', joins = ['top', 'bottom'] }
    rules.endings.left-to-right = { player = 'black', joins = ['left', 'right'] }";

/// Writes the variants that are measured and not shipped: `hex`, and `spelled`, which is Neutron spelled out.
pub fn write_variants(bench: &Bench) {
    bench.tablas(&["new", "spelled", "--from", "neutron", "--spell-out"]);
    std::fs::write(bench.catalog.folders().variants().join("hex.toml"), HEX).unwrap();
}

pub fn playouts(bench: &Bench) {
    for id in ["four-in-a-row", "breakthrough", "hex", "reversi", "amazons"] {
        let report = bench.tablas(&["bench", id, "--time", "2", "--threads", "1"]);
        let rate: f64 = report["playouts"].as_f64().unwrap() / report["seconds"].as_f64().unwrap();
        println!("  {id}: {rate:.0} playouts a second");
    }
}

pub fn perft(bench: &Bench) {
    let seconds = |id: &str| {
        bench.tablas(&["perft", id, "5", "--threads", "1"])["seconds"]
            .as_f64()
            .unwrap()
    };
    race("seconds for perft 5", seconds, ["spelled", "neutron"]);
}

/// Opening a game compiles its rules, and describes it to the host.
pub fn opening(bench: &Bench) {
    let variants = bench.catalog.items().filter_map(|(_, resolved)| resolved.variant());
    for variant in variants.filter(|variant| variant.game().plugin().has_nested_options()) {
        let began = Instant::now();
        Game::open(variant.game().plugin(), variant.game().options()).unwrap();
        println!("  {}: {:.2} ms", variant.id(), 1e3 * began.elapsed().as_secs_f64());
    }
}

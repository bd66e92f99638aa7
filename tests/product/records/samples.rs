//! One short game of Neutron in several forms, and reading a record.

use crate::support::record;
use serde_json::json;
use tablas_files::Source;
use tablas_record::{Record, Transcript};

pub const CLEAN: &str = "c4,a1-a4 c2,e5-e2 c4,b1-a1";
pub const AFTER_CLEAN: &str = "bbbb1/w1n2/5/4b/w1www b";

pub const PGN: &str = "[Event \"?\"]\n[Site \"CuteGames\"]\n[Date \"??\"]\n[white \"Alpha\"]\n[black \"Beta\"]\n\
                   [Result \"1-0\"]\n[FEN \"startpos\"]\n[Adjudicated \"Out of time\"]\n\n\
                   1. c4,a1-a4 c2,e5-e2 2. c4,b1-a1 1-0\n\n\n";

pub fn download(variants: &[&str], moves: serde_json::Value) -> String {
    let players = json!([{ "name": "Alpha", "result": 0 }, { "name": "Beta", "result": 1 }]);
    let header =
        json!({ "game": { "variants": variants }, "players": players, "date-end": "2026-11-12T17:30:00.000Z" });
    json!({ "header": header, "moves": moves }).to_string()
}

pub fn replayed(description: &str, text: &str) -> Record {
    let games = Transcript::read_all(&Source::new("record", text)).unwrap();
    let replay = games[0].replay(&record(description, "", ""));
    assert_eq!(replay.problem(), None, "{text}");
    replay.into_record()
}

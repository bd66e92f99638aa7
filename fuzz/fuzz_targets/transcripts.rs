//! Any text gives problems that can be shown, or games that keep their main line through PGN.
#![no_main]

use tablas_files::Source;
use tablas_record::{Notation, Record, Replay, Transcript};

/// More games of one text would only slow the search.
const MOST_GAMES: usize = 3;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let games: Vec<Transcript> = match Transcript::read_all(&Source::new("record", text)) {
        Ok(games) => games,
        Err(problem) => return assert!(!problem.to_string().is_empty()),
    };
    for game in games.iter().take(MOST_GAMES) {
        for variant in tablas_fuzz::variants() {
            check_replay(game, &Record::at_start(&variant).unwrap());
        }
    }
});

fn check_replay(game: &Transcript, blank: &Record) {
    let replay: Replay = game.replay(blank);
    if let Some(problem) = replay.problem() {
        assert!(!problem.to_string().is_empty());
    }

    let pgn: String = replay.record().write_pgn().unwrap();
    let exported: Vec<Transcript> = Transcript::read_all(&Source::new("export", &pgn)).unwrap();
    assert_eq!(exported.len(), 1, "{pgn}");

    let again: Replay = exported[0].replay(blank);
    assert_eq!(again.problem(), None, "{pgn}");
    assert_eq!(again.record().end().state(), replay.record().end().state());
    assert_eq!(again.record().score(), replay.record().score());
}

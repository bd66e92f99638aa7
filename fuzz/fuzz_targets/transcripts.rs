//! Any text gives problems that can be shown, or games that keep their main line through PGN.
#![no_main]

use tablas_files::{Source, report};
use tablas_record::{Record, Transcript};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let games: Vec<Transcript> = match Transcript::read_all(&Source::new("record", text)) {
        Ok(games) => games,
        Err(problem) => return assert!(!report(&[problem]).is_empty()),
    };
    for (game, variant) in games
        .iter()
        .take(3)
        .flat_map(|game| tablas_fuzz::variants().map(move |each| (game, each)))
    {
        let blank = Record::new(variant.clone(), variant.start().clone()).unwrap();
        let replay = game.replay(&blank);
        report(replay.problem().cloned().as_slice());
        let pgn: String = replay.record().write_pgn().unwrap();
        let [exported] = &Transcript::read_all(&Source::new("export", &pgn)).unwrap()[..] else {
            panic!("{pgn}")
        };
        let again = exported.replay(&blank);
        assert_eq!(again.problem(), None, "{pgn}");
        assert_eq!(again.record().end().turn.after, replay.record().end().turn.after);
        assert_eq!(again.record().score(), replay.record().score());
    }
});

//! Any text gives problems that can be shown, or a game that survives being saved.
#![no_main]

use tablas_files::Source;
use tablas_fuzz::CATALOG;
use tablas_record::{Document, Notation, read_game, write_game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new("game.toml", text);
    if let Err(problem) = Document::of(&source) {
        assert!(!problem.to_string().is_empty());
    }
    let (record, problems) = match read_game(&CATALOG, &source) {
        Ok(read) => read,
        Err(problems) => return assert!(!problems.to_string().is_empty()),
    };
    assert!(problems.iter().all(|problem| !problem.to_string().is_empty()));

    let saved = Source::new("", &write_game(&record).unwrap());
    let (again, problems) = read_game(&CATALOG, &saved).unwrap();
    assert_eq!(problems, []);
    assert_eq!(again.write_list(), record.write_list());
    assert_eq!(again.state(), record.state());
    assert_eq!(again.details(), record.details());
});

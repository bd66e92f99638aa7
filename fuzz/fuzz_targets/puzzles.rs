//! Any text gives problems that can be shown, or a set that keeps its sound puzzles when it is saved.
#![no_main]

use tablas_files::{Source, report};
use tablas_fuzz::CATALOG;
use tablas_record::PuzzleSet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match PuzzleSet::read(&CATALOG, &Source::new("set.toml", text)) {
        Ok(set) => {
            report(&set.problems());
            if let Ok(again) = PuzzleSet::read(&CATALOG, &Source::new("", &set.write().unwrap())) {
                assert!(
                    set.puzzles()
                        .all(|(_, puzzle)| again.puzzles().any(|(_, kept)| kept == puzzle))
                );
            }
        }
        Err(problems) => assert!(!report(&problems).is_empty()),
    }
});

//! Any text gives problems that can be shown, or a set that keeps its sound puzzles when it is saved.
#![no_main]

use tablas_files::Source;
use tablas_fuzz::CATALOG;
use tablas_record::PuzzleSet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let set: PuzzleSet = match PuzzleSet::read(&CATALOG, &Source::new("set.toml", text)) {
        Ok(set) => set,
        Err(problems) => return assert!(!problems.to_string().is_empty()),
    };
    assert!(set.problems().iter().all(|problem| !problem.to_string().is_empty()));

    if let Ok(again) = PuzzleSet::read(&CATALOG, &Source::new("", &set.write().unwrap())) {
        for (_, puzzle) in set.puzzles() {
            assert!(again.puzzles().any(|(_, kept)| kept == puzzle));
        }
    }
});

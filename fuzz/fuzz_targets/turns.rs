//! Whatever part of a list of turns is kept reads back the same.
#![no_main]

use tablas_record::{Notation, Record};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in tablas_fuzz::variants() {
        let mut first = Record::at_start(&variant).unwrap();
        if let Err(error) = first.play_list(text) {
            assert!(text.get(error.span()).is_some());
        }

        let mut second = Record::at_start(&variant).unwrap();
        second.play_list(&first.write_list()).unwrap();
        assert_eq!(first.write_list(), second.write_list());
    }
});

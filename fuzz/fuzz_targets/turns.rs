//! Whatever part of a list of turns is kept reads back the same.
#![no_main]

use tablas_record::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in tablas_fuzz::variants() {
        let [mut first, mut second] = [(); 2].map(|()| Record::new(variant.clone(), variant.start().clone()).unwrap());
        if let Err(error) = first.play_list(text) {
            assert!(text.get(error.span).is_some());
        }
        second.play_list(&first.write_list()).unwrap();
        assert_eq!(first.write_list(), second.write_list());
    }
});

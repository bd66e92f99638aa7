//! Whatever the engine hears, it says only lines of the protocol.
#![no_main]

use std::sync::Arc;
use tablas_cli::ugi::Ugi;
use tablas_engine::Limits;
use tablas_record::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = tablas_fuzz::CATALOG.get("small").unwrap();
    let say = |said: &str| {
        for line in said.lines() {
            let words: Vec<&str> = line.split(' ').collect();
            assert!(matches!(
                words[..],
                ["id" | "option" | "info", ..] | ["ugiok" | "readyok"] | ["bestmove" | "response", _]
            ));
        }
    };
    let mut ugi = Ugi::new(
        Record::new(variant.clone(), variant.start().clone()).unwrap(),
        None,
        Limits::default(),
        Arc::new(say),
    );
    // Asking for gigabytes is allowed, and only slow.
    for line in text.lines().filter(|line| !line.to_lowercase().contains("hash")) {
        ugi.hear(line);
        ugi.hear("stop");
    }
});

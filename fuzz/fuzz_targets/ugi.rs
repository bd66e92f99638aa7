//! Whatever the engine hears, it says only lines of the protocol.
#![no_main]

use tablas_cli::ugi::{Speaker, Ugi};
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
    let start = Record::at_start(&variant).unwrap();
    let mut ugi = Ugi::new(start, None, &Limits::default(), Speaker::new(say));
    // Asking for gigabytes is allowed, and only slow.
    for line in text.lines().filter(|line| !line.to_lowercase().contains("hash")) {
        let _ = ugi.hear(line);
        let _ = ugi.hear("stop");
    }
});

//! Any bytes give problems that can be shown, or a variant that survives its export.
#![no_main]

use std::path::Path;
use tablas_files::{Source, report};
use tablas_fuzz::CATALOG;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let resolve = |source: &Source| {
        CATALOG
            .resolve_source(Path::new("no-such-folder/v.toml"), source)
            .into_result()
    };
    let source = Source::decode("v.toml", bytes).map_err(|problem| vec![problem]);
    if let Ok(source) = &source {
        let _ = tablas_catalog::edit(&source.text, "rules.width", None);
        let _ = tablas_catalog::edit(
            &source.text,
            "look.white.name",
            Some(&tablas_rules::OptionValue::Integer(1)),
        );
    }
    match source.and_then(|source| resolve(&source)) {
        Ok(variant) => assert_eq!(resolve(&Source::new("v.toml", &variant.export())).unwrap(), variant),
        Err(problems) => assert!(!report(&problems).is_empty()),
    }
});

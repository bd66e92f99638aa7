//! Any bytes give problems that can be shown, or a variant that survives its export.
#![no_main]

use tablas_catalog::{edit, edit_name};
use tablas_files::{Source, decode_text};
use tablas_fuzz::CATALOG;
use tablas_rules::OptionValue;
use tablas_text::Translated;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source: Source = match decode_text("v.toml", bytes) {
        Ok(source) => source,
        Err(problem) => return assert!(!problem.to_string().is_empty()),
    };

    // An edit may be refused, but must not panic.
    let _ = edit(&source.text, "rules.width", None);
    let _ = edit(
        &source.text,
        "translations.hu.look.white.name",
        Some(&OptionValue::Integer(1)),
    );
    let _ = edit_name(&source.text, &Translated::new("v".to_owned()));

    let resolve = |source: &Source| CATALOG.resolve_text("v", source).into_result();
    match resolve(&source) {
        Ok(variant) => assert_eq!(resolve(&Source::new("v.toml", &variant.export())).unwrap(), variant),
        Err(problems) => assert!(!problems.to_string().is_empty()),
    }
});

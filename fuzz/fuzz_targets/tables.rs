//! Any bytes can be opened as a table's file, and read as a block whose checksum happened to hold.
#![no_main]

use std::sync::LazyLock;
use tablas_engine::tables::TableFile;
use tablas_fuzz::CATALOG;
use tablas_loader::{TableProvider, State};

static TABLE: LazyLock<(TableProvider, State)> = LazyLock::new(|| {
    let variant = CATALOG.get("small").unwrap();
    (
        variant.game().table(variant.start()).unwrap().unwrap(),
        variant.start().clone(),
    )
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TABLE.0.read(&TABLE.1, bytes).unwrap();
    let path = std::env::temp_dir().join(format!("tablas-fuzz-{}.table", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    let _ = TableFile::open(&path).and_then(|file| file.verify());
    std::fs::remove_file(path).unwrap();
});

//! Any bytes can be opened as a table's file, and read as a block whose checksum happened to hold.
#![no_main]

use std::path::Path;
use std::sync::{Arc, LazyLock};
use tablas_catalog::Variant;
use tablas_engine::Cancel;
use tablas_files::Memory;
use tablas_fuzz::CATALOG;
use tablas_jobs::TableFile;
use tablas_loader::TableProvider;

static VARIANT: LazyLock<Arc<Variant>> = LazyLock::new(|| CATALOG.get("small").unwrap());
static PROVIDER: LazyLock<TableProvider> = LazyLock::new(|| VARIANT.game().table(VARIANT.start()).unwrap().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    PROVIDER.read(VARIANT.start(), bytes).unwrap();

    let store = Memory::new().shared();
    let path = Path::new("fuzz.table");
    store.save(path, bytes).unwrap();
    if let Ok(file) = TableFile::open(&*store, path) {
        let _ = file.verify(&Cancel::default());
    }
});

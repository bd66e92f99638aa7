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

/// One game for each format of block.
static TABLES: LazyLock<[(Arc<Variant>, TableProvider); 2]> = LazyLock::new(|| {
    ["small", "akron"].map(|id| {
        let variant: Arc<Variant> = CATALOG.get(id).unwrap();
        let provider: TableProvider = variant.game().table(variant.start()).unwrap().unwrap();
        (variant, provider)
    })
});

/// A dense table's block is no shorter than this, which random bytes seldom reach by themselves.
const DENSE_BLOCK_BYTES: usize = 4_096;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let repeated: Vec<u8> = bytes
        .iter()
        .copied()
        .cycle()
        .take(DENSE_BLOCK_BYTES + bytes.len())
        .collect();
    for (variant, provider) in &*TABLES {
        provider.read(variant.start(), bytes).unwrap();
        provider.read(variant.start(), &repeated).unwrap();
    }

    let store = Memory::new().shared();
    let path = Path::new("fuzz.table");
    store.save(path, bytes).unwrap();
    if let Ok(file) = TableFile::open(&*store, path) {
        let _ = file.verify(&Cancel::default());
    }
});

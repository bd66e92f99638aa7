//! All the user's work as one file, for when the browser cannot be trusted with it.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use tablas_files::{Folders, Store};
use wasm_bindgen::JsError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub(crate) const ARCHIVE_NAME: &str = "tablas.zip";

/// A zip of `home`, laid out as on a desktop. Tables are left out, since they are large and can be built again.
pub(crate) fn archive_of(store: &dyn Store, home: &Path) -> Result<Vec<u8>, JsError> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let tables: PathBuf = Folders::under(home).tables();
    let mut zip: ZipWriter<Cursor<Vec<u8>>> = ZipWriter::new(Cursor::new(Vec::new()));
    let mut waiting: Vec<PathBuf> = vec![home.to_owned()];
    while let Some(path) = waiting.pop() {
        if store.is_file(&path) {
            zip.start_file_from_path(path.strip_prefix(home)?, options)?;
            zip.write_all(&store.read_beginning(&path, usize::MAX)?)?;
        } else if path != tables {
            waiting.extend(store.list(&path)?);
        }
    }
    Ok(zip.finish()?.into_inner())
}

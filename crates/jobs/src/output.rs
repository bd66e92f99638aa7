//! Finding out, before any work, whether its result could be saved.

use crate::error::JobError;
use std::path::{Path, PathBuf};
use tablas_catalog::Catalog;

/// Refuses an output that cannot be written, or is one of the files that it would be made from.
pub fn check_output(catalog: &Catalog, path: &Path, sources: &[PathBuf]) -> Result<(), JobError> {
    let store = catalog.store();
    if sources.iter().any(|source| store.is_same_file(source, path)) {
        return Err(JobError::OutputIsSource { path: path.to_owned() });
    }
    Ok(store.check_writable(path)?)
}

//! Finding a place among the user's own files for what has come without one, such as the contents of a link.
//!
//! Nothing is ever replaced, and what comes a second time is not saved again.

use crate::error::AppError;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{Store, file_stem_for};
use tablas_record::MOST_MEGABYTES;

/// In bytes. It leaves a variant's id room for a number.
const LONGEST_STEM: usize = 80;

/// The file of `folder` that has `text`. If there is none, one is made with a free name like `title`.
pub(super) fn file_for(text: &str, title: &str, folder: &Path, store: &dyn Store) -> Result<PathBuf, AppError> {
    if let Some(path) = file_with(text, folder, store) {
        return Ok(path);
    }
    let path: PathBuf = store.unused_path(folder, &stem_for(title), "toml");
    store.save_new(&path, text)?;
    Ok(path)
}

/// The same for a variant, which must not take the id of a shipped one either.
pub(super) fn variant_file_for(text: &str, title: &str, catalog: &Catalog) -> Result<PathBuf, AppError> {
    if let Some(path) = file_with(text, &catalog.folders().variants(), &**catalog.store()) {
        return Ok(path);
    }
    let path: PathBuf = catalog.path_for_new(&catalog.unused_id(&stem_for(title)))?;
    catalog.store().save_new(&path, text)?;
    Ok(path)
}

/// The variant of the menu that is the same in all but its id, if there is one.
pub(super) fn listed_twin_of(variant: &Variant, catalog: &Catalog) -> Option<Arc<Variant>> {
    let mut listed = catalog.items().filter_map(|(_, resolved)| resolved.variant());
    let twin = listed.find(|listed| listed.name() == variant.name() && listed.export() == variant.export());
    twin.cloned()
}

fn file_with(text: &str, folder: &Path, store: &dyn Store) -> Option<PathBuf> {
    let has_text = |path: &PathBuf| {
        store.info(path).is_ok_and(|file| file.bytes == text.len() as u64)
            && store
                .read(path, MOST_MEGABYTES)
                .is_ok_and(|bytes| bytes == text.as_bytes())
    };
    store.files_in(folder, "toml").into_iter().find(has_text)
}

fn stem_for(title: &str) -> String {
    let mut stem: String = file_stem_for(title);
    stem.truncate(stem.floor_char_boundary(LONGEST_STEM));
    stem
}

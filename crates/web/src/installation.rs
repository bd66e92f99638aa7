//! What the page and its workers begin with.

use crate::scripts::report_panic;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};
use tablas_catalog::Catalog;
use tablas_files::{FileUpdate, Folders, Memory};
use tablas_jobs::Bundle;
use tablas_loader::PluginRegistry;
use wasm_bindgen::JsError;

/// The user's folders are in this one. Any file outside it is a download.
pub(crate) const HOME: &str = "/~";

static BUNDLE: OnceLock<Bundle> = OnceLock::new();

/// Says what comes with the program. Call it before anything else.
pub fn install(bundle: Bundle) {
    BUNDLE.get_or_init(|| bundle);
    // A panic cannot be caught here, so the script is told, and gives up this copy of the program.
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

pub(crate) fn bundle() -> Result<Bundle, JsError> {
    BUNDLE
        .get()
        .copied()
        .ok_or_else(|| JsError::new("no bundle has been installed"))
}

pub(crate) fn new_memory() -> Memory {
    Memory::with_clock(|| SystemTime::UNIX_EPOCH + Duration::from_millis(js_sys::Date::now() as u64))
}

pub(crate) fn is_download(update: &FileUpdate) -> bool {
    !update.path().starts_with(HOME)
}

/// Frees the name and the room of a download that has been handed over.
pub(crate) fn forget_if_download(update: &FileUpdate, memory: &Memory) {
    if is_download(update) {
        let path: PathBuf = update.path().to_owned();
        // Removing a file, there or not, cannot fail.
        let _ = memory.follow(&FileUpdate::Removed { path });
    }
}

pub(crate) fn catalog_in(memory: &Memory) -> Result<Catalog, JsError> {
    let bundle: Bundle = bundle()?;
    let plugins = PluginRegistry::linked(bundle.plugins);
    let folders = Folders::under(Path::new(HOME));
    Ok(Catalog::load(plugins, bundle.variants, folders, memory.shared()))
}

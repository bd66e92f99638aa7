//! Opening a dynamic library in this process. Libraries are never unloaded.

use crate::load_error::LibraryFault;
use crate::plugin::LoadedPlugin;
use libloading::Library;
use std::env::consts::DLL_PREFIX;
use std::error::Error;
use std::path::Path;
use tablas_plugin::abi::Entry;

const USUAL_SYMBOL: &str = "tablas_entry";

/// The entry symbol of a library that is also linked into the program: `libmy_game.so` has `my_game_entry`.
pub(crate) fn own_symbol(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name: &str = stem.strip_prefix(DLL_PREFIX).unwrap_or(&stem);
    format!("{name}_entry")
}

/// Loads `file`, which may be a copy of the library that messages are to name.
pub(crate) fn open(file: &Path, own_symbol: &str, known_as: &Path) -> Result<LoadedPlugin, LibraryFault> {
    let library: Library = dlopen(file).map_err(not_a_library)?;
    let library: &'static Library = Box::leak(Box::new(library));

    // SAFETY: the contract gives a symbol of either name this type, and the library stays loaded.
    let find = |symbol: &str| unsafe { library.get::<Entry>(symbol) }.ok();
    let entry = find(USUAL_SYMBOL).or_else(|| find(own_symbol));
    LoadedPlugin::new(*entry.ok_or(LibraryFault::NoEntry)?, Some(known_as.to_owned()))
}

fn not_a_library(error: libloading::Error) -> LibraryFault {
    // The error itself only says which call failed.
    let cause: &dyn Error = error.source().unwrap_or(&error);
    LibraryFault::NotALibrary {
        reason: cause.to_string(),
    }
}

#[cfg(unix)]
fn dlopen(file: &Path) -> Result<Library, libloading::Error> {
    use libloading::os::unix;
    // SAFETY: a plugin is trusted code. Binding every symbol now turns a missing one into an error, not a later crash.
    unsafe { unix::Library::open(Some(file), unix::RTLD_NOW | unix::RTLD_LOCAL).map(Library::from) }
}

#[cfg(not(unix))]
fn dlopen(file: &Path) -> Result<Library, libloading::Error> {
    // SAFETY: a plugin is trusted code.
    unsafe { Library::new(file) }
}

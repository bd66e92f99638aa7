//! Finding every library: those that come with the program, and the user's own.

use crate::load_error::{LibraryFault, LoadError};
use crate::plugin::LoadedPlugin;
use crate::probe::load;
use crate::registry::{BundledPlugin, PluginRegistry};
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use tablas_plugin::abi::Entry;

/// The folders beside the program that may hold a bundled library.
///
/// Cargo keeps the fresh libraries in `deps`; those right beside the program go stale.
const LIBRARY_FOLDERS: [&str; 2] = ["deps", "plugins"];

/// Where one plugin may come from: its library, or failing that its linked copy.
struct PluginOrigin {
    library: Option<PathBuf>,
    linked: Option<Entry>,
}

impl PluginRegistry {
    /// Loads the bundled libraries from beside `program`, and then every library in `user_folder`.
    ///
    /// Nothing else is searched: not the current directory, nor any path from a file.
    pub fn load(program: &Path, bundled: &[BundledPlugin], user_folder: &Path) -> PluginRegistry {
        let origins: Vec<PluginOrigin> = origins(program, bundled, user_folder);
        let libraries = origins.iter().filter_map(|origin| origin.library.as_deref());
        let mut results = load_all_at_once(libraries, program).into_iter();

        let mut registry = PluginRegistry::default();
        registry.program = program.to_owned();
        for origin in &origins {
            if let Some(path) = &origin.library
                && let Some(result) = results.next()
                && registry.admit(path, result)
            {
                continue;
            }
            if let Some(entry) = origin.linked {
                registry.admit(program, LoadedPlugin::new(entry, None));
            }
        }
        registry
    }

    /// Loads a library that the user has named, to check it.
    pub fn load_one(&self, path: &Path) -> Result<Arc<LoadedPlugin>, LoadError> {
        match load(path, &self.program) {
            Ok(plugin) => Ok(Arc::new(plugin)),
            Err(fault) => Err(LoadError {
                path: path.to_owned(),
                fault,
            }),
        }
    }
}

fn origins(program: &Path, bundled: &[BundledPlugin], user_folder: &Path) -> Vec<PluginOrigin> {
    let shipped = bundled.iter().map(|plugin| PluginOrigin {
        library: installed_library(program, plugin),
        linked: Some(plugin.entry),
    });
    let users_own = libraries_in(user_folder).into_iter().map(|path| PluginOrigin {
        library: Some(path),
        linked: None,
    });
    shipped.chain(users_own).collect()
}

fn installed_library(program: &Path, plugin: &BundledPlugin) -> Option<PathBuf> {
    let installation: &Path = program.parent().unwrap_or(program);
    let file = libloading::library_filename(plugin.library);
    let places = LIBRARY_FOLDERS.map(|folder| installation.join(folder).join(&file));
    places.into_iter().find(|path| path.exists())
}

/// In the order of their names. A folder that cannot be read has none.
fn libraries_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(DLL_EXTENSION))
    });
    paths.sort();
    paths
}

/// Each library waits for its own child process, so that several which hang cost one timeout between them.
fn load_all_at_once<'a>(
    libraries: impl Iterator<Item = &'a Path>,
    program: &Path,
) -> Vec<Result<LoadedPlugin, LibraryFault>> {
    thread::scope(|scope| {
        let threads: Vec<_> = libraries
            .map(|path| thread::Builder::new().spawn_scoped(scope, move || load(path, program)))
            .collect();
        let results = threads.into_iter().map(|started| match started {
            Ok(thread) => thread.join().unwrap_or(Err(LibraryFault::LoaderPanicked)),
            Err(error) => Err(LibraryFault::no_thread(error)),
        });
        results.collect()
    })
}

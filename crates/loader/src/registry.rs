//! Finding every plugin: those that come with the program, and the user's own.

use crate::library::load;
use crate::plugin::LoadedPlugin;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_plugin::abi::Entry;

/// A plugin that comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct BundledPlugin {
    /// The name of its library, without the platform's prefix and suffix.
    pub library: &'static str,
    /// The copy linked into the program, for when the library is missing.
    pub entry: Entry,
}

/// The plugins in use.
#[derive(Clone, Debug, Default)]
pub struct PluginRegistry {
    /// Those that loaded, bundled ones first.
    pub loaded: Vec<Arc<LoadedPlugin>>,
    /// A message for each library that did not.
    pub refused: Vec<String>,
    program: PathBuf,
}

impl PluginRegistry {
    /// Loads the bundled libraries from beside `program`, and then every library in `user_folder`.
    ///
    /// Nothing else is searched: not the current directory, nor any path from a file.
    pub fn load(program: &Path, bundled: &[BundledPlugin], user_folder: &Path) -> PluginRegistry {
        let installation = program.parent().unwrap_or(program);
        // Cargo keeps the fresh libraries in `deps`; those beside the program go stale.
        let installed = |plugin: &BundledPlugin| {
            let file = libloading::library_filename(plugin.library);
            ["deps", "plugins"]
                .iter()
                .map(|folder| installation.join(folder).join(&file))
                .find(|path| path.exists())
        };
        let mut own: Vec<PathBuf> = user_folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path())
            .collect();
        own.retain(|path| {
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(DLL_EXTENSION))
        });
        own.sort();
        let bundled = bundled.iter().map(|plugin| (installed(plugin), Some(plugin.entry)));
        let wanted: Vec<_> = bundled.chain(own.into_iter().map(|path| (Some(path), None))).collect();
        let mut plugins = PluginRegistry {
            program: program.to_owned(),
            ..PluginRegistry::default()
        };
        std::thread::scope(|scope| {
            let start = |path| std::thread::Builder::new().spawn_scoped(scope, move || load(path, program));
            let loading: Vec<_> = wanted.iter().map(|(path, _)| path.as_deref().map(start)).collect();
            for ((path, linked), loading) in wanted.iter().zip(loading) {
                let result: Option<Result<LoadedPlugin, String>> = loading.map(|thread| match thread {
                    Ok(thread) => thread.join().unwrap_or_else(|_| Err("loading it failed".to_owned())),
                    Err(error) => Err(format!("no thread could be started to load it: {error}")),
                });
                let loaded = path
                    .as_ref()
                    .zip(result)
                    .is_some_and(|(path, result)| plugins.add(path, result));
                if let Some(entry) = linked.filter(|_| !loaded) {
                    plugins.add(program, LoadedPlugin::new(entry, None));
                }
            }
        });
        plugins
    }

    fn add(&mut self, path: &Path, loaded: Result<LoadedPlugin, String>) -> bool {
        let unique = loaded.and_then(|plugin| match self.get(&plugin.manifest.id) {
            None => Ok(plugin),
            Some(first) => {
                let holder = first.library.as_deref().unwrap_or(&self.program);
                Err(format!(
                    "the id `{}` is taken by {}",
                    plugin.manifest.id,
                    holder.display()
                ))
            }
        });
        let added = unique.is_ok();
        match unique {
            Ok(plugin) => self.loaded.push(Arc::new(plugin)),
            Err(why) => self.refused.push(not_loaded(path, &why)),
        }
        added
    }

    /// The plugin with this id.
    pub fn get(&self, id: &str) -> Option<&Arc<LoadedPlugin>> {
        self.loaded.iter().find(|plugin| plugin.manifest.id == id)
    }

    /// Loads a library that the user has named, to check it.
    pub fn load_one(&self, path: &Path) -> Result<Arc<LoadedPlugin>, String> {
        load(path, &self.program)
            .map(Arc::new)
            .map_err(|why| not_loaded(path, &why))
    }
}

fn not_loaded(path: &Path, why: &str) -> String {
    format!("{} was not loaded: {why}", path.display())
}

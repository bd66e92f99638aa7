//! The plugins in use.

use crate::load_error::{LibraryFault, LoadError};
use crate::plugin::LoadedPlugin;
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
    loaded: Vec<Arc<LoadedPlugin>>,
    refused: Vec<LoadError>,
    /// The program that tries a library before it is loaded.
    pub(crate) program: PathBuf,
}

impl PluginRegistry {
    /// The linked copies alone, for where no library can be loaded.
    pub fn linked(bundled: &[BundledPlugin]) -> PluginRegistry {
        let mut registry = PluginRegistry::default();
        for plugin in bundled {
            registry.admit(Path::new(plugin.library), LoadedPlugin::new(plugin.entry, None));
        }
        registry
    }

    /// Those that loaded, bundled ones first.
    pub fn loaded(&self) -> &[Arc<LoadedPlugin>] {
        &self.loaded
    }

    /// Each library that did not.
    pub fn refused(&self) -> &[LoadError] {
        &self.refused
    }

    /// The plugin with this id.
    pub fn get(&self, id: &str) -> Option<&Arc<LoadedPlugin>> {
        self.loaded.iter().find(|plugin| plugin.manifest().id == id)
    }

    /// Files what came of loading `path` as loaded or as refused, and says whether it was loaded.
    pub(crate) fn admit(&mut self, path: &Path, result: Result<LoadedPlugin, LibraryFault>) -> bool {
        match result.and_then(|plugin| self.unless_id_is_taken(plugin)) {
            Ok(plugin) => {
                self.loaded.push(Arc::new(plugin));
                true
            }
            Err(fault) => {
                self.refused.push(LoadError {
                    path: path.to_owned(),
                    fault,
                });
                false
            }
        }
    }

    fn unless_id_is_taken(&self, plugin: LoadedPlugin) -> Result<LoadedPlugin, LibraryFault> {
        let id: &str = &plugin.manifest().id;
        match self.get(id) {
            Some(first) => Err(LibraryFault::IdTaken {
                id: id.to_owned(),
                holder: first.library().unwrap_or(&self.program).to_owned(),
            }),
            None => Ok(plugin),
        }
    }
}

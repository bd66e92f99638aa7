//! One loaded plugin, and the words of its manifest.

use crate::authoring::AuthoringHelp;
use crate::checks;
use crate::handle::{PluginCalls, read_calls};
use crate::keys::{KeyWords, ManifestKey};
use crate::load_error::LibraryFault;
use crate::misconduct::Misconduct;
use crate::reply::ReplyBuffer;
use crate::words::{WordingExtension, in_any_language};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_plugin::abi::{Entry, PluginTable, VERSION};
use tablas_rules::{Manifest, ManifestWords};
use tablas_text::Message;

/// A plugin, ready to open games.
#[derive(Debug)]
pub struct LoadedPlugin {
    manifest: Manifest,
    calls: Arc<PluginCalls>,
    wording: Arc<WordingExtension>,
    authoring: Arc<AuthoringHelp>,
}

impl LoadedPlugin {
    pub(crate) fn new(entry: Entry, library: Option<PathBuf>) -> Result<LoadedPlugin, LibraryFault> {
        let table: PluginTable = read_table(entry)?;
        let manifest: Manifest = read_manifest(&table)?;
        let id: String = manifest.id.clone();
        let calls = Arc::new(PluginCalls { table, id, library });
        let wording = Arc::new(WordingExtension::new(calls.clone()));
        Ok(LoadedPlugin {
            manifest,
            authoring: Arc::new(AuthoringHelp::new(calls.clone())),
            calls,
            wording,
        })
    }

    /// Its id and options. The words in it are English.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The file that was loaded, or nothing for the copy linked into the program.
    pub fn library(&self) -> Option<&Path> {
        self.calls.library.as_deref()
    }

    /// The game's name in menus.
    pub fn name(&self) -> Message {
        let wording: Arc<WordingExtension> = self.wording.clone();
        in_any_language(Message::verbatim(&self.manifest.name), move |language| {
            let words: Arc<ManifestWords> = wording.manifest_words(language).ok()?;
            words.name.as_ref().map(Message::verbatim)
        })
    }

    /// What people read of one of its options, or of a key within one.
    pub fn words_of(&self, key: &ManifestKey<'_>) -> KeyWords {
        KeyWords::new(self.wording.clone(), key)
    }

    /// Whether some option has parts, so that its variants may differ in their very pieces.
    pub fn has_nested_options(&self) -> bool {
        self.manifest.options.iter().any(|option| option.domain.is_nested())
    }

    /// Its help for whoever writes its options.
    pub fn authoring(&self) -> &Arc<AuthoringHelp> {
        &self.authoring
    }

    pub(crate) fn calls(&self) -> &Arc<PluginCalls> {
        &self.calls
    }

    pub(crate) fn wording(&self) -> &Arc<WordingExtension> {
        &self.wording
    }
}

fn read_table(entry: Entry) -> Result<PluginTable, LibraryFault> {
    let table: *const PluginTable = entry();
    // SAFETY: whatever its version, a table begins with that number.
    let version: Option<&u32> = unsafe { table.cast::<u32>().as_ref() };
    match version {
        None => Err(LibraryFault::NoTable),
        // SAFETY: at this version it is a `PluginTable`, whose first slot holds the version.
        Some(&VERSION) => unsafe { read_calls(table, 1) }.ok_or(LibraryFault::NullCall),
        Some(&found) => Err(LibraryFault::OtherVersion {
            found,
            supported: VERSION,
        }),
    }
}

fn read_manifest(table: &PluginTable) -> Result<Manifest, Misconduct> {
    let mut answer = ReplyBuffer::default();
    // SAFETY: the call needs only a reply. If it fails, what it wrote is no manifest.
    unsafe { (table.manifest)(answer.reply()) };
    let manifest: Manifest = answer.parse().map_err(|error| Misconduct::UnreadableManifest {
        reason: error.to_string(),
    })?;
    checks::manifest(&manifest)?;
    Ok(manifest)
}

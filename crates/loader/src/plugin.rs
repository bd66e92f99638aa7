//! One loaded plugin, and the words of its manifest.

use crate::checks;
use crate::handle::{PluginCalls, read_calls};
use crate::load_error::LibraryFault;
use crate::misconduct::Misconduct;
use crate::reply::ReplyBuffer;
use crate::words::{WordingExtension, in_any_language};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_plugin::abi::{Entry, PluginTable, VERSION};
use tablas_rules::{Manifest, ManifestWords, OptionSpec, OptionWords};
use tablas_text::Message;

/// A plugin, ready to open games.
#[derive(Debug)]
pub struct LoadedPlugin {
    manifest: Manifest,
    calls: Arc<PluginCalls>,
    wording: Arc<WordingExtension>,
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
        self.manifest_word(&self.manifest.name, |words| words.name.as_ref())
    }

    /// What a form calls one of its options: the key itself, unless the plugin has a label.
    pub fn option_label(&self, option: &OptionSpec) -> Message {
        self.option_word(option, &option.name, |words| words.label.as_ref())
    }

    /// The sentence that explains one of its options.
    pub fn option_help(&self, option: &OptionSpec) -> Message {
        self.option_word(option, &option.help, |words| words.help.as_ref())
    }

    /// What a form calls one value of a choice: the value itself, unless the plugin has a label.
    pub fn choice_label(&self, option: &OptionSpec, value: &str) -> Message {
        let key: String = value.to_owned();
        self.option_word(option, value, move |words| words.choices.get(&key))
    }

    fn option_word(
        &self,
        option: &OptionSpec,
        plain: &str,
        pick: impl Fn(&OptionWords) -> Option<&String> + Send + Sync + 'static,
    ) -> Message {
        let key: String = option.name.clone();
        self.manifest_word(plain, move |words| pick(words.options.get(&key)?))
    }

    fn manifest_word(
        &self,
        plain: &str,
        pick: impl Fn(&ManifestWords) -> Option<&String> + Send + Sync + 'static,
    ) -> Message {
        let wording: Arc<WordingExtension> = self.wording.clone();
        in_any_language(Message::verbatim(plain), move |language| {
            let words: Arc<ManifestWords> = wording.manifest_words(language).ok()?;
            pick(&words).map(Message::verbatim)
        })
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

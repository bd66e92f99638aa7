//! One plugin's extension `wording/1`.

use super::phrase::in_any_language;
use crate::failure::Failure;
use crate::handle::{GameHandle, Opening, PluginCalls};
use crate::misconduct::Misconduct;
use crate::reply::ReplyBuffer;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use tablas_plugin::abi::{WORDING, WordingTable};
use tablas_rules::{ManifestWords, Options, Wording};
use tablas_text::{Language, Message};

/// The calls that give a plugin's words, if it has them. Nothing is asked of the plugin until words are needed.
#[derive(Debug)]
pub(crate) struct WordingExtension {
    plugin: Arc<PluginCalls>,
    table: OnceLock<Option<WordingTable>>,
    manifest_words: Mutex<HashMap<Language, Result<Arc<ManifestWords>, Failure>>>,
}

impl WordingExtension {
    pub fn new(plugin: Arc<PluginCalls>) -> WordingExtension {
        WordingExtension {
            plugin,
            table: OnceLock::new(),
            manifest_words: Mutex::default(),
        }
    }

    /// Opens a game for text alone. Gives nothing if the plugin lacks the extension.
    pub fn open(&self, set: &Options, wording: &Wording) -> Result<Option<Opening>, Failure> {
        match self.table() {
            Some(table) => GameHandle::open_in(&self.plugin, table, set, wording).map(Some),
            None => Ok(None),
        }
    }

    /// The reason for which the plugin refused the options that were `set`.
    pub fn refusal(self: &Arc<Self>, set: &Options, reason: String) -> Message {
        let extension: Arc<WordingExtension> = self.clone();
        let set: Options = set.clone();
        in_any_language(Message::verbatim(reason), move |language| {
            match extension.open(&set, &Wording::new(language.tag())) {
                Ok(Some(Opening::Refused { reason })) => Some(Message::verbatim(reason)),
                _ => None,
            }
        })
    }

    /// The words of the manifest. A plugin that lacks the extension has none.
    pub fn manifest_words(&self, language: Language) -> Result<Arc<ManifestWords>, Failure> {
        let mut known = self.manifest_words.lock().unwrap_or_else(PoisonError::into_inner);
        let words = known
            .entry(language)
            .or_insert_with(|| self.ask_manifest_words(language));
        words.clone()
    }

    fn ask_manifest_words(&self, language: Language) -> Result<Arc<ManifestWords>, Failure> {
        let Some(table) = self.table() else {
            return Ok(Arc::default());
        };
        let tag: &str = language.tag();
        let mut answer = ReplyBuffer::default();
        // SAFETY: the bytes outlive the call. If it fails, what it wrote is unreadable.
        unsafe { (table.manifest_words)(tag.as_ptr(), tag.len(), answer.reply()) };
        match answer.parse() {
            Ok(words) => Ok(Arc::new(words)),
            Err(error) => Err(self.plugin.failure(Misconduct::UnreadableManifest {
                reason: error.to_string(),
            })),
        }
    }

    fn table(&self) -> Option<WordingTable> {
        // SAFETY: the contract gives this name this type, and a table that outlives the game.
        *self.table.get_or_init(|| unsafe { self.plugin.extension(WORDING) })
    }
}

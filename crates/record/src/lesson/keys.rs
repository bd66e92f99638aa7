//! The keys of one block of a lesson's file.

use super::fault::LessonFault;
use crate::translations::{TRANSLATIONS, TranslationTable};
use tablas_files::{KeyKind, Problem, TomlEntry, TomlValue};
use tablas_text::Translated;

/// A `[[step]]` or a `[[step.mistake]]`, all of whose keys are known.
pub(super) struct BlockKeys<'a> {
    block: &'a TomlEntry,
    entries: &'a [TomlEntry],
    translations: TranslationTable,
}

impl<'a> BlockKeys<'a> {
    /// `texts` are the keys that may be translated, and `others` the rest.
    pub fn read(block: &'a TomlEntry, texts: &[&str], others: &[&str]) -> Result<BlockKeys<'a>, Problem> {
        let known: Vec<&str> = [texts, others, &[TRANSLATIONS]].concat();
        let mut keys = BlockKeys {
            block,
            entries: block.table()?,
            translations: TranslationTable::default(),
        };
        if let Some(stray) = keys.entries.iter().find(|entry| !known.contains(&&*entry.key)) {
            return Err(stray.unknown(KeyKind::Key, &known));
        }

        let mut problems: Vec<Problem> = Vec::new();
        if let Some(entry) = keys.get(TRANSLATIONS) {
            keys.translations = TranslationTable::read(entry, texts, &mut problems);
        }
        problems.into_iter().next().map_or(Ok(keys), Err)
    }

    pub fn get(&self, key: &str) -> Option<&'a TomlEntry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    pub fn needed(&self, key: &'static str) -> Result<&'a TomlEntry, Problem> {
        self.get(key)
            .ok_or_else(|| self.problem(LessonFault::MissingKey { key }))
    }

    /// A text with its translations. It is empty if the key is left out.
    pub fn text(&self, key: &str) -> Result<Translated<String>, Problem> {
        let original: &str = self.get(key).map_or(Ok(""), TomlEntry::text)?;
        let mut text: Translated<String> = Translated::new(original.to_owned());
        self.translations.translate(key, &mut text);
        Ok(text)
    }

    pub fn needed_text(&self, key: &'static str) -> Result<Translated<String>, Problem> {
        self.needed(key)?;
        self.text(key)
    }

    /// A problem with the block as a whole.
    pub fn problem(&self, fault: LessonFault) -> Problem {
        self.block.problem(fault)
    }
}

/// The items of a list. One value by itself will do for a list of one.
pub(super) fn items_of(entry: &TomlEntry) -> &[TomlEntry] {
    match &entry.value {
        TomlValue::List(items) => items,
        _ => std::slice::from_ref(entry),
    }
}

/// The blocks that each begin with `header`.
pub(super) fn blocks_of<'a>(entry: &'a TomlEntry, header: &'static str) -> Result<&'a [TomlEntry], Problem> {
    let blocks: &[TomlEntry] = items_of(entry);
    if blocks.iter().any(|block| block.table().is_err()) {
        return Err(entry.key_problem(LessonFault::NotBlocks { header }));
    }
    Ok(blocks)
}

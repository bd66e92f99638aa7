//! The key `translations` of a set, a puzzle or a lesson: `translations.hu.title = "…"`.

use crate::writing::text_line;
use std::collections::BTreeSet;
use tablas_files::{KeyKind, Problem, TomlEntry};
use tablas_text::{Translated, is_language_tag, message};

pub(crate) const TRANSLATIONS: &str = "translations";

/// The texts that a file gives in other languages.
#[derive(Default)]
pub(crate) struct TranslationTable {
    rows: Vec<TranslationRow>,
}

struct TranslationRow {
    tag: String,
    key: String,
    text: String,
}

impl TranslationTable {
    /// Reads all that is sound, and adds the problems of the rest. `keys` are those that may be translated.
    pub fn read(entry: &TomlEntry, keys: &[&str], problems: &mut Vec<Problem>) -> TranslationTable {
        let mut table = TranslationTable::default();
        for language in sound_or_noted(entry.table(), problems) {
            for text in sound_or_noted(texts_of(language), problems) {
                match read_row(language, text, keys) {
                    Ok(row) => table.rows.push(row),
                    Err(problem) => problems.push(problem),
                }
            }
        }
        table
    }

    /// Gives `text` the translations of `key`. An empty one is left out, so that the original shows.
    pub fn translate(&self, key: &str, text: &mut Translated<String>) {
        for row in &self.rows {
            if row.key == key && !row.text.is_empty() {
                text.translate(&row.tag, row.text.clone());
            }
        }
    }
}

fn sound_or_noted<'a>(read: Result<&'a [TomlEntry], Problem>, problems: &mut Vec<Problem>) -> &'a [TomlEntry] {
    match read {
        Ok(entries) => entries,
        Err(problem) => {
            problems.push(problem);
            &[]
        }
    }
}

fn texts_of(language: &TomlEntry) -> Result<&[TomlEntry], Problem> {
    if !is_language_tag(&language.key) {
        return Err(language.key_problem(message!("puzzle-file-no-language", tag = language.key)));
    }
    language.table()
}

fn read_row(language: &TomlEntry, entry: &TomlEntry, keys: &[&str]) -> Result<TranslationRow, Problem> {
    if !keys.contains(&&*entry.key) {
        return Err(entry.unknown(KeyKind::Key, keys));
    }
    Ok(TranslationRow {
        tag: language.key.clone(),
        key: entry.key.clone(),
        text: entry.text()?.to_owned(),
    })
}

/// The dotted key of one text in one language.
pub(crate) fn translated_key(tag: &str, key: &str) -> String {
    format!("{TRANSLATIONS}.{tag}.{key}")
}

/// A line for each translation of these keys' texts, one language after another.
pub(crate) fn write_translations(texts: &[(&str, &Translated<String>)]) -> String {
    let all = texts.iter().flat_map(|(_, text)| text.translations());
    let tags: BTreeSet<&str> = all.map(|(tag, _)| tag).collect();

    let mut lines = String::new();
    for tag in tags {
        for (key, text) in texts {
            if let Some((_, translation)) = text.translations().find(|&(own, _)| own == tag) {
                lines += &text_line(&translated_key(tag, key), translation);
            }
        }
    }
    lines
}

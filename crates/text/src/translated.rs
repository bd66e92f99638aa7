//! What a user's file gives in several languages.

use crate::language::Language;
use crate::message::{Message, Phrase, Say};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::Debug;

/// A value as its author first wrote it, and its translations.
///
/// They are kept by tag, so that one for a language that has no catalogue here survives being read and saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translated<T> {
    original: T,
    translations: BTreeMap<String, T>,
}

impl<T> Translated<T> {
    /// With no translation yet.
    pub fn new(original: T) -> Translated<T> {
        Translated {
            original,
            translations: BTreeMap::new(),
        }
    }

    /// Adds or replaces the translation for the language with this tag.
    pub fn translate(&mut self, tag: &str, translation: T) {
        self.translations.insert(tag.to_owned(), translation);
    }

    /// As first written.
    pub fn original(&self) -> &T {
        &self.original
    }

    /// The translation, or else the original.
    pub fn get(&self, language: Language) -> &T {
        self.translations.get(language.tag()).unwrap_or(&self.original)
    }

    /// Each translation with its tag.
    pub fn translations(&self) -> impl Iterator<Item = (&str, &T)> {
        self.translations.iter().map(|(tag, value)| (tag.as_str(), value))
    }
}

impl<T: Say + Debug + Send + Sync> Phrase for Translated<T> {
    fn in_language(&self, language: Language) -> Message {
        self.get(language).message()
    }
}

impl<T: Say + Clone + Debug + Send + Sync + 'static> Say for Translated<T> {
    fn message(&self) -> Message {
        Message::phrase(self.clone())
    }
}

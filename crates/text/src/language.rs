//! The languages that there are catalogues for.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use tablas_locales::TAGS;
use unic_langid::LanguageIdentifier;

/// The length that BCP 47 asks programs to allow for.
const LONGEST_TAG: usize = 35;

/// A language that has a folder in `locales/`, or the pseudo-language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Language(&'static str);

impl Language {
    /// What every other language falls back to.
    pub const ENGLISH: Language = Language("en");

    /// English with its letters accented and padded, which shows up text that is not translated or has no room.
    pub const PSEUDO: Language = Language("en-XA");

    /// Those that a user can choose, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        TAGS.iter().copied().map(Language)
    }

    /// The language with exactly this tag, in either case.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let mut known = Language::all().chain([Language::PSEUDO]);
        known.find(|language| language.0.eq_ignore_ascii_case(tag))
    }

    /// The language that suits somebody who prefers these locales, such as `es-AR`, in this order.
    pub fn best_for(locales: impl IntoIterator<Item = String>) -> Language {
        let wanted: Vec<LanguageIdentifier> = locales.into_iter().filter_map(|tag| tag.parse().ok()).collect();
        let offered: Vec<LanguageIdentifier> = Language::all().map(Language::identifier).collect();
        let suitable = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        let best: Option<Language> = suitable.first().and_then(|best| Language::from_tag(&best.to_string()));
        best.unwrap_or(Language::ENGLISH)
    }

    /// Its BCP 47 tag, such as `hu`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        self.0.parse().unwrap_or_default()
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

/// Whether it has the shape of a BCP 47 tag, such as `hu` or `pt-BR`. The language need not have a catalogue.
pub fn is_language_tag(tag: &str) -> bool {
    let is_language = |part: &str| (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_subtag = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut parts = tag.split('-');
    tag.len() <= LONGEST_TAG && parts.next().is_some_and(is_language) && parts.all(is_subtag)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(locales: &[&str]) -> &'static str {
        Language::best_for(locales.iter().map(|tag| tag.to_string())).tag()
    }

    #[test]
    fn the_first_locale_that_has_a_catalogue_decides() {
        assert_eq!(best(&["hu-HU"]), "hu");
        assert_eq!(best(&["eu-ES", "es-AR", "en"]), "es");
        assert_eq!(best(&["en-GB", "hu"]), "en");
        assert_eq!(best(&["C", "?"]), "en");
        assert_eq!(best(&[]), "en");
    }

    #[test]
    fn a_tag_is_known_by_its_shape() {
        for tag in ["hu", "fil", "pt-BR", "zh-Hant-TW", "es-419"] {
            assert!(is_language_tag(tag), "{tag}");
        }
        for tag in ["", "h", "HU", "magyar", "name", "pt_BR", "pt-", "hu.x"] {
            assert!(!is_language_tag(tag), "{tag}");
        }
    }
}

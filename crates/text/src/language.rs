//! The languages that there are catalogues for.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use tablas_locales::TAGS;
use unic_langid::LanguageIdentifier;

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
}

//! Finding text that has not come from the catalogues.
//!
//! The pseudo-language accents every vowel of every message, so a plain vowel has come from somewhere else.

use crate::support::Home;
use std::path::MAIN_SEPARATOR;
use tablas_app::{App, OpenLesson, StepStanding};
use tablas_text::{Language, Translated};

const PLAIN_VOWELS: &str = "aeiouyAEIOUY";

/// Formats have one name in every language.
const UNIVERSAL: [&str; 2] = ["JSON", "TOML"];

/// The words that are not the program's own: those of the files of variants, puzzles and lessons, and the user's.
pub struct Content {
    /// Longest first, since one may hold another.
    phrases: Vec<String>,
    translated: Vec<Translated<String>>,
}

impl Content {
    /// `typed` is all that the test enters as the user.
    pub fn of(app: &App, typed: &[&str]) -> Content {
        let mut phrases: Vec<String> = Language::all().map(Language::own_name).collect();
        phrases.extend(UNIVERSAL.iter().chain(typed).map(|phrase| phrase.to_string()));
        let translated = texts_of_files(app);
        phrases.extend(translated.iter().map(|text| text.original().clone()));
        for entry in app.variant_menu().iter().flat_map(|group| group.entries()) {
            phrases.push(entry.id().to_owned());
        }
        phrases.retain(|phrase| !phrase.is_empty());
        phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.len()));
        Content { phrases, translated }
    }

    /// The first word of a text in the pseudo-language that is neither translated nor anybody's content.
    pub fn untranslated_word(&self, text: &str) -> Option<String> {
        let mut rest = without_paths_and_settings(&without_quoted_code(text));
        for phrase in &self.phrases {
            rest = rest.replace(phrase, " ");
        }
        let mut words = rest.split(|sign: char| !sign.is_alphanumeric());
        words.find(|word| is_plain_word(word)).map(str::to_owned)
    }

    /// Whether a text is the English of something that its file has in `language` too.
    pub fn is_left_in_english(&self, text: &str, language: Language) -> bool {
        let is_translation = self.translated.iter().any(|known| known.get(language) == text);
        !is_translation && self.translated.iter().any(|known| known.original() == text)
    }
}

fn texts_of_files(app: &App) -> Vec<Translated<String>> {
    let mut texts = Vec::new();
    let entries = app.variant_menu().iter().flat_map(|group| group.entries());
    for variant in entries.filter_map(|entry| entry.variant().ok()) {
        texts.extend([variant.name().clone(), variant.description().clone()]);
    }
    for set in app.puzzles().library().sets().iter().filter_map(|listed| listed.set()) {
        texts.extend([set.title().clone(), set.description().clone()]);
        for (_, puzzle) in set.puzzles() {
            texts.extend([puzzle.title.clone(), puzzle.hint.clone(), puzzle.note.clone()]);
        }
    }
    for listed in app.learn().lessons() {
        let Ok(lesson) = listed.lesson() else { continue };
        texts.extend([lesson.title().clone(), lesson.description().clone()]);
        for step in lesson.steps() {
            texts.extend([step.title().clone(), step.text().clone(), step.praise().clone()]);
        }
    }
    if let Some(StepStanding::Wrong { correction, .. }) = app.learn().open_lesson().map(OpenLesson::standing) {
        texts.push(correction.clone());
    }
    texts
}

/// Keys, values and notation stand between backticks.
fn without_quoted_code(text: &str) -> String {
    text.split('`').step_by(2).collect::<Vec<_>>().join(" ")
}

/// A setting is a key of a variant's file with its value, as in `width=3` or `width = 3`.
fn without_paths_and_settings(text: &str) -> String {
    let text = text.replace(" = ", "=");
    let words: Vec<&str> = text
        .split(' ')
        .filter(|word| !word.contains([MAIN_SEPARATOR, '=']))
        .collect();
    words.join(" ")
}

/// Notation has digits in it, and a board's files are single letters.
fn is_plain_word(word: &str) -> bool {
    let is_notation = word.contains(|sign: char| sign.is_ascii_digit()) || word.chars().count() == 1;
    !is_notation && word.contains(|letter| PLAIN_VOWELS.contains(letter))
}

#[test]
fn english_is_told_from_the_pseudo_language_notation_and_content() {
    let home = Home::in_memory();
    let content = Content::of(&home.app(), &["Ada"]);
    let turn = tablas_text::message!("gui-turn", number = 1, turn = "c4,a1-a4");
    assert_eq!(content.untranslated_word(&Language::PSEUDO.say(&turn)), None);
    assert_eq!(content.untranslated_word("Ada – Orthogonal Neutron, `width`"), None);
    assert_eq!(
        content.untranslated_word(&Language::ENGLISH.say(&turn)).unwrap(),
        "Turn"
    );
    assert_eq!(content.untranslated_word("Ada wìns again").unwrap(), "again");

    let hungarian = Language::from_tag("hu").unwrap();
    assert!(content.is_left_in_english("Orthogonal Neutron", hungarian));
    assert!(!content.is_left_in_english("Bobail", hungarian));
}

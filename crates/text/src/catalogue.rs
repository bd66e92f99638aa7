//! From a message to its words, through Fluent.

use crate::functions::{FUNCTIONS, text_of};
use crate::language::Language;
use crate::message::{Content, Message, Say};
use crate::pseudo::padded;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use std::collections::HashMap;
use std::sync::OnceLock;
use tablas_locales::{File, GRAMMAR};

type Fluent = FluentBundle<FluentResource>;

/// The messages of one part of `locales/`, in every language. A language is parsed when it is first needed.
pub struct Catalogue {
    files: &'static [File],
    bundles: OnceLock<HashMap<Language, OnceLock<Fluent>>>,
}

/// A message in one language, with the forms that a sentence around it may need.
struct Inflected {
    value: FluentValue<'static>,
    forms: Vec<(String, String)>,
}

impl Inflected {
    fn plain(value: impl Into<FluentValue<'static>>) -> Inflected {
        Inflected {
            value: value.into(),
            forms: Vec::new(),
        }
    }
}

impl Catalogue {
    /// The catalogue of these files, together with the grammar that all parts share.
    pub const fn new(files: &'static [File]) -> Catalogue {
        Catalogue {
            files,
            bundles: OnceLock::new(),
        }
    }

    /// Puts something into words. An entry that the language lacks comes in English.
    pub fn say(&self, language: Language, what: &(impl Say + ?Sized)) -> String {
        self.text(language, &what.message())
    }

    fn text(&self, language: Language, message: &Message) -> String {
        text_of(&self.word(language, message).value)
    }

    fn word(&self, language: Language, message: &Message) -> Inflected {
        match &*message.0 {
            Content::Entry { id, arguments } => self.entry(language, id, arguments),
            Content::Verbatim(text) => Inflected::plain(text.clone()),
            Content::Integer(number) => Inflected::plain(*number),
            Content::Decimal { value, digits } => self.decimal(language, &format!("{value:.digits$}")),
            Content::Noun { name, forms } => {
                let mut noun: Inflected = self.word(language, &crate::message!("noun", name));
                // Of two values for one argument, the later counts.
                let stated = forms.iter().map(|(form, text)| ((*form).to_owned(), text.clone()));
                noun.forms.extend(stated);
                noun
            }
            Content::Joined { separator, items } => {
                let texts: Vec<String> = items.iter().map(|item| self.text(language, item)).collect();
                Inflected::plain(texts.join(separator))
            }
            Content::Phrase(phrase) => self.word(language, &phrase.in_language(language)),
        }
    }

    fn decimal(&self, language: Language, number: &str) -> Inflected {
        match number.split_once('.') {
            Some((whole, fraction)) => self.word(language, &crate::message!("decimal-number", whole, fraction)),
            None => Inflected::plain(number.to_owned()),
        }
    }

    fn entry(&self, language: Language, id: &str, arguments: &[(&'static str, Message)]) -> Inflected {
        let bundle: &Fluent = self.bundle(language);
        let Some(entry) = bundle.get_message(id) else {
            return match language {
                Language::ENGLISH => Inflected::plain(id.to_owned()),
                _ => self.entry(Language::ENGLISH, id, arguments),
            };
        };
        let arguments: FluentArgs<'_> = self.arguments(language, arguments);
        // The macros have checked the arguments. For a form that is missing, Fluent takes the default variant.
        let mut ignored: Vec<FluentError> = Vec::new();
        let mut format = |pattern| {
            bundle
                .format_pattern(pattern, Some(&arguments), &mut ignored)
                .into_owned()
        };
        let text: String = entry.value().map(&mut format).unwrap_or_default();
        let forms = entry
            .attributes()
            .map(|form| (form.id().to_owned(), format(form.value())));
        Inflected {
            forms: forms.collect(),
            value: text.into(),
        }
    }

    fn arguments(&self, language: Language, arguments: &[(&'static str, Message)]) -> FluentArgs<'static> {
        let mut all = FluentArgs::new();
        for (name, argument) in arguments {
            let Inflected { value, forms } = self.word(language, argument);
            all.set(*name, value);
            for (form, text) in forms {
                all.set(format!("{name}-{form}"), text);
            }
        }
        all
    }

    fn bundle(&self, language: Language) -> &Fluent {
        let bundles = self.bundles.get_or_init(|| {
            let languages = Language::all().chain([Language::PSEUDO]);
            languages.map(|language| (language, OnceLock::new())).collect()
        });
        bundles[&language].get_or_init(|| self.parse(language))
    }

    /// Tests hold the catalogues to being sound, so whatever can be read of one is used without complaint.
    fn parse(&self, language: Language) -> Fluent {
        let mut bundle = Fluent::new_concurrent(vec![language.identifier()]);
        // The marks that isolate the direction of text would end up in terminals and files.
        bundle.set_use_isolating(false);
        let mut source: Language = language;
        if language == Language::PSEUDO {
            bundle.set_transform(Some(padded));
            source = Language::ENGLISH;
        }
        for (name, function) in FUNCTIONS {
            let _ = bundle.add_function(name, move |positional, _named| {
                let argument: String = positional.first().map(text_of).unwrap_or_default();
                function(&argument).into()
            });
        }
        for file in GRAMMAR.iter().chain(self.files) {
            if file.language == source.tag() {
                let resource = FluentResource::try_new(file.text.to_owned()).unwrap_or_else(|(sound, _)| sound);
                bundle.add_resource_overriding(resource);
            }
        }
        bundle
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Noun, Translated};

    static SAMPLE: Catalogue = Catalogue::new(&[
        File {
            language: "en",
            text: "wins = { $side } wins\nleft = { $count } { $piece-plural } left",
        },
        File {
            language: "es",
            text: "wins = { $side-number ->\n [plural] Ganan { $side }\n *[singular] Gana { $side }\n}",
        },
    ]);

    fn spanish() -> Language {
        Language::from_tag("es").unwrap()
    }

    fn wins(side: impl Say) -> Message {
        Message::entry("wins", vec![("side", side.message())])
    }

    #[test]
    fn a_sentence_agrees_with_a_name_in_the_language_of_the_reader() {
        let mut side = Translated::new(Noun::new("Red", None, None));
        assert_eq!(SAMPLE.say(spanish(), &wins(&side)), "Gana Red");
        side.translate("es", Noun::new("las rojas", None, None));
        assert_eq!(SAMPLE.say(spanish(), &wins(&side)), "Ganan las rojas");
        assert_eq!(SAMPLE.say(Language::ENGLISH, &wins(&side)), "Red wins");
    }

    #[test]
    fn a_stated_form_comes_before_a_guessed_one_and_a_missing_entry_is_english() {
        let left = |piece: Noun| Message::entry("left", vec![("count", 2.message()), ("piece", piece.message())]);
        assert_eq!(
            SAMPLE.say(spanish(), &left(Noun::new("pig", None, None))),
            "2 pigs left"
        );
        assert_eq!(
            SAMPLE.say(spanish(), &left(Noun::new("ox", Some("oxen"), None))),
            "2 oxen left"
        );
    }

    #[test]
    fn numbers_are_exact_and_have_the_decimal_sign_of_the_language() {
        assert_eq!(spanish().say(&Message::decimal(-0.25, 2)), "-0,25");
        assert_eq!(spanish().say(&Message::decimal(12.4, 0)), "12");
        assert_eq!(spanish().say(&u64::MAX), "18446744073709551615");
        assert_eq!(spanish().say(&3_450_000_000_u64), "3450000000");
    }

    #[test]
    fn the_pseudo_language_pads_our_words_and_not_the_users() {
        assert_eq!(SAMPLE.say(Language::PSEUDO, &wins("Ada")), "Ada wìns");
    }
}

//! One declaration of a game's options, which gives both its manifest and that manifest's words in each language.

use crate::voice::Voice;
use std::ops::RangeInclusive;
use tablas_plugin::{Manifest, ManifestWords, OptionSpec, OptionWords, Wording};
use tablas_text::{Catalogue, Message};

/// An option with all that people read of it.
pub struct WordedOption {
    /// Without its help, until that is put into words.
    spec: OptionSpec,
    label: Message,
    help: Message,
    choices: Vec<(&'static str, Message)>,
}

impl WordedOption {
    /// A whole number in `range`.
    pub fn integer(name: &str, label: Message, help: Message, range: RangeInclusive<i64>, default: i64) -> Self {
        let spec = OptionSpec::integer(name, range, default, "");
        WordedOption {
            spec,
            label,
            help,
            choices: Vec::new(),
        }
    }

    /// One of several values, each with its label. The first is the default.
    pub fn choice(name: &str, label: Message, help: Message, choices: Vec<(&'static str, Message)>) -> Self {
        let values: Vec<&str> = choices.iter().map(|(value, _)| *value).collect();
        let spec = OptionSpec::choice(name, &values, "");
        WordedOption {
            spec,
            label,
            help,
            choices,
        }
    }

    /// True or false.
    pub fn flag(name: &str, label: Message, help: Message, default: bool) -> Self {
        let spec = OptionSpec::flag(name, default, "");
        WordedOption {
            spec,
            label,
            help,
            choices: Vec::new(),
        }
    }

    fn spec(&self, voice: &Voice) -> OptionSpec {
        let mut spec: OptionSpec = self.spec.clone();
        spec.help = voice.say(&self.help);
        spec
    }

    fn words(&self, voice: &Voice) -> OptionWords {
        let mut words = OptionWords::default();
        words.label = Some(voice.say(&self.label));
        words.help = Some(voice.say(&self.help));
        for (value, label) in &self.choices {
            words.choices.insert((*value).to_owned(), voice.say(label));
        }
        words
    }
}

/// A game's name and options, before their language is known.
pub struct WordedManifest {
    catalogue: &'static Catalogue,
    name: Message,
    options: Vec<WordedOption>,
}

impl WordedManifest {
    /// The options are in the order of the form, and all the messages are entries of `catalogue`.
    pub fn new(catalogue: &'static Catalogue, name: Message, options: Vec<WordedOption>) -> WordedManifest {
        WordedManifest {
            catalogue,
            name,
            options,
        }
    }

    /// The answer to [`Plugin::manifest`](tablas_plugin::Plugin::manifest), which is in English.
    pub fn manifest(&self, id: &str, version: &str) -> Manifest {
        let voice = Voice::new(self.catalogue, &Wording::default());
        let options: Vec<OptionSpec> = self.options.iter().map(|option| option.spec(&voice)).collect();
        Manifest::new(id, &voice.say(&self.name), version, options)
    }

    /// The answer to [`Plugin::manifest_words`](tablas_plugin::Plugin::manifest_words).
    pub fn words(&self, language: &str) -> ManifestWords {
        let voice = Voice::new(self.catalogue, &Wording::new(language));
        let mut words = ManifestWords::default();
        words.name = Some(voice.say(&self.name));
        for option in &self.options {
            words.options.insert(option.spec.name.clone(), option.words(&voice));
        }
        words
    }
}

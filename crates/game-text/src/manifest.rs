//! One declaration of a game's options, which gives both its manifest and that manifest's words in each language.

use crate::voice::Voice;
use crate::worded_option::WordedOption;
use tablas_plugin::{Manifest, ManifestWords, OptionSpec, Wording};
use tablas_text::{Catalogue, Message};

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
            option.add_words("", &voice, &mut words);
        }
        words
    }
}

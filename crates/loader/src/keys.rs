//! The keys of a manifest, however deep, and their words.

use crate::words::{WordingExtension, in_any_language};
use std::slice;
use std::sync::Arc;
use tablas_rules::{Domain, ManifestWords, OptionSpec, OptionWords};
use tablas_text::{Message, message};

/// An option, or a key within one.
#[derive(Clone, Debug)]
pub struct ManifestKey<'a> {
    /// What the manifest says of it.
    pub spec: &'a OptionSpec,
    /// Its name after those of the keys around it, by which its words are found.
    dotted_name: String,
}

impl<'a> ManifestKey<'a> {
    /// An option itself.
    pub fn option(spec: &'a OptionSpec) -> ManifestKey<'a> {
        ManifestKey {
            spec,
            dotted_name: spec.name.clone(),
        }
    }

    /// A key of a table within this one.
    pub fn inner(&self, spec: &'a OptionSpec) -> ManifestKey<'a> {
        ManifestKey {
            spec,
            dotted_name: format!("{}.{}", self.dotted_name, spec.name),
        }
    }

    /// This key and all within it.
    pub(crate) fn with_all_inner(self) -> Vec<ManifestKey<'a>> {
        let inner = inner_keys(&self.spec.domain).iter().map(|spec| self.inner(spec));
        let mut all: Vec<ManifestKey<'a>> = inner.flat_map(ManifestKey::with_all_inner).collect();
        all.push(self);
        all
    }

    pub(crate) fn dotted_name(&self) -> &str {
        &self.dotted_name
    }
}

/// The keys of the table that a value of `domain` is, or has as its entries.
pub fn inner_keys(domain: &Domain) -> &[OptionSpec] {
    match domain {
        Domain::Table { keys } => keys,
        Domain::List { item: inner, .. } | Domain::Named { entry: inner, .. } => inner_keys(inner),
        Domain::Either { domains } => domains
            .iter()
            .map(inner_keys)
            .find(|keys| !keys.is_empty())
            .unwrap_or(&[]),
        _ => &[],
    }
}

/// The domains of which a value must be one.
pub fn alternatives(domain: &Domain) -> &[Domain] {
    match domain {
        Domain::Either { domains } => domains,
        only => slice::from_ref(only),
    }
}

/// The word by which a plugin labels an alternative that is no choice: its `type`.
pub fn alternative_id(domain: &Domain) -> &'static str {
    match domain {
        Domain::Integer { .. } => "integer",
        Domain::Flag => "flag",
        Domain::Name { .. } => "name",
        Domain::List { .. } => "list",
        Domain::Table { .. } => "table",
        Domain::Named { .. } => "named",
        _ => "text",
    }
}

/// What people read of one key. Where the plugin has no words, the manifest's own serve.
#[derive(Clone, Debug)]
pub struct KeyWords {
    wording: Arc<WordingExtension>,
    dotted_name: String,
    name: String,
    help: String,
}

impl KeyWords {
    pub(crate) fn new(wording: Arc<WordingExtension>, key: &ManifestKey<'_>) -> KeyWords {
        KeyWords {
            wording,
            dotted_name: key.dotted_name.clone(),
            name: key.spec.name.clone(),
            help: key.spec.help.clone(),
        }
    }

    /// What a form calls it.
    pub fn label(&self) -> Message {
        self.word(Message::verbatim(&self.name), |words| words.label.as_ref())
    }

    /// The sentence that explains it.
    pub fn help(&self) -> Message {
        self.word(Message::verbatim(&self.help), |words| words.help.as_ref())
    }

    /// What a form calls one value of a choice, or one [alternative](alternative_id).
    pub fn choice(&self, value: &str) -> Message {
        let key: String = value.to_owned();
        self.word(Message::verbatim(value), move |words| words.choices.get(&key))
    }

    /// What one of its entries is called.
    pub fn entry(&self) -> Message {
        self.word(self.label(), |words| words.entry.as_ref())
    }

    /// The text of the button that adds an entry.
    pub fn add(&self) -> Message {
        self.word(message!("option-add-entry"), |words| words.add.as_ref())
    }

    fn word(&self, plain: Message, pick: impl Fn(&OptionWords) -> Option<&String> + Send + Sync + 'static) -> Message {
        let wording: Arc<WordingExtension> = self.wording.clone();
        let dotted_name: String = self.dotted_name.clone();
        in_any_language(plain, move |language| {
            let words: Arc<ManifestWords> = wording.manifest_words(language).ok()?;
            pick(words.options.get(&dotted_name)?).map(Message::verbatim)
        })
    }
}

//! An option with all that people read of it, before their language is known.

use crate::voice::Voice;
use std::ops::RangeInclusive;
use tablas_plugin::{Domain, ManifestWords, OptionSpec, OptionValue, OptionWords};
use tablas_text::Message;

/// A [`Domain`] whose choices and keys have their words.
pub enum WordedDomain {
    /// One that has no words of its own.
    Plain(Domain),
    /// Each value with its label.
    Choice(Vec<(&'static str, Message)>),
    /// Items of a domain, and how many there may be.
    List(Box<WordedDomain>, RangeInclusive<usize>),
    /// Its keys.
    Table(Vec<WordedOption>),
    /// Entries of a domain, and the most that there may be.
    Named(Box<WordedDomain>, usize),
    /// Its alternatives.
    Either(Vec<WordedDomain>),
}

impl WordedDomain {
    /// A whole number in `range`.
    pub fn integer(range: RangeInclusive<i64>) -> WordedDomain {
        let (min, max) = range.into_inner();
        WordedDomain::Plain(Domain::Integer { min, max })
    }

    /// A list of so many of these.
    pub fn listed(self, count: RangeInclusive<usize>) -> WordedDomain {
        WordedDomain::List(Box::new(self), count)
    }

    fn domain(&self, voice: &Voice) -> Domain {
        match self {
            WordedDomain::Plain(domain) => domain.clone(),
            WordedDomain::Choice(choices) => Domain::Choice {
                values: choices.iter().map(|(value, _)| (*value).to_owned()).collect(),
            },
            WordedDomain::List(item, count) => Domain::List {
                item: Box::new(item.domain(voice)),
                least: *count.start(),
                most: *count.end(),
            },
            WordedDomain::Table(keys) => Domain::Table {
                keys: keys.iter().map(|key| key.spec(voice)).collect(),
            },
            WordedDomain::Named(entry, most) => Domain::Named {
                entry: Box::new(entry.domain(voice)),
                most: *most,
            },
            WordedDomain::Either(domains) => Domain::Either {
                domains: domains.iter().map(|domain| domain.domain(voice)).collect(),
            },
        }
    }

    /// Adds the labels of its choices to the words of their key, and the words of its keys to the manifest's.
    fn add_words(&self, path: &str, voice: &Voice, own: &mut OptionWords, all: &mut ManifestWords) {
        match self {
            WordedDomain::Plain(_) => {}
            WordedDomain::Choice(choices) => add_labels(choices, voice, own),
            WordedDomain::List(inner, _) | WordedDomain::Named(inner, _) => inner.add_words(path, voice, own, all),
            WordedDomain::Table(keys) => {
                for key in keys {
                    key.add_words(&format!("{path}."), voice, all);
                }
            }
            WordedDomain::Either(domains) => {
                for domain in domains {
                    domain.add_words(path, voice, own, all);
                }
            }
        }
    }
}

fn add_labels(labels: &[(&'static str, Message)], voice: &Voice, words: &mut OptionWords) {
    for (value, label) in labels {
        words.choices.insert((*value).to_owned(), voice.say(label));
    }
}

/// An option, or a key of one, with all that people read of it.
pub struct WordedOption {
    name: String,
    label: Message,
    help: Message,
    domain: WordedDomain,
    default: OptionValue,
    excludes: Vec<String>,
    replaces: bool,
    /// What one entry is called, and the text of the button that adds one.
    entry: Option<[Message; 2]>,
    /// The labels of the alternatives that are no choices, by their type.
    alternatives: Vec<(&'static str, Message)>,
}

impl WordedOption {
    /// A key of any domain, which is off unless it is set.
    pub fn new(name: &str, label: Message, help: Message, domain: WordedDomain) -> Self {
        WordedOption {
            name: name.to_owned(),
            label,
            help,
            domain,
            default: OptionValue::Flag(false),
            excludes: Vec::new(),
            replaces: false,
            entry: None,
            alternatives: Vec::new(),
        }
    }

    /// A whole number in `range`.
    pub fn integer(name: &str, label: Message, help: Message, range: RangeInclusive<i64>, default: i64) -> Self {
        WordedOption::new(name, label, help, WordedDomain::integer(range)).by_default(OptionValue::Integer(default))
    }

    /// One of several values, each with its label. The first is the default.
    pub fn choice(name: &str, label: Message, help: Message, choices: Vec<(&'static str, Message)>) -> Self {
        let first: &str = choices.first().map_or("", |(value, _)| value);
        WordedOption::new(name, label, help, WordedDomain::Choice(choices)).by_default(OptionValue::text(first))
    }

    /// True or false.
    pub fn flag(name: &str, label: Message, help: Message, default: bool) -> Self {
        WordedOption::new(name, label, help, WordedDomain::Plain(Domain::Flag)).by_default(OptionValue::Flag(default))
    }

    /// The same, with this default.
    pub fn by_default(self, default: OptionValue) -> Self {
        WordedOption { default, ..self }
    }

    /// The same, which cannot be set together with any other of `keys`.
    pub fn excluding(mut self, keys: &[&str]) -> Self {
        let others = keys.iter().filter(|key| **key != self.name);
        self.excludes = others.map(|&key| key.to_owned()).collect();
        self
    }

    /// As [`excluding`](Self::excluding), and a child that sets it drops what its parent says of those keys.
    pub fn replacing(self, keys: &[&str]) -> Self {
        WordedOption {
            replaces: true,
            ..self.excluding(keys)
        }
    }

    /// The same, with what one entry is called and the text of the button that adds one.
    pub fn with_entries(self, entry: Message, add: Message) -> Self {
        WordedOption {
            entry: Some([entry, add]),
            ..self
        }
    }

    /// The same, with a label for its alternative of this type.
    pub fn with_alternative(mut self, kind: &'static str, label: Message) -> Self {
        self.alternatives.push((kind, label));
        self
    }

    pub(crate) fn spec(&self, voice: &Voice) -> OptionSpec {
        let help: String = voice.say(&self.help);
        let mut spec = OptionSpec::new(&self.name, self.domain.domain(voice), self.default.clone(), &help);
        spec.excludes = self.excludes.clone();
        spec.replaces = self.replaces;
        spec
    }

    /// Adds its words, and those of the keys within it. `prefix` has the keys around it, each with a dot.
    pub(crate) fn add_words(&self, prefix: &str, voice: &Voice, all: &mut ManifestWords) {
        let path: String = format!("{prefix}{}", self.name);
        let mut words = OptionWords::default();
        words.label = Some(voice.say(&self.label));
        words.help = Some(voice.say(&self.help));
        if let Some([entry, add]) = &self.entry {
            words.entry = Some(voice.say(entry));
            words.add = Some(voice.say(add));
        }
        add_labels(&self.alternatives, voice, &mut words);
        self.domain.add_words(&path, voice, &mut words, all);
        all.options.insert(path, words);
    }
}

//! A plugin's manifest, and the options that variant files set.

use crate::domain::Domain;
use crate::option_value::{OptionPath, OptionValue, PathPart};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a plugin says of itself before any game is opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    /// What variant files write after `plugin =`.
    pub id: String,
    /// The game's name in menus.
    pub name: String,
    /// The plugin's own version.
    pub version: String,
    /// Goes up whenever the same options play differently. Saved games and tables record it.
    pub revision: u32,
    /// Every option, in the order of the form.
    #[serde(default)]
    pub options: Vec<OptionSpec>,
}

impl Manifest {
    /// A manifest at rules revision 1.
    pub fn new(id: &str, name: &str, version: &str, options: Vec<OptionSpec>) -> Manifest {
        Manifest {
            id: id.to_owned(),
            name: name.to_owned(),
            version: version.to_owned(),
            revision: 1,
            options,
        }
    }
}

/// One option, or one key of an option that is a [table](Domain::Table).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its key in the `[rules]` table.
    pub name: String,
    /// A sentence for authors.
    pub help: String,
    /// The values that it takes.
    #[serde(flatten)]
    pub domain: Domain,
    /// Its value when no file sets it. See also [`Plugin::derived_defaults`](crate::Plugin::derived_defaults).
    ///
    /// The keys of a table are not filled in: the plugin gets those that were set. Such a key is off unless it is set
    /// if its default is `false`, whatever its domain.
    pub default: OptionValue,
    /// The keys of the same table that cannot be set together with this one. A form offers only one or the other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excludes: Vec<String>,
    /// Whether setting it drops what a parent variant says of the keys that it [`excludes`](Self::excludes).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaces: bool,
}

impl OptionSpec {
    /// An option with any domain.
    pub fn new(name: &str, domain: Domain, default: OptionValue, help: &str) -> OptionSpec {
        OptionSpec {
            name: name.to_owned(),
            help: help.to_owned(),
            domain,
            default,
            excludes: Vec::new(),
            replaces: false,
        }
    }

    /// A whole number in `range`.
    pub fn integer(name: &str, range: std::ops::RangeInclusive<i64>, default: i64, help: &str) -> OptionSpec {
        let domain = Domain::Integer {
            min: *range.start(),
            max: *range.end(),
        };
        OptionSpec::new(name, domain, OptionValue::Integer(default), help)
    }

    /// One of several words, of which the first is the default.
    pub fn choice(name: &str, values: &[&str], help: &str) -> OptionSpec {
        let values: Vec<String> = values.iter().map(|&value| value.to_owned()).collect();
        let default = OptionValue::Text(values.first().cloned().unwrap_or_default());
        OptionSpec::new(name, Domain::Choice { values }, default, help)
    }

    /// True or false.
    pub fn flag(name: &str, default: bool, help: &str) -> OptionSpec {
        OptionSpec::new(name, Domain::Flag, OptionValue::Flag(default), help)
    }
}

/// Values by option name.
///
/// ```
/// use tablas_rules::{OptionValue, Options};
///
/// let mut options = Options::default();
/// options.0.insert("size".into(), OptionValue::Integer(7));
/// assert_eq!(options.integer("size"), Ok(7));
/// assert!(options.flag("size").is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Options(pub BTreeMap<String, OptionValue>);

impl Options {
    /// The value of an integer option.
    pub fn integer(&self, name: &str) -> Result<i64, String> {
        match self.0.get(name) {
            Some(OptionValue::Integer(number)) => Ok(*number),
            _ => Err(format!("the manifest has no integer option `{name}`")),
        }
    }

    /// The value of a choice.
    pub fn choice(&self, name: &str) -> Result<&str, String> {
        match self.0.get(name) {
            Some(OptionValue::Text(text)) => Ok(text),
            _ => Err(format!("the manifest has no choice `{name}`")),
        }
    }

    /// The value of a flag.
    pub fn flag(&self, name: &str) -> Result<bool, String> {
        match self.0.get(name) {
            Some(OptionValue::Flag(flag)) => Ok(*flag),
            _ => Err(format!("the manifest has no flag `{name}`")),
        }
    }

    /// The value at `path`, however deep.
    pub fn at(&self, path: &OptionPath) -> Option<&OptionValue> {
        let [PathPart::Key(name), inner @ ..] = path.parts() else {
            return None;
        };
        inner.iter().try_fold(self.0.get(name)?, OptionValue::part)
    }

    /// The same, to be changed.
    pub fn at_mut(&mut self, path: &OptionPath) -> Option<&mut OptionValue> {
        let [PathPart::Key(name), inner @ ..] = path.parts() else {
            return None;
        };
        inner.iter().try_fold(self.0.get_mut(name)?, OptionValue::part_mut)
    }

    /// Sets the value at `path`, and makes the tables and lists on the way. An index past the end adds an entry.
    pub fn set_at(&mut self, path: &OptionPath, value: OptionValue) {
        let [PathPart::Key(name), inner @ ..] = path.parts() else {
            return;
        };
        let option: &mut OptionValue = self.0.entry(name.clone()).or_insert(OptionValue::Flag(false));
        *inner.iter().fold(option, OptionValue::make_part) = value;
    }

    /// Takes out the value at `path`.
    pub fn remove_at(&mut self, path: &OptionPath) -> Option<OptionValue> {
        match path.parts() {
            [] => None,
            [PathPart::Key(name)] => self.0.remove(name),
            [.., last] => self.at_mut(&path.parent())?.remove_part(last),
        }
    }
}

//! A plugin's manifest, and the options that variant files set.

use crate::domain::OptionSpec;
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

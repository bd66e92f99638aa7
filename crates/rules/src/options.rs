//! A plugin's manifest, and the options that variant files set.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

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

/// One option.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub default: OptionValue,
}

impl OptionSpec {
    /// A whole number in `range`.
    pub fn integer(name: &str, range: std::ops::RangeInclusive<i64>, default: i64, help: &str) -> OptionSpec {
        let domain = Domain::Integer {
            min: *range.start(),
            max: *range.end(),
        };
        OptionSpec {
            name: name.to_owned(),
            help: help.to_owned(),
            domain,
            default: OptionValue::Integer(default),
        }
    }

    /// One of several words, of which the first is the default.
    pub fn choice(name: &str, values: &[&str], help: &str) -> OptionSpec {
        let values: Vec<String> = values.iter().map(|&value| value.to_owned()).collect();
        let default = OptionValue::Text(values.first().cloned().unwrap_or_default());
        OptionSpec {
            name: name.to_owned(),
            help: help.to_owned(),
            domain: Domain::Choice { values },
            default,
        }
    }

    /// True or false.
    pub fn flag(name: &str, default: bool, help: &str) -> OptionSpec {
        let default = OptionValue::Flag(default);
        OptionSpec {
            name: name.to_owned(),
            help: help.to_owned(),
            domain: Domain::Flag,
            default,
        }
    }
}

/// The values that an option takes. It displays as the end of "it must be …".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Domain {
    /// A whole number.
    Integer {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
    },
    /// One of several words.
    Choice {
        /// The words.
        values: Vec<String>,
    },
    /// True or false.
    Flag,
}

impl Domain {
    /// Whether `value` is one of these.
    pub fn contains(&self, value: &OptionValue) -> bool {
        match (self, value) {
            (Domain::Integer { min, max }, OptionValue::Integer(number)) => (min..=max).contains(&number),
            (Domain::Choice { values }, OptionValue::Text(text)) => values.contains(text),
            (Domain::Flag, OptionValue::Flag(_)) => true,
            _ => false,
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Domain::Integer { min, max } => write!(f, "{min} to {max}"),
            Domain::Flag => f.write_str("true or false"),
            Domain::Choice { values } => {
                let quoted: Vec<String> = values.iter().map(|value| format!("\"{value}\"")).collect();
                match quoted.as_slice() {
                    [] => Ok(()),
                    [only] => f.write_str(only),
                    [others @ .., last] => write!(f, "{} or {last}", others.join(", ")),
                }
            }
        }
    }
}

/// The value of one option. It displays without quotes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum OptionValue {
    /// True or false.
    Flag(bool),
    /// A whole number.
    Integer(i64),
    /// A word.
    Text(String),
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OptionValue::Flag(flag) => flag.fmt(f),
            OptionValue::Integer(number) => number.fmt(f),
            OptionValue::Text(text) => text.fmt(f),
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
}

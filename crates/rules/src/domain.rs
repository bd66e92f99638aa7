//! An option, and the values that it takes.

use crate::option_value::OptionValue;
use serde::{Deserialize, Serialize};
use std::fmt;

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
    /// Any text. What it may say is for the plugin's [review](crate::Authoring::review).
    Text,
    /// Text that names something which the options themselves define.
    Name {
        /// Which of the [`Outline::names`](crate::Outline::names) a form offers.
        of: String,
    },
    /// Several values in order. In a file, one value alone stands for a list of one.
    List {
        /// What each of them is.
        item: Box<Domain>,
        /// The fewest.
        least: usize,
        /// The most.
        most: usize,
    },
    /// A table with some of these keys.
    Table {
        /// In the order of the form.
        keys: Vec<OptionSpec>,
    },
    /// A table whose keys the author chooses.
    Named {
        /// What each value is.
        entry: Box<Domain>,
        /// The most entries.
        most: usize,
    },
    /// A value of any one of these.
    Either {
        /// In the order in which they are tried.
        domains: Vec<Domain>,
    },
}

impl Domain {
    /// Whether `value` is one of these.
    pub fn contains(&self, value: &OptionValue) -> bool {
        match (self, value) {
            (Domain::Integer { min, max }, OptionValue::Integer(number)) => (min..=max).contains(&number),
            (Domain::Choice { values }, OptionValue::Text(text)) => values.contains(text),
            (Domain::Flag, OptionValue::Flag(_)) => true,
            (Domain::Text | Domain::Name { .. }, OptionValue::Text(_)) => true,
            (Domain::List { item, least, most }, OptionValue::List(items)) => {
                (*least..=*most).contains(&items.len()) && items.iter().all(|each| item.contains(each))
            }
            (Domain::Table { keys }, OptionValue::Table(entries)) => entries.iter().all(|(key, value)| {
                let spec: Option<&OptionSpec> = keys.iter().find(|spec| spec.name == *key);
                spec.is_some_and(|spec| spec.domain.contains(value))
            }),
            (Domain::Named { entry, most }, OptionValue::Table(entries)) => {
                entries.len() <= *most && entries.values().all(|each| entry.contains(each))
            }
            (Domain::Either { domains }, _) => domains.iter().any(|domain| domain.contains(value)),
            _ => false,
        }
    }

    /// Whether its values may have parts.
    pub fn is_nested(&self) -> bool {
        match self {
            Domain::List { .. } | Domain::Table { .. } | Domain::Named { .. } => true,
            Domain::Either { domains } => domains.iter().any(Domain::is_nested),
            _ => false,
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Domain::Integer { min, max } => write!(f, "{min} to {max}"),
            Domain::Flag => f.write_str("true or false"),
            Domain::Choice { values } => write_either(f, values.iter().map(|value| format!("\"{value}\"")).collect()),
            Domain::Text | Domain::Name { .. } => f.write_str("text"),
            Domain::List { item, least, most } => write!(f, "a list of {least} to {most}, each {item}"),
            Domain::Table { keys } => {
                f.write_str("a table with ")?;
                write_either(f, keys.iter().map(|spec| format!("`{}`", spec.name)).collect())
            }
            Domain::Named { entry, most } => write!(f, "a table of at most {most}, each {entry}"),
            Domain::Either { domains } => write_either(f, domains.iter().map(Domain::to_string).collect()),
        }
    }
}

fn write_either(f: &mut fmt::Formatter<'_>, alternatives: Vec<String>) -> fmt::Result {
    match alternatives.as_slice() {
        [] => Ok(()),
        [only] => f.write_str(only),
        [others @ .., last] => write!(f, "{} or {last}", others.join(", ")),
    }
}

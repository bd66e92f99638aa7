//! The value of an option, and the way to a part of one.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// The value of one option. It displays without quotes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum OptionValue {
    /// True or false.
    Flag(bool),
    /// A whole number.
    Integer(i64),
    /// A word, or other text.
    Text(String),
    /// Several values in order.
    List(Vec<OptionValue>),
    /// Values by key.
    Table(BTreeMap<String, OptionValue>),
}

impl OptionValue {
    /// A word, or other text.
    pub fn text(text: impl Into<String>) -> OptionValue {
        OptionValue::Text(text.into())
    }

    /// A list of these values.
    pub fn list(items: impl IntoIterator<Item = OptionValue>) -> OptionValue {
        OptionValue::List(items.into_iter().collect())
    }

    /// A table of these keys and values.
    pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, OptionValue)>) -> OptionValue {
        let owned = entries.into_iter().map(|(key, value)| (key.to_owned(), value));
        OptionValue::Table(owned.collect())
    }

    pub(crate) fn part(&self, part: &PathPart) -> Option<&OptionValue> {
        match (self, part) {
            (OptionValue::Table(entries), PathPart::Key(key)) => entries.get(key),
            (OptionValue::List(items), PathPart::Index(index)) => items.get(*index),
            _ => None,
        }
    }

    pub(crate) fn part_mut(&mut self, part: &PathPart) -> Option<&mut OptionValue> {
        match (self, part) {
            (OptionValue::Table(entries), PathPart::Key(key)) => entries.get_mut(key),
            (OptionValue::List(items), PathPart::Index(index)) => items.get_mut(*index),
            _ => None,
        }
    }

    /// That part, which is made if it is missing. A value that can have no such part gives way to one that can.
    pub(crate) fn make_part(&mut self, part: &PathPart) -> &mut OptionValue {
        let placeholder = OptionValue::Flag(false);
        match (self, part) {
            (OptionValue::Table(entries), PathPart::Key(key)) => entries.entry(key.clone()).or_insert(placeholder),
            (OptionValue::List(items), PathPart::Index(index)) => {
                let index: usize = items.len().min(*index);
                if index == items.len() {
                    items.push(placeholder);
                }
                &mut items[index]
            }
            (other, PathPart::Key(_)) => {
                *other = OptionValue::table([]);
                other.make_part(part)
            }
            (other, PathPart::Index(_)) => {
                *other = OptionValue::list([]);
                other.make_part(part)
            }
        }
    }

    pub(crate) fn remove_part(&mut self, part: &PathPart) -> Option<OptionValue> {
        match (self, part) {
            (OptionValue::Table(entries), PathPart::Key(key)) => entries.remove(key),
            (OptionValue::List(items), &PathPart::Index(index)) if index < items.len() => Some(items.remove(index)),
            _ => None,
        }
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OptionValue::Flag(flag) => flag.fmt(f),
            OptionValue::Integer(number) => number.fmt(f),
            OptionValue::Text(text) => text.fmt(f),
            OptionValue::List(items) => {
                let items: Vec<String> = items.iter().map(OptionValue::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            OptionValue::Table(entries) => {
                let entries: Vec<String> = entries.iter().map(|(key, value)| format!("{key} = {value}")).collect();
                write!(f, "{{{}}}", entries.join(", "))
            }
        }
    }
}

/// One step into a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum PathPart {
    /// An option's name, or a key of a table.
    Key(String),
    /// A place in a list, counted from 0.
    Index(usize),
}

/// The way to an option, or to a part of one. It displays with dots, and counts the places of a list from 1.
///
/// ```
/// use tablas_rules::{OptionPath, OptionValue, Options};
///
/// let path = OptionPath::of(["turn"]).index(0).key("move");
/// assert_eq!(path.to_string(), "turn.1.move");
///
/// let mut options = Options::default();
/// options.set_at(&path, OptionValue::text("pawn"));
/// assert_eq!(options.0["turn"].to_string(), "[{move = pawn}]");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OptionPath(Vec<PathPart>);

impl OptionPath {
    /// The way through these keys.
    pub fn of<'a>(keys: impl IntoIterator<Item = &'a str>) -> OptionPath {
        OptionPath(keys.into_iter().map(|key| PathPart::Key(key.to_owned())).collect())
    }

    /// Its steps, from the option inwards.
    pub fn parts(&self) -> &[PathPart] {
        &self.0
    }

    /// The way on to a key of the table that this leads to.
    #[must_use]
    pub fn key(&self, key: &str) -> OptionPath {
        self.then(PathPart::Key(key.to_owned()))
    }

    /// The way on to a place in the list that this leads to.
    #[must_use]
    pub fn index(&self, index: usize) -> OptionPath {
        self.then(PathPart::Index(index))
    }

    /// The way without its last step.
    #[must_use]
    pub fn parent(&self) -> OptionPath {
        let mut parent: OptionPath = self.clone();
        parent.0.pop();
        parent
    }

    /// Whether it leads to what `outer` leads to, or to a part of that.
    pub fn is_within(&self, outer: &OptionPath) -> bool {
        self.0.starts_with(&outer.0)
    }

    fn then(&self, part: PathPart) -> OptionPath {
        let mut longer: OptionPath = self.clone();
        longer.0.push(part);
        longer
    }
}

impl fmt::Display for OptionPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = self.0.iter().map(|part| match part {
            PathPart::Key(key) => key.clone(),
            PathPart::Index(index) => (index + 1).to_string(),
        });
        f.write_str(&written.collect::<Vec<String>>().join("."))
    }
}

//! One key of the options, whether or not it is set.

use tablas_plugin::{OptionPath, OptionValue, Options};

/// A place in the options, and the value there if it has one. A value of another type reads as none.
#[derive(Clone, Debug)]
pub(crate) struct OptionKey<'a> {
    path: OptionPath,
    value: Option<&'a OptionValue>,
}

impl<'a> OptionKey<'a> {
    pub fn option(options: &'a Options, name: &str) -> OptionKey<'a> {
        OptionKey {
            path: OptionPath::of([name]),
            value: options.0.get(name),
        }
    }

    pub fn path(&self) -> &OptionPath {
        &self.path
    }

    /// Whether it has a value other than `false`.
    pub fn is_set(&self) -> bool {
        self.value.is_some_and(|value| *value != OptionValue::Flag(false))
    }

    pub fn is_table(&self) -> bool {
        matches!(self.value, Some(OptionValue::Table(_)))
    }

    /// A key of the table here.
    pub fn get(&self, key: &str) -> OptionKey<'a> {
        let value: Option<&OptionValue> = match self.value {
            Some(OptionValue::Table(entries)) => entries.get(key),
            _ => None,
        };
        OptionKey {
            path: self.path.key(key),
            value,
        }
    }

    /// The entries of the table here, by name.
    pub fn entries(&self) -> Vec<(&'a str, OptionKey<'a>)> {
        let Some(OptionValue::Table(entries)) = self.value else {
            return Vec::new();
        };
        entries.keys().map(|key| (key.as_str(), self.get(key))).collect()
    }

    /// The items of the list here.
    pub fn items(&self) -> Vec<OptionKey<'a>> {
        let Some(OptionValue::List(items)) = self.value else {
            return Vec::new();
        };
        let item = |(index, value)| OptionKey {
            path: self.path.index(index),
            value: Some(value),
        };
        items.iter().enumerate().map(item).collect()
    }

    pub fn text(&self) -> Option<&'a str> {
        match self.value? {
            OptionValue::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn count(&self) -> Option<u32> {
        match self.value? {
            OptionValue::Integer(number) => u32::try_from(*number).ok(),
            _ => None,
        }
    }

    /// The two numbers of the list here.
    pub fn pair(&self) -> Option<[u32; 2]> {
        let [first, second] = &self.items()[..] else {
            return None;
        };
        Some([first.count()?, second.count()?])
    }

    /// The one of `all` whose id is the word here.
    pub fn one_of<T: Copy>(&self, all: &[T], id: impl Fn(T) -> &'static str) -> Option<T> {
        let word: &str = self.text()?;
        all.iter().copied().find(|&each| id(each) == word)
    }
}

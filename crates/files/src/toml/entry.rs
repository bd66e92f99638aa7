//! A key and its value, read forgivingly, with problems that point at them.

use super::expected::{Expected, KeyKind};
use crate::problem::Problem;
use crate::source::Source;
use crate::spelling::{did_you_mean, same_word};
use std::ops::{Range, RangeInclusive};
use tablas_text::{Message, Say, message};

const FLAG_WORDS: [&str; 2] = ["true", "false"];

/// A key and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct TomlEntry {
    /// The key, without the tables around it.
    pub key: String,
    /// The value.
    pub value: TomlValue,
    /// The file that it is in; none, if it came from elsewhere.
    pub source: Option<Source>,
    /// The bytes of the key in that file.
    pub(super) key_span: Range<usize>,
    /// The bytes of the value in that file.
    pub(super) value_span: Range<usize>,
}

/// A TOML value.
#[derive(Clone, Debug, PartialEq)]
pub enum TomlValue {
    /// A string.
    Text(String),
    /// Any number, date or boolean, as it was written.
    Word(String),
    /// A table, in the order of the file.
    Table(Vec<TomlEntry>),
    /// An array, whose entries have the array's key.
    List(Vec<TomlEntry>),
}

impl TomlEntry {
    /// An entry that is in no file.
    pub fn loose(key: &str, value: TomlValue) -> TomlEntry {
        TomlEntry {
            key: key.to_owned(),
            value,
            source: None,
            key_span: 0..0,
            value_span: 0..0,
        }
    }

    /// The value as text. A number that lacks its quotes will do.
    pub fn text(&self) -> Result<&str, Problem> {
        self.as_text().ok_or_else(|| self.must_be(Expected::Text))
    }

    /// The value as a whole number, in quotes or not.
    pub fn integer(&self, range: RangeInclusive<i64>) -> Result<i64, Problem> {
        let least: i64 = *range.start();
        let most: i64 = *range.end();
        match self.as_text().and_then(whole_number) {
            Some(number) if range.contains(&number) => Ok(number),
            Some(_) => Err(self.must_be(Expected::InRange { least, most })),
            None => Err(self.must_be(Expected::WholeNumber { least, most })),
        }
    }

    /// The value as `true` or `false`, in quotes or not, however it is capitalised.
    pub fn flag(&self) -> Result<bool, Problem> {
        let index: usize = self.choice(&FLAG_WORDS)?;
        Ok(FLAG_WORDS[index] == "true")
    }

    /// The index of the value among `words`, however it is capitalised or hyphenated.
    pub fn choice(&self, words: &[&str]) -> Result<usize, Problem> {
        let text: &str = self.as_text().unwrap_or("");
        if let Some(index) = words.iter().position(|word| same_word(word, text)) {
            return Ok(index);
        }

        let expected: Expected = if words == FLAG_WORDS {
            Expected::Flag
        } else {
            let choices: Message = Message::either(words.iter().map(|word| quoted(word)));
            Expected::OneOf { choices }
        };
        Err(self.must_be(expected).help(did_you_mean(text, words.iter().copied())))
    }

    /// The entries of a table.
    pub fn table(&self) -> Result<&[TomlEntry], Problem> {
        match &self.value {
            TomlValue::Table(entries) => Ok(entries),
            _ => Err(self.must_be(Expected::Table {
                header: self.key.clone(),
            })),
        }
    }

    /// A problem with the value.
    pub fn problem(&self, message: impl Say) -> Problem {
        self.problem_at(self.value_span.clone(), message)
    }

    /// A problem with some bytes of a string's text, marked exactly unless the string has escapes.
    pub fn problem_within(&self, part: Range<usize>, message: impl Say) -> Problem {
        let Some(offset) = self.as_text().and_then(|text| self.as_written().find(text)) else {
            return self.problem(message);
        };
        let start: usize = self.value_span.start + offset;
        self.problem_at(start + part.start..start + part.end, message)
    }

    /// A problem with the key.
    pub fn key_problem(&self, message: impl Say) -> Problem {
        self.problem_at(self.key_span.clone(), message)
    }

    /// The problem that the key is none of `known`.
    pub fn unknown(&self, kind: KeyKind, known: &[&str]) -> Problem {
        let problem: Problem = self.key_problem(kind.none_called(&self.key));
        match did_you_mean(&self.key, known.iter().copied()) {
            Some(suggestion) => problem.help(suggestion),
            None => problem.help(kind.listing(known)),
        }
    }

    /// The problem that the value is not what it must be.
    pub fn must_be(&self, expected: Expected) -> Problem {
        let key: &str = &self.key;
        self.problem(match &self.value {
            TomlValue::Text(text) => message!("toml-wrong-value", key, value = quoted(text), expected),
            TomlValue::Word(value) => message!("toml-wrong-value", key, value, expected),
            TomlValue::Table(_) => message!("toml-wrongly-a-table", key, expected),
            TomlValue::List(_) => message!("toml-wrongly-a-list", key, expected),
        })
    }

    /// Its value as the file has it.
    pub(super) fn as_written(&self) -> &str {
        match &self.source {
            Some(source) => source.text.get(self.value_span.clone()).unwrap_or(""),
            None => "",
        }
    }

    fn as_text(&self) -> Option<&str> {
        match &self.value {
            TomlValue::Text(text) | TomlValue::Word(text) => Some(text),
            TomlValue::Table(_) | TomlValue::List(_) => None,
        }
    }

    fn problem_at(&self, span: Range<usize>, message: impl Say) -> Problem {
        match &self.source {
            Some(source) => Problem::at(source, span, message),
            None => Problem::new(message),
        }
    }
}

/// Reads `12`, `1_000` and `5.0` alike.
fn whole_number(text: &str) -> Option<i64> {
    let digits: String = text.trim().replace('_', "");
    digits.strip_suffix(".0").unwrap_or(&digits).parse().ok()
}

/// In TOML's quotes, which are the same in every language.
fn quoted(text: &str) -> String {
    format!("\"{text}\"")
}

//! TOML as a tree whose every part knows its place in the file.

use crate::problem::Problem;
use crate::source::Source;
use crate::spelling::{did_you_mean, same_word};
use std::ops::{Range, RangeInclusive};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A key and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct TomlEntry {
    /// The key, without the tables around it.
    pub key: String,
    /// The value.
    pub value: TomlValue,
    /// The file that it is in; none, if it came from elsewhere.
    pub source: Option<Source>,
    key_span: Range<usize>,
    span: Range<usize>,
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

impl Source {
    /// All that can be read of the file, and its faults of syntax.
    pub fn parse(&self) -> (Vec<TomlEntry>, Vec<Problem>) {
        let (table, errors) = DeTable::parse_recoverable(&self.text);
        let mut faults: Vec<(usize, &toml::de::Error)> = errors
            .iter()
            .map(|error| (error.span().map_or(0, |span| span.start), error))
            .collect();
        faults.sort_by_key(|&(at, _)| at);
        // One slip upsets the rest of its line.
        let (mut problems, mut told_to) = (Vec::new(), 0);
        for (at, error) in faults {
            if at >= told_to {
                let at = self.text.floor_char_boundary(at);
                let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
                let line = self.text[start..].split('\n').next().unwrap_or("");
                problems.push(self.syntax_problem(error, start, line));
                told_to = start + line.len() + 1;
            }
        }
        (self.entries(table.get_ref()), problems)
    }

    fn syntax_problem(&self, error: &toml::de::Error, start: usize, line: &str) -> Problem {
        let culprits = [
            (
                "“”„‘’«»",
                "curly quotes, as a word processor types them, are not TOML",
                "write straight quotes: \"…\"",
            ),
            (
                "\u{a0}\u{202f}\u{200b}\u{feff}\u{3000}",
                "there is a no-break or invisible space here",
                "replace it with an ordinary space",
            ),
        ];
        for (symbols, message, help) in culprits {
            if let Some(at) = line.find(|c| symbols.contains(c)) {
                return Problem::at(self, start + at..start + at + 1, message).help(help.to_owned());
            }
        }
        if line.trim_start().starts_with("```") {
            return Problem::at(self, start..start + 3, "this line is a Markdown fence, not TOML")
                .help("delete it".to_owned());
        }
        let assigned = line
            .split_once('=')
            .map(|(key, value)| (key.trim(), value.split('#').next().unwrap_or("").trim()));
        let is_bare = |value: &str| value.starts_with(char::is_alphanumeric) && value.parse::<toml::Value>().is_err();
        if let Some((key, value)) = assigned.filter(|&(_, value)| is_bare(value)) {
            let at = start + line.rfind(value).unwrap_or(0);
            let problem = Problem::at(
                self,
                at..at + value.len(),
                "this is not a number, true or false, so it needs quotes",
            );
            return problem.help(format!("write {key} = \"{value}\""));
        }
        Problem::at(self, error.span().unwrap_or(0..0), error.message().trim())
    }

    fn entries(&self, table: &DeTable<'_>) -> Vec<TomlEntry> {
        let mut entries: Vec<TomlEntry> = table
            .iter()
            .map(|(key, value)| self.entry(key.get_ref(), key.span(), value))
            .collect();
        entries.sort_by_key(|entry| entry.key_span.start);
        entries
    }

    fn entry(&self, key: &str, key_span: Range<usize>, found: &Spanned<DeValue<'_>>) -> TomlEntry {
        let value = match found.get_ref() {
            DeValue::String(text) => TomlValue::Text(text.to_string()),
            DeValue::Table(table) => TomlValue::Table(self.entries(table)),
            DeValue::Array(items) => {
                TomlValue::List(items.iter().map(|item| self.entry(key, item.span(), item)).collect())
            }
            _ => TomlValue::Word(self.text.get(found.span()).unwrap_or("").to_owned()),
        };
        TomlEntry {
            key: key.to_owned(),
            value,
            source: Some(self.clone()),
            key_span,
            span: found.span(),
        }
    }
}

impl TomlEntry {
    /// An entry that is in no file.
    pub fn loose(key: &str, value: TomlValue) -> TomlEntry {
        TomlEntry {
            key: key.to_owned(),
            value,
            source: None,
            key_span: 0..0,
            span: 0..0,
        }
    }

    /// The bytes of its value in the file.
    pub(crate) fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Its value as the file has it.
    pub(crate) fn as_written(&self) -> &str {
        self.source
            .as_ref()
            .and_then(|source| source.text.get(self.span()))
            .unwrap_or("")
    }

    fn problem_at(&self, span: Range<usize>, message: String) -> Problem {
        match &self.source {
            Some(source) => Problem::at(source, span, message),
            None => message.into(),
        }
    }

    /// A problem with the value.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.problem_at(self.span.clone(), message.into())
    }

    /// A problem with some bytes of a string's text, marked exactly unless the string has escapes.
    pub fn problem_within(&self, part: Range<usize>, message: String) -> Problem {
        let offset: Option<usize> = self.text().ok().and_then(|text| self.as_written().find(text));
        let start = offset.map(|offset| self.span.start + offset);
        self.problem_at(
            start.map_or(self.span.clone(), |start| start + part.start..start + part.end),
            message,
        )
    }

    /// A problem with the key.
    pub fn key_problem(&self, message: impl Into<String>) -> Problem {
        self.problem_at(self.key_span.clone(), message.into())
    }

    /// The key is none of `known`. `what` is its kind, such as `option`.
    pub fn unknown(&self, what: &str, known: &[&str]) -> Problem {
        let listed = || {
            format!(
                "the {what}s here are: {}",
                if known.is_empty() {
                    "none".to_owned()
                } else {
                    known.join(", ")
                }
            )
        };
        let help = did_you_mean(&self.key, known.iter().copied()).unwrap_or_else(listed);
        self.key_problem(format!("there is no {what} `{}`", self.key))
            .help(help)
    }

    /// The value is not what it must be.
    pub fn must_be(&self, wanted: impl std::fmt::Display) -> Problem {
        let found = match &self.value {
            TomlValue::Text(text) => format!("\"{text}\""),
            TomlValue::Word(word) => word.clone(),
            TomlValue::Table(_) => "a table".to_owned(),
            TomlValue::List(_) => "a list".to_owned(),
        };
        self.problem(format!("{} is {found}; it must be {wanted}", self.key))
    }

    /// The value as text. A number that lacks its quotes will do.
    pub fn text(&self) -> Result<&str, Problem> {
        match &self.value {
            TomlValue::Text(text) | TomlValue::Word(text) => Ok(text),
            _ => Err(self.must_be("text in quotes")),
        }
    }

    /// The value as a whole number, in quotes or not.
    pub fn integer(&self, range: RangeInclusive<i64>) -> Result<i64, Problem> {
        let digits = self.text().map(|text| text.trim().replace('_', "")).unwrap_or_default();
        let number = digits.strip_suffix(".0").unwrap_or(&digits).parse().ok();
        let whole = if number.is_some() { "" } else { "a whole number, " };
        let wanted = || self.must_be(format!("{whole}{} to {}", range.start(), range.end()));
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    /// The index of the value among `words`, however it is capitalised or hyphenated.
    pub fn choice(&self, words: &[&str]) -> Result<usize, Problem> {
        let text = self.text().unwrap_or("");
        words.iter().position(|word| same_word(word, text)).ok_or_else(|| {
            let quote = if words == ["true", "false"] { "" } else { "\"" };
            let mut quoted: Vec<String> = words.iter().map(|word| format!("{quote}{word}{quote}")).collect();
            let last = quoted.pop().unwrap_or_default();
            let wanted = if quoted.is_empty() {
                last
            } else {
                format!("{} or {last}", quoted.join(", "))
            };
            self.must_be(wanted).help(did_you_mean(text, words.iter().copied()))
        })
    }

    /// The entries of a table.
    pub fn table(&self) -> Result<&[TomlEntry], Problem> {
        match &self.value {
            TomlValue::Table(entries) => Ok(entries),
            _ => Err(self.must_be(format!("a table, headed [{}]", self.key))),
        }
    }
}

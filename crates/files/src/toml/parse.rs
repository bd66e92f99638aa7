//! From a file's text to its entries.

use super::entry::{TomlEntry, TomlValue};
use super::syntax::syntax_problems;
use crate::problem::Problem;
use crate::source::Source;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// All that can be read of a file, and its faults of syntax.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedToml {
    /// The entries at its top level, in the order of the file.
    pub entries: Vec<TomlEntry>,
    /// At most one for each line, in the order of the file.
    pub problems: Vec<Problem>,
}

/// Reads a file, and goes on after a fault as far as it can.
pub fn parse_toml(source: &Source) -> ParsedToml {
    let (table, errors) = DeTable::parse_recoverable(&source.text);
    ParsedToml {
        entries: entries_of(source, table.get_ref()),
        problems: syntax_problems(source, errors),
    }
}

fn entries_of(source: &Source, table: &DeTable<'_>) -> Vec<TomlEntry> {
    let mut entries: Vec<TomlEntry> = table
        .iter()
        .map(|(key, value)| entry_of(source, key.get_ref(), key.span(), value))
        .collect();
    entries.sort_by_key(|entry| entry.key_span.start);
    entries
}

fn entry_of(source: &Source, key: &str, key_span: Range<usize>, found: &Spanned<DeValue<'_>>) -> TomlEntry {
    let value: TomlValue = match found.get_ref() {
        DeValue::String(text) => TomlValue::Text(text.to_string()),
        DeValue::Table(table) => TomlValue::Table(entries_of(source, table)),
        DeValue::Array(items) => {
            let entries = items.iter().map(|item| entry_of(source, key, item.span(), item));
            TomlValue::List(entries.collect())
        }
        _ => TomlValue::Word(source.text.get(found.span()).unwrap_or("").to_owned()),
    };
    TomlEntry {
        key: key.to_owned(),
        value,
        source: Some(source.clone()),
        key_span,
        value_span: found.span(),
    }
}

//! Reading an option's value by the shape that the manifest gives it.

use super::merge::is_false;
use crate::mistake::VariantMistake;
use std::collections::{BTreeMap, BTreeSet};
use tablas_files::{Expected, KeyKind, Problem, TomlEntry, TomlValue, did_you_mean};
use tablas_loader::AllowedValues;
use tablas_rules::{Domain, OptionPath, OptionSpec, OptionValue};
use tablas_text::message;

/// Reads as much as has the right shape, and notes the rest.
#[derive(Default)]
pub(super) struct ShapeReader<'a> {
    pub problems: Vec<Problem>,
    /// What was left out for a problem.
    pub spoiled: Vec<OptionPath>,
    /// Where each part that was read is written.
    pub places: BTreeMap<OptionPath, &'a TomlEntry>,
    /// The lists that are written as one table alone, with which a child's table would merge.
    pub bare_lists: BTreeSet<OptionPath>,
}

impl<'a> ShapeReader<'a> {
    /// The value of an option. Only one that has parts can be taken out by `false`.
    pub fn option(&mut self, entry: &'a TomlEntry, spec: &OptionSpec) -> Option<OptionValue> {
        let path = OptionPath::of([&*spec.name]);
        if spec.domain.is_nested() {
            self.key(entry, &spec.domain, path)
        } else {
            self.value(entry, &spec.domain, path)
        }
    }

    fn key(&mut self, entry: &'a TomlEntry, domain: &Domain, path: OptionPath) -> Option<OptionValue> {
        if *domain != Domain::Flag && is_false(entry) {
            return None;
        }
        self.value(entry, domain, path)
    }

    fn value(&mut self, entry: &'a TomlEntry, domain: &Domain, path: OptionPath) -> Option<OptionValue> {
        self.places.insert(path.clone(), entry);
        match self.try_value(entry, domain, &path) {
            Ok(value) => value,
            Err(problem) => self.spoil(path, problem),
        }
    }

    fn spoil(&mut self, path: OptionPath, problem: Problem) -> Option<OptionValue> {
        self.problems.push(problem);
        self.spoiled.push(path);
        None
    }

    /// Gives nothing, and no problem, if the problem lies in a part and has been noted.
    fn try_value(
        &mut self,
        entry: &'a TomlEntry,
        domain: &Domain,
        path: &OptionPath,
    ) -> Result<Option<OptionValue>, Problem> {
        Ok(Some(match domain {
            Domain::List { item, least, most } => return self.list(entry, domain, item, *least..=*most, path),
            Domain::Table { keys } => self.table(entries_of(entry)?, keys, path),
            Domain::Named { entry: each, most } => {
                let entries: &[TomlEntry] = entries_of(entry)?;
                refuse_more_than(entry, entries.iter().filter(|inner| !is_false(inner)).count(), *most)?;
                let read =
                    |inner: &'a TomlEntry| Some((inner.key.clone(), self.key(inner, each, path.key(&inner.key))?));
                OptionValue::Table(entries.iter().filter_map(read).collect())
            }
            Domain::Either { domains } => return self.either(entry, domain, domains, path),
            single => read_single(entry, single)?,
        }))
    }

    fn table(&mut self, entries: &'a [TomlEntry], keys: &[OptionSpec], path: &OptionPath) -> OptionValue {
        let names: Vec<&str> = keys.iter().map(|spec| spec.name.as_str()).collect();
        let mut values: BTreeMap<String, OptionValue> = BTreeMap::new();
        for entry in entries {
            let value: Option<OptionValue> = match keys.iter().find(|spec| spec.name == entry.key) {
                Some(spec) => self.key(entry, &spec.domain, path.key(&entry.key)),
                None => self.spoil(path.key(&entry.key), unknown_key(entry, &names)),
            };
            values.extend(value.map(|value| (entry.key.clone(), value)));
        }
        OptionValue::Table(values)
    }

    fn list(
        &mut self,
        entry: &'a TomlEntry,
        domain: &Domain,
        item: &Domain,
        count: std::ops::RangeInclusive<usize>,
        path: &OptionPath,
    ) -> Result<Option<OptionValue>, Problem> {
        let is_list = |inner: &TomlEntry| matches!(inner.value, TomlValue::List(_));
        let items: &'a [TomlEntry] = match &entry.value {
            // In a list of lists, `[2, 1]` is one item alone.
            TomlValue::List(items)
                if matches!(item, Domain::List { .. }) && items.first().is_some_and(|first| !is_list(first)) =>
            {
                std::slice::from_ref(entry)
            }
            TomlValue::List(items) => items,
            TomlValue::Table(_) => {
                self.bare_lists.insert(path.clone());
                std::slice::from_ref(entry)
            }
            TomlValue::Text(_) | TomlValue::Word(_) => std::slice::from_ref(entry),
        };

        if count.start() == count.end() && !count.contains(&items.len()) {
            return Err(must_be_one_of(entry, domain));
        }
        refuse_more_than(entry, items.len(), *count.end())?;
        if items.len() < *count.start() {
            let key: String = entry.key.clone();
            return Err(entry.problem(VariantMistake::TooFewEntries {
                key,
                least: *count.start(),
            }));
        }

        // Each is read, so that all their problems are told. With one missing, the others would be out of place.
        let read = |(index, inner): (usize, &'a TomlEntry)| self.value(inner, item, path.index(index));
        let values: Vec<Option<OptionValue>> = items.iter().enumerate().map(read).collect();
        Ok(values
            .into_iter()
            .collect::<Option<Vec<OptionValue>>>()
            .map(OptionValue::List))
    }

    fn either(
        &mut self,
        entry: &'a TomlEntry,
        domain: &Domain,
        domains: &[Domain],
        path: &OptionPath,
    ) -> Result<Option<OptionValue>, Problem> {
        let suits_its_form = |domain: &&Domain| match entry.value {
            TomlValue::Table(_) => matches!(domain, Domain::Table { .. } | Domain::Named { .. }),
            TomlValue::List(_) => matches!(domain, Domain::List { .. }),
            TomlValue::Text(_) | TomlValue::Word(_) => false,
        };
        if let Some(nested) = domains.iter().find(suits_its_form) {
            return self.try_value(entry, nested, path);
        }
        if let Some(value) = domains.iter().find_map(|domain| read_single(entry, domain).ok()) {
            return Ok(Some(value));
        }

        let words = domains.iter().flat_map(|domain| match domain {
            Domain::Choice { values } => &values[..],
            _ => &[],
        });
        let suggestion = did_you_mean(entry.text().unwrap_or(""), words.map(String::as_str));
        Err(must_be_one_of(entry, domain).help(suggestion))
    }
}

fn read_single(entry: &TomlEntry, domain: &Domain) -> Result<OptionValue, Problem> {
    match (domain, &entry.value) {
        (Domain::Integer { min, max }, _) => Ok(OptionValue::Integer(entry.integer(*min..=*max)?)),
        (Domain::Choice { values }, _) => {
            let words: Vec<&str> = values.iter().map(String::as_str).collect();
            Ok(OptionValue::text(words[entry.choice(&words)?]))
        }
        (Domain::Flag, _) => Ok(OptionValue::Flag(entry.flag()?)),
        // People write the lines of a text, or its words, as a list.
        (Domain::Text, TomlValue::List(lines)) => {
            let lines: Result<Vec<&str>, Problem> = lines.iter().map(TomlEntry::text).collect();
            Ok(OptionValue::text(lines?.join("\n")))
        }
        (Domain::Text | Domain::Name { .. }, _) => Ok(OptionValue::text(entry.text()?)),
        _ => Err(entry.key_problem(VariantMistake::UnsupportedOption { key: entry.key.clone() })),
    }
}

fn unknown_key(entry: &TomlEntry, known: &[&str]) -> Problem {
    match entry.key.parse::<usize>() {
        Ok(_) => entry.key_problem(message!("variant-numbered-key", key = entry.key)),
        Err(_) => entry.unknown(KeyKind::Key, known),
    }
}

fn entries_of(entry: &TomlEntry) -> Result<&[TomlEntry], Problem> {
    match &entry.value {
        TomlValue::Table(entries) => Ok(entries),
        _ => Err(entry.must_be(Expected::Other(message!("variant-must-be-table", key = entry.key)))),
    }
}

fn must_be_one_of(entry: &TomlEntry, domain: &Domain) -> Problem {
    entry.must_be(Expected::Other(message!(
        "variant-must-be",
        values = AllowedValues::of(domain)
    )))
}

fn refuse_more_than(entry: &TomlEntry, count: usize, most: usize) -> Result<(), Problem> {
    if count > most {
        let key: String = entry.key.clone();
        return Err(entry.key_problem(VariantMistake::TooManyEntries { key, count, most }));
    }
    Ok(())
}

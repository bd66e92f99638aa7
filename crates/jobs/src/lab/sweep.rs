//! Trying each value of an option.

use crate::error::JobError;
use crate::lab::subject::Subject;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_loader::State;
use tablas_record::{Notation, Record};
use tablas_rules::{Domain, OptionValue};
use tablas_text::Say;

/// The most values of a sweep.
const MOST_VALUES: usize = 32;

/// How many numbers a sweep begins with.
const USUAL_NUMBERS: usize = 4;

/// An option, and the values to try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sweep {
    /// The option's name, or the dotted path of a key within one.
    pub option: String,
    /// One run is made for each.
    pub values: Vec<OptionValue>,
}

impl Sweep {
    /// Reads `4..7`, which has both ends, or `a,b,c`.
    pub fn parse(option: &str, text: &str) -> Result<Sweep, JobError> {
        let values: Vec<OptionValue> = match parse_range(text) {
            Some(range) => range.take(MOST_VALUES + 1).map(OptionValue::Integer).collect(),
            None => text.split(commas_outside_brackets()).map(parse_value).collect(),
        };
        if values.is_empty() || values.len() > MOST_VALUES {
            return Err(JobError::SweepValues {
                text: text.to_owned(),
                most: MOST_VALUES,
            });
        }
        Ok(Sweep {
            option: option.to_owned(),
            values,
        })
    }

    /// The sweep that an option begins with: all of its values, or four numbers around the present one.
    pub fn usual(option: &str, domain: &Domain, present: Option<&OptionValue>) -> Sweep {
        let values: Vec<OptionValue> = match (domain, present) {
            (&Domain::Integer { min, max }, Some(&OptionValue::Integer(now))) => {
                let first: i64 = now.saturating_sub(1).max(min);
                (first..=max).take(USUAL_NUMBERS).map(OptionValue::Integer).collect()
            }
            (Domain::Choice { values }, _) => values.iter().cloned().map(OptionValue::Text).collect(),
            (Domain::Flag, _) => vec![OptionValue::Flag(false), OptionValue::Flag(true)],
            _ => present.cloned().into_iter().collect(),
        };
        Sweep {
            option: option.to_owned(),
            values,
        }
    }

    /// The subject under each value.
    pub(crate) fn apply(&self, catalog: &Catalog, subject: &Subject) -> Result<Vec<Subject>, JobError> {
        let start: Arc<Record> = subject.start.open(catalog)?;
        let outermost: &str = self.option.split('.').next().unwrap_or("");
        if !start.variant().game().options().0.contains_key(outermost) {
            return Err(JobError::SweepLacksOption {
                variant: start.variant().name().message(),
                option: self.option.message(),
            });
        }

        let mut varied: Vec<Subject> = Vec::new();
        for value in &self.values {
            let setting: String = format!("{}={value}", self.option);
            let resolved: Resolved = catalog.with_option(start.variant(), &self.option, value, &subject.stated_options);
            if resolved.without_start().is_some() {
                return Err(JobError::SweepOwnStart { setting });
            }
            let variant: Arc<Variant> = resolved.into_result()?;

            let mut tried = Subject::new(replay(&start, variant, &setting)?);
            tried.name.clone_from(&subject.name);
            tried.setting = Some(setting);
            varied.push(tried);
        }
        Ok(varied)
    }
}

fn parse_range(text: &str) -> Option<std::ops::RangeInclusive<i64>> {
    let (low, high) = text.split_once("..")?;
    let low: i64 = low.trim().parse().ok()?;
    let high: i64 = high.trim_start_matches('=').trim().parse().ok()?;
    Some(low..=high)
}

/// Tells, of each character in turn, whether it parts two values. A comma within a list or a table does not.
fn commas_outside_brackets() -> impl FnMut(char) -> bool {
    let mut depth: usize = 0;
    move |symbol: char| {
        match symbol {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        symbol == ',' && depth == 0
    }
}

/// A word such as `07` stays text, since it may be one of a choice. A variant's file reads it as a number where it must.
fn parse_value(text: &str) -> OptionValue {
    let word: &str = text.trim();
    if let Ok(number) = word.parse::<i64>()
        && number.to_string() == word
    {
        OptionValue::Integer(number)
    } else if let Ok(flag) = word.parse() {
        OptionValue::Flag(flag)
    } else {
        OptionValue::Text(word.to_owned())
    }
}

/// The turns of `original` up to its cursor, under other rules. A position of its own stays, and the variant's start
/// gives way to the new one.
fn replay(original: &Record, variant: Arc<Variant>, setting: &str) -> Result<Record, JobError> {
    let unfit = |reason: &dyn Say| JobError::SweepStart {
        setting: setting.to_owned(),
        reason: reason.message(),
    };

    let first: &State = original.start().state();
    let start: State = if first == original.variant().start() {
        variant.start().clone()
    } else {
        let position: String = original.variant().game().write_state(first)?;
        variant
            .game()
            .read_state(&position)
            .map_err(|refusal| unfit(&refusal))?
    };

    let mut record = Record::new(variant, start)?;
    for id in original
        .line()
        .into_iter()
        .skip(1)
        .take(original.here().depth() as usize)
    {
        record
            .play_list(original.node(id).name())
            .map_err(|error| unfit(&error))?;
    }
    Ok(record)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> Option<Vec<String>> {
        let sweep: Sweep = Sweep::parse("option", text).ok()?;
        Some(sweep.values.iter().map(OptionValue::to_string).collect())
    }

    #[test]
    fn a_range_has_both_its_ends() {
        assert_eq!(values("4..6").unwrap(), ["4", "5", "6"]);
        assert_eq!(values(" 4 ..= 5").unwrap(), ["4", "5"]);
        assert_eq!(values("a, true,3,07").unwrap(), ["a", "true", "3", "07"]);
    }

    #[test]
    fn an_empty_or_endless_range_is_refused() {
        assert_eq!(values("7..4"), None);
        assert_eq!(values("0..9223372036854775807"), None);
    }
}

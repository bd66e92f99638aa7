//! Reading the values of flags.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use tablas_diagram::PerPage;
use tablas_engine::Level;
use tablas_text::Language;

/// What a flag's value should have been. It becomes part of clap's usage error.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadValue {
    Assignment,
    Extension(&'static str),
    Levels,
    PerPage,
    Seconds,
}

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BadValue::Assignment => f.write_str("write an option, `=` and a value"),
            BadValue::Extension(ending) => write!(f, "the file must end in {ending}"),
            BadValue::Levels => f.write_str("write the lowest level and the highest, from 0 to 8, as in 1..5"),
            BadValue::PerPage => f.write_str("write 1, 2, 4, 6 or 9"),
            BadValue::Seconds => f.write_str("write a number of seconds, such as 0.5"),
        }
    }
}

/// An option's name and its value, from `name=value`.
pub(crate) fn assignment(text: &str) -> Result<(String, String), BadValue> {
    let (name, value) = text.split_once('=').ok_or(BadValue::Assignment)?;
    let unquoted: &str = value.trim().trim_matches(['"', '\'']);
    Ok((name.trim().to_owned(), unquoted.to_owned()))
}

/// The levels from one to another, from `1..5`.
pub(crate) fn level_range(text: &str) -> Result<RangeInclusive<u8>, BadValue> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let level = |number: &str| {
        number
            .trim_start_matches('=')
            .trim()
            .parse::<u8>()
            .map_err(|_| BadValue::Levels)
    };
    let levels: RangeInclusive<u8> = level(first)?..=level(last)?;
    if levels.is_empty() || *levels.end() > Level::TOP.number() {
        return Err(BadValue::Levels);
    }
    Ok(levels)
}

pub(crate) fn csv_file(text: &str) -> Result<PathBuf, BadValue> {
    file_ending_in(".csv", text)
}

pub(crate) fn html_file(text: &str) -> Result<PathBuf, BadValue> {
    file_ending_in(".html", text)
}

/// A slip of the keyboard must not overwrite a game or a puzzle set.
fn file_ending_in(ending: &'static str, text: &str) -> Result<PathBuf, BadValue> {
    if text.to_lowercase().ends_with(ending) {
        Ok(text.into())
    } else {
        Err(BadValue::Extension(ending))
    }
}

pub(crate) fn per_page(text: &str) -> Result<PerPage, BadValue> {
    let mut choices = PerPage::ALL.into_iter();
    choices
        .find(|choice| text.trim().parse() == Ok(choice.count()))
        .ok_or(BadValue::PerPage)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds: f64 = text.trim().parse().map_err(|_| BadValue::Seconds)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| BadValue::Seconds)
}

/// Any language that has a catalogue. The pseudo-language is taken too, but not offered.
pub(crate) fn language() -> impl TypedValueParser<Value = Language> {
    let offered = Language::all().map(|language| PossibleValue::new(language.tag()));
    let hidden = PossibleValue::new(Language::PSEUDO.tag()).hide(true);
    PossibleValuesParser::new(offered.chain([hidden])).map(|tag| Language::from_tag(&tag).unwrap_or_default())
}

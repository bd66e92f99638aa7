//! The JSON that Abstract Play offers for download. Its table of moves is plain text.

use super::written::{GameHeader, PlayerNames, RESIGNATION, StatedStart, WrittenGame};
use crate::foreign::ForeignFormat;
use crate::list::words::first_word;
use serde_json::Value;
use tablas_files::{Problem, Source};
use tablas_text::message;

/// The first key of a record lies within this many characters that are not spaces.
const TELLING_LENGTH: usize = 80;

/// A message quotes this many characters of what is no move.
const QUOTED_LENGTH: usize = 40;

/// Whether a text begins as JSON does, and not as a comment of a list or a tag of PGN.
pub(crate) fn is_json(text: &str) -> bool {
    begins_with_key(text) && !goes_on_after_brace(text)
}

/// `{"key":` or `[{"key":`.
fn begins_with_key(text: &str) -> bool {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let packed: String = symbols.take(TELLING_LENGTH).collect();
    let object: &str = packed.strip_prefix('[').unwrap_or(&packed);
    let Some(key_onwards) = object.strip_prefix("{\"") else {
        return false;
    };
    key_onwards
        .split_once('"')
        .is_some_and(|(_, rest)| rest.starts_with(':'))
}

/// A word may follow a comment, but never an object.
fn goes_on_after_brace(text: &str) -> bool {
    let Some((_, rest)) = text.split_once('}') else {
        return false;
    };
    rest.trim_start().starts_with(char::is_alphanumeric)
}

/// One record, or a list of them.
pub(super) fn read(source: &Source) -> Result<Vec<WrittenGame>, Problem> {
    let json: Value = serde_json::from_str(&source.text).map_err(|error| {
        let damaged = message!(
            "transcript-damaged-json",
            name = source.name,
            reason = error.to_string()
        );
        Problem::new(damaged).help(message!("transcript-download-again"))
    })?;
    one_or_many(&json)
        .iter()
        .map(|record| read_record(source, record))
        .collect()
}

fn one_or_many(value: &Value) -> &[Value] {
    match value {
        Value::Array(values) => values,
        single => std::slice::from_ref(single),
    }
}

fn read_record(source: &Source, record: &Value) -> Result<WrittenGame, Problem> {
    let rounds: &[Value] = match &record["moves"] {
        Value::Array(rounds) if record["header"].is_object() => rounds,
        _ => return Err(ForeignFormat::Json.problem(&source.name)),
    };
    let entries = rounds.iter().flat_map(one_or_many).filter(|entry| !entry.is_null());

    let mut header: GameHeader = read_header(&record["header"]);
    let mut turns = String::new();
    // Each turn has a number of its own, as in the site's table.
    for (number, entry) in (1_usize..).zip(entries) {
        let Some(turn) = turn_of(entry) else {
            let found: String = entry.to_string().chars().take(QUOTED_LENGTH).collect();
            return Err(Problem::new(message!(
                "transcript-not-a-move",
                name = source.name,
                number,
                found
            )));
        };
        // Unlike the table, the header says who it was.
        if turn == "resign" && matches!(&*header.result, "1-0" | "0-1") {
            header.termination = RESIGNATION.to_owned();
        } else {
            turns += &format!("{number}. {turn}\n");
        }
    }

    // These lines are not the file's, and a message must not pretend that they are.
    let name = format!("{} → moves", source.name);
    Ok(WrittenGame {
        header: Some(header),
        turns: Source::new(&name, &turns),
    })
}

/// An entry is a turn's name, or an object that has it. A name with brackets or braces would be more than a turn.
fn turn_of(entry: &Value) -> Option<&str> {
    let name: &str = entry.as_str().or(entry["move"].as_str())?.trim();
    let is_one_turn: bool = name.split_whitespace().all(|word| first_word(word) == word);
    is_one_turn.then_some(name)
}

fn read_header(header: &Value) -> GameHeader {
    let first: &Value = &header["players"][0];
    let second: &Value = &header["players"][1];
    let time: Option<&str> = header["date-end"].as_str().or(header["date-start"].as_str());
    let variants: &[Value] = header["game"]["variants"].as_array().map_or(&[], Vec::as_slice);
    let variant_names = || variants.iter().filter_map(Value::as_str);

    GameHeader {
        names: PlayerNames {
            first: text_of(&first["name"]),
            second: text_of(&second["name"]),
        },
        event: text_of(header.get("event").unwrap_or(&header["site"]["name"])),
        date: before('T', time.unwrap_or("")).to_owned(),
        result: result_of(first, second).to_owned(),
        termination: String::new(),
        start: StatedStart::OfVariant,
        game: text_of(&header["game"]["name"]),
        variants: variant_names()
            .map(|name| before('(', name).trim().to_owned())
            .collect(),
        options: variant_names()
            .flat_map(str::split_whitespace)
            .flat_map(options_in)
            .collect(),
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().unwrap_or("").to_owned()
}

fn before(separator: char, text: &str) -> &str {
    text.split(separator).next().unwrap_or(text)
}

/// From the two players' points.
fn result_of(first: &Value, second: &Value) -> &'static str {
    match (first["result"].as_f64(), second["result"].as_f64()) {
        (Some(first), Some(second)) if first > second => "1-0",
        (Some(first), Some(second)) if first < second => "0-1",
        // In a game that was abandoned, neither has a point.
        (Some(first), Some(_)) if first > 0.0 => "1/2-1/2",
        _ => "",
    }
}

/// The site names its variants in words, such as "size-9 board" and "7×7 board".
fn options_in(word: &str) -> Vec<(String, String)> {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let option = |name: &str, value: &str| (name.to_lowercase(), value.to_owned());

    if let Some((width, height)) = word.split_once(['×', 'x'])
        && is_number(width)
        && is_number(height)
    {
        let mut options: Vec<(String, String)> = vec![option("width", width), option("height", height)];
        if width == height {
            options.push(option("size", width));
        }
        return options;
    }
    match word.split_once('-') {
        Some((name, value)) if is_number(value) => vec![option(name, value)],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_is_told_from_comments_and_tags() {
        assert!(is_json("{ \"header\": {"));
        assert!(is_json("[\n{\"header\": {}}]"));
        for text in ["{\"Quiet\" start} 1. c4", "{\"Rule\": none} 1. c4", "[Event \"A\"]"] {
            assert!(!is_json(text), "{text}");
        }
    }

    #[test]
    fn options_are_read_from_the_names_of_variants() {
        let settings = |word: &str| -> Vec<String> {
            let options = options_in(word).into_iter();
            options.map(|(name, value)| format!("{name}={value}")).collect()
        };
        assert_eq!(settings("Size-9"), ["size=9"]);
        assert_eq!(settings("7×7"), ["width=7", "height=7", "size=7"]);
        assert_eq!(settings("5x7"), ["width=5", "height=7"]);
        assert!(settings("hex-board").is_empty());
    }
}

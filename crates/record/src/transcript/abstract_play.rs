//! The JSON that Abstract Play offers for download. Its table of moves is plain text.

use super::pgn::RESIGNATION;
use super::{Header, Start, Transcript};
use crate::document::not_read;
use crate::foreign::Foreign;
use crate::list_words::first_word;
use serde_json::Value;
use tablas_files::{Problem, Source};

/// Whether a text begins as JSON does, and not as a comment of a list or a tag of PGN.
pub(crate) fn is_json(text: &str) -> bool {
    let packed: String = text.chars().filter(|symbol| !symbol.is_whitespace()).take(80).collect();
    let object: &str = packed.strip_prefix('[').unwrap_or(&packed);
    let after_key: Option<&str> = object.strip_prefix("{\"").and_then(|key| Some(key.split_once('"')?.1));
    let is_comment = || {
        text.split_once('}')
            .is_some_and(|(_, rest)| rest.trim_start().starts_with(char::is_alphanumeric))
    };
    after_key.is_some_and(|rest| rest.starts_with(':')) && !is_comment()
}

/// One record, or a list of them.
pub(super) fn read(source: &Source) -> Result<Vec<Transcript>, Problem> {
    let json: Value = serde_json::from_str(&source.text).map_err(|error| {
        let advice = "copy or download the whole record again".to_owned();
        Problem::from(format!("{} is JSON, but damaged or cut short: {error}", source.name)).help(advice)
    })?;
    let records: &[Value] = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
    records.iter().map(|record| read_one(source, record)).collect()
}

fn read_one(source: &Source, record: &Value) -> Result<Transcript, Problem> {
    let rounds = record["moves"].as_array().filter(|_| record["header"].is_object());
    let rounds: &[Value] = rounds.ok_or_else(|| not_read(&source.name, Foreign::JSON))?;
    let entries = rounds
        .iter()
        .flat_map(|round| round.as_array().map_or(std::slice::from_ref(round), Vec::as_slice));
    let mut header: Header = read_header(&record["header"]);
    let mut turns = String::new();
    // Each turn has a number of its own, as in the site's table.
    for (number, entry) in (1..).zip(entries.filter(|entry| !entry.is_null())) {
        let name: Option<&str> = entry.as_str().or(entry["move"].as_str()).map(str::trim);
        let is_one_turn = |name: &&str| name.split_whitespace().all(|word| first_word(word) == word);
        let Some(name) = name.filter(is_one_turn) else {
            let found: String = entry.to_string().chars().take(40).collect();
            return Err(format!("{}: turn {number} is {found}; it must be a move in quotes", source.name).into());
        };
        // Unlike the table, the header says who it was.
        if name == "resign" && ["1-0", "0-1"].contains(&&*header.result) {
            header.termination = RESIGNATION.to_owned();
        } else {
            turns += &format!("{number}. {name}\n");
        }
    }
    let name = format!("the moves of {}", source.name);
    Ok(Transcript {
        header: Some(header),
        turns: Source::new(&name, &turns),
    })
}

fn read_header(header: &Value) -> Header {
    let text = |value: &Value| value.as_str().unwrap_or("").to_owned();
    let players = [&header["players"][0], &header["players"][1]];
    let result: &str = match players.map(|player| player["result"].as_f64()) {
        [Some(first), Some(second)] if first > second => "1-0",
        [Some(first), Some(second)] if first < second => "0-1",
        // In a game that was abandoned, neither has a point.
        [Some(first), Some(_)] if first > 0.0 => "1/2-1/2",
        _ => "",
    };
    let ended: Option<&str> = header["date-end"].as_str().or(header["date-start"].as_str());
    let phrases: Vec<&str> = header["game"]["variants"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .collect();
    Header {
        names: players.map(|player| text(&player["name"])),
        event: text(header.get("event").unwrap_or(&header["site"]["name"])),
        date: ended.and_then(|time| time.split('T').next()).unwrap_or("").to_owned(),
        result: result.to_owned(),
        start: Start::OfVariant,
        game: text(&header["game"]["name"]),
        variants: phrases
            .iter()
            .map(|phrase| phrase.split('(').next().unwrap_or("").trim().to_owned())
            .collect(),
        options: phrases
            .iter()
            .flat_map(|phrase| phrase.split_whitespace())
            .flat_map(options_in)
            .collect(),
        ..Header::default()
    }
}

/// The site names its variants in words, such as "size-9 board" and "7×7 board".
fn options_in(word: &str) -> Vec<(String, String)> {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let options: Vec<(&str, &str)> = match (word.split_once(['×', 'x']), word.split_once('-')) {
        (Some((width, height)), _) if is_number(width) && is_number(height) => {
            let square: Option<(&str, &str)> = (width == height).then_some(("size", width));
            [("width", width), ("height", height)]
                .into_iter()
                .chain(square)
                .collect()
        }
        (_, Some((name, value))) if is_number(value) => vec![(name, value)],
        _ => Vec::new(),
    };
    options
        .into_iter()
        .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
        .collect()
}

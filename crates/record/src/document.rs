//! Telling the kinds of file apart.

use crate::foreign::Foreign;
use crate::head::MOST_MEGABYTES;
use crate::transcript;
use std::io::Read;
use std::path::Path;
use tablas_files::{Problem, Source, TomlEntry};

/// Keys that stand at the top of our own files, and seldom begin a line of anything else.
const OWN_KEYS: [&str; 6] = ["tablas", "plugin", "extends", "variant", "name", "description"];

/// What a file or a pasted text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// A variant.
    Variant,
    /// A game, with its rules.
    Game,
    /// A set of puzzles.
    Puzzles,
    /// Turns or a position, from a person or another program, without rules.
    Transcript,
}

impl Document {
    /// Reads a file of any kind.
    pub fn read(path: &Path) -> Result<(Document, Source), Problem> {
        let source: Source = Source::read(path, MOST_MEGABYTES).map_err(|problem| {
            foreign_file(path).map_or(problem, |format| not_read(&path.display().to_string(), format))
        })?;
        Ok((Document::of(&source)?, source))
    }

    /// What `source` holds, even if it is damaged. A format that we do not read is refused by its name.
    pub fn of(source: &Source) -> Result<Document, Problem> {
        if let Some(format) = Foreign::of(source.text.as_bytes()) {
            return Err(not_read(&source.name, format));
        }
        let is_named_toml: bool = source.name.to_lowercase().ends_with(".toml");
        // The comments of a list may hold anything.
        let begins_as_list: bool =
            source.text.trim_start().starts_with('{') || source.text.trim_start().starts_with("1.");
        let may_be_toml: bool = is_named_toml || (!begins_as_list && source.text.lines().any(sets_own_key));
        if transcript::is_json(&source.text) || !may_be_toml {
            return Ok(Document::Transcript);
        }
        let (entries, problems) = source.parse();
        if problems.is_empty() {
            return Ok(Document::of_entries(&entries).unwrap_or(Document::Variant));
        }
        let salvaged: Option<Document> = Document::of_entries(&entries).or_else(|| Document::of_lines(source));
        let may_be_ours: bool = is_named_toml && source.text.lines().any(sets_own_key);
        let is_transcript: bool = !may_be_ours && transcript::has_numbered_list(&source.text);
        Ok(salvaged.unwrap_or(if is_transcript {
            Document::Transcript
        } else {
            Document::Variant
        }))
    }

    fn of_entries(entries: &[TomlEntry]) -> Option<Document> {
        let find = |key: &str| entries.iter().find(|entry| entry.key == key);
        if let Some(kind) = find("tablas") {
            return Some(Document::named(kind.text().unwrap_or("")));
        }
        // A stray word is recovered as a key too, so only one with a value counts.
        let has = |key: &str| find(key).is_some_and(|entry| entry.text().map_or(true, |text| !text.is_empty()));
        match () {
            () if has("puzzle") => Some(Document::Puzzles),
            () if has("plugin") || has("extends") => Some(Document::Variant),
            () if has("variant") => Some(Document::Game),
            () => None,
        }
    }

    /// The last resort, for a file whose damage hides its keys from the parser.
    fn of_lines(source: &Source) -> Option<Document> {
        let outside = source
            .text
            .lines()
            .zip(source.lines_inside_strings())
            .filter(|(_, inside)| !inside);
        let lines: Vec<&str> = outside
            .map(|(line, _)| line.split('#').next().unwrap_or("").trim())
            .collect();
        let value_of = |key: &str| {
            lines
                .iter()
                .filter_map(|line| line.split_once('='))
                .find(|(own, _)| own.trim() == key)
        };
        match value_of("tablas") {
            Some((_, kind)) => Some(Document::named(kind)),
            None if lines.iter().any(|line| line.starts_with("[[puzzle")) => Some(Document::Puzzles),
            None if value_of("variant").is_some() || lines.contains(&"[variant]") => Some(Document::Game),
            None => None,
        }
    }

    /// From the value of `tablas`, which may be misspelt.
    fn named(kind: &str) -> Document {
        let word: String = kind
            .trim_start_matches(|symbol: char| !symbol.is_alphabetic())
            .to_lowercase();
        if word.starts_with('p') {
            Document::Puzzles
        } else {
            Document::Game
        }
    }
}

fn sets_own_key(line: &str) -> bool {
    let key: &str = line
        .split_once('=')
        .map_or("", |(key, _)| key.split('.').next().unwrap_or(key));
    OWN_KEYS.contains(&key.trim().trim_matches(['"', '\''])) || ["[variant]", "[rules]"].contains(&line.trim())
}

fn foreign_file(path: &Path) -> Option<Foreign> {
    let mut beginning: Vec<u8> = Vec::new();
    // Opening a pipe or a device could wait for ever.
    let file = path.is_file().then(|| std::fs::File::open(path))?.ok()?;
    file.take(Foreign::TELLING_BYTES as u64)
        .read_to_end(&mut beginning)
        .ok()?;
    Foreign::of(&beginning)
}

pub(crate) fn not_read(name: &str, format: Foreign) -> Problem {
    let readable = "Tablas reads its own TOML files, lists of turns, PGN, and the records of Abstract Play";
    Problem::from(format!("{name}: {format}")).help(readable.to_owned())
}

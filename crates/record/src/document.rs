//! Telling the kinds of file apart.

use crate::foreign::ForeignFormat;
use crate::head::MOST_MEGABYTES;
use crate::transcript;
use std::path::Path;
use tablas_files::{ParsedToml, Problem, Source, Store, TomlEntry, lines_inside_strings, parse_toml};

/// Keys that stand at the top of our own files, and seldom begin a line of anything else.
const OWN_KEYS: [&str; 6] = ["tablas", "plugin", "extends", "variant", "name", "description"];

/// The same for headers.
const OWN_HEADERS: [&str; 2] = ["[variant]", "[rules]"];

/// What a file or a pasted text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// A variant.
    Variant,
    /// A game, with its rules.
    Game,
    /// A set of puzzles.
    Puzzles,
    /// A lesson.
    Lesson,
    /// Turns or a position, from a person or another program, without rules.
    Transcript,
}

impl Document {
    /// Reads a file of any kind.
    pub fn read(store: &dyn Store, path: &Path) -> Result<(Document, Source), Problem> {
        match store.read_source(path, MOST_MEGABYTES) {
            Ok(source) => Ok((Document::of(&source)?, source)),
            Err(unreadable) => match foreign_format_of(store, path) {
                Some(format) => Err(format.problem(path)),
                None => Err(unreadable),
            },
        }
    }

    /// What `source` holds, even if it is damaged. A format that we do not read is refused by its name.
    pub fn of(source: &Source) -> Result<Document, Problem> {
        if let Some(format) = ForeignFormat::of(source.text.as_bytes()) {
            return Err(format.problem(&source.name));
        }
        if transcript::is_json(&source.text) || !may_be_toml(source) {
            return Ok(Document::Transcript);
        }

        let parsed: ParsedToml = parse_toml(source);
        Ok(match Document::by_keys(&parsed.entries) {
            Some(document) => document,
            None if parsed.problems.is_empty() => Document::Variant,
            None => Document::by_lines(source).unwrap_or_else(|| Document::without_keys(source)),
        })
    }

    fn by_keys(entries: &[TomlEntry]) -> Option<Document> {
        let find = |key: &str| entries.iter().find(|entry| entry.key == key);
        // A stray word is recovered as a key too, so only one with a value counts.
        let has = |key: &str| find(key).is_some_and(|entry| !entry.text().is_ok_and(str::is_empty));

        if let Some(kind) = find("tablas") {
            Some(Document::named(kind.text().unwrap_or("")))
        } else if has("puzzle") {
            Some(Document::Puzzles)
        } else if has("step") {
            Some(Document::Lesson)
        } else if has("plugin") || has("extends") {
            Some(Document::Variant)
        } else if has("variant") {
            Some(Document::Game)
        } else {
            None
        }
    }

    /// For a file whose damage hides its keys from the parser.
    fn by_lines(source: &Source) -> Option<Document> {
        let lines: Vec<&str> = bare_lines(source);
        let value_of = |key: &str| {
            let mut assignments = lines.iter().filter_map(|line| line.split_once('='));
            assignments.find(|(own, _)| own.trim() == key).map(|(_, value)| value)
        };

        if let Some(kind) = value_of("tablas") {
            Some(Document::named(kind))
        } else if lines.iter().any(|line| line.starts_with("[[puzzle")) {
            Some(Document::Puzzles)
        } else if lines.iter().any(|line| line.starts_with("[[step")) {
            Some(Document::Lesson)
        } else if value_of("variant").is_some() || lines.contains(&"[variant]") {
            Some(Document::Game)
        } else {
            None
        }
    }

    /// The last resort, for a text that is not TOML and has no key that tells.
    fn without_keys(source: &Source) -> Document {
        let may_be_ours: bool = is_named_toml(source) && has_own_key(source);
        if !may_be_ours && transcript::has_numbered_list(&source.text) {
            Document::Transcript
        } else {
            Document::Variant
        }
    }

    /// From the value of `tablas`, which may be misspelt.
    fn named(kind: &str) -> Document {
        match kind.chars().find(|symbol| symbol.is_alphabetic()) {
            Some('p' | 'P') => Document::Puzzles,
            Some('l' | 'L') => Document::Lesson,
            _ => Document::Game,
        }
    }
}

fn may_be_toml(source: &Source) -> bool {
    // The comments of a list may hold anything.
    let text: &str = source.text.trim_start();
    let begins_as_list: bool = text.starts_with('{') || text.starts_with("1.");
    is_named_toml(source) || (!begins_as_list && has_own_key(source))
}

fn is_named_toml(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".toml")
}

fn has_own_key(source: &Source) -> bool {
    source.text.lines().any(|line| match line.split_once('=') {
        Some((dotted_key, _)) => {
            let key: &str = dotted_key.split('.').next().unwrap_or(dotted_key);
            OWN_KEYS.contains(&key.trim().trim_matches(['"', '\'']))
        }
        None => OWN_HEADERS.contains(&line.trim()),
    })
}

/// The lines that begin outside any string, without their comments.
fn bare_lines(source: &Source) -> Vec<&str> {
    let lines = source.text.lines().zip(lines_inside_strings(source));
    lines
        .filter(|(_, is_inside_string)| !is_inside_string)
        .map(|(line, _)| line.split('#').next().unwrap_or("").trim())
        .collect()
}

fn foreign_format_of(store: &dyn Store, path: &Path) -> Option<ForeignFormat> {
    let beginning: Vec<u8> = store.read_beginning(path, ForeignFormat::TELLING_BYTES).ok()?;
    ForeignFormat::of(&beginning)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(name: &str, text: &str) -> Document {
        Document::of(&Source::new(name, text)).unwrap()
    }

    #[test]
    fn a_file_without_its_header_is_told_by_its_keys() {
        assert_eq!(kind("a.toml", "variant = \"v\"\n[[puzzle]]"), Document::Puzzles);
        assert_eq!(kind("a.toml", "variant = \"v\"\n[[step]]"), Document::Lesson);
        assert_eq!(kind("a.toml", "variant = \"v\""), Document::Game);
        assert_eq!(kind("a.toml", "extends = \"v\""), Document::Variant);
        assert_eq!(kind("a.toml", ""), Document::Variant);
    }

    #[test]
    fn damage_does_not_change_the_kind() {
        assert_eq!(kind("a.toml", "tablas = “Puzles”"), Document::Puzzles);
        assert_eq!(kind("pasted", "tablas = game"), Document::Game);
    }

    #[test]
    fn a_list_is_a_transcript_whatever_its_name_and_comments() {
        assert_eq!(kind("pasted", "1. c4 {\nname = x\n} d5"), Document::Transcript);
        assert_eq!(kind("a.toml", "1. c4 d5\n2. e4"), Document::Transcript);
    }
}

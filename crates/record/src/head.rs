//! What game and puzzle files share: their header, their limit, and the way that they write text.

use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{MEGABYTE, Problem, Source, TomlEntry};
use tablas_loader::Failure;
use toml_edit::Value;

/// The size of the largest game or puzzle file.
pub const MOST_MEGABYTES: usize = 32;

/// The version that is written, and the newest that is read.
const VERSION: i64 = 1;

/// The keys of a variant that change how it plays, besides the options.
const KEYS_OF_RULES: [&str; 7] = [
    "plugin",
    "extends",
    "rules",
    "draws",
    "position",
    "repetitions",
    "turn_limit",
];

/// Why a game or a puzzle set has no text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// It could not be read back.
    #[error("the file would be too large to open again; the limit is {MOST_MEGABYTES} MB")]
    TooLarge,
    /// The plugin failed.
    #[error(transparent)]
    Plugin(#[from] Failure),
}

impl From<WriteError> for String {
    fn from(error: WriteError) -> String {
        error.to_string()
    }
}

pub(crate) fn within_limit(text: String) -> Result<String, WriteError> {
    if text.len() > MOST_MEGABYTES * MEGABYTE {
        Err(WriteError::TooLarge)
    } else {
        Ok(text)
    }
}

pub(crate) fn header(kind: &str) -> String {
    format!("tablas = \"{kind}\"\nversion = {VERSION}\n")
}

/// `key = "text"` on one line, or nothing for empty text.
pub(crate) fn text_line(key: &str, text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("{key} = {}\n", one_line(text))
    }
}

/// A TOML string that has no line break in it, so that no part of it can look like a header.
pub(crate) fn one_line(text: &str) -> String {
    if !text.contains('\n') {
        return Value::from(text).to_string();
    }
    let escape = |symbol: char| match symbol {
        '\n' => "\\n".to_owned(),
        '"' | '\\' => format!("\\{symbol}"),
        _ if symbol.is_control() => format!("\\u{:04X}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The top of a game or puzzle file.
pub(crate) struct Head {
    pub variant: Arc<Variant>,
    entries: Vec<TomlEntry>,
    /// What is wrong, though the file can be opened.
    pub problems: Vec<Problem>,
}

impl Head {
    /// `keys` are those that this kind of file has of its own.
    pub fn read(catalog: &Catalog, source: &Source, kind: &str, keys: &[&str]) -> Result<Head, Vec<Problem>> {
        let known: Vec<&str> = [&["tablas", "version", "variant"], keys].concat();
        let options = catalog
            .plugins()
            .loaded
            .iter()
            .flat_map(|plugin| &plugin.manifest.options)
            .map(|spec| &*spec.name);
        let weighty: Vec<&str> = known.iter().copied().chain(KEYS_OF_RULES).chain(options).collect();
        let (entries, mut problems) = source.salvage(&weighty);
        let find = |key: &str| entries.iter().find(|entry| entry.key == key);
        if let Some(problem) = find("version").and_then(|version| version.integer(1..=VERSION).err()) {
            return Err(vec![
                problem.help("a file of a later version needs a later Tablas".to_owned()),
            ]);
        }
        problems.extend(find("tablas").and_then(|entry| entry.choice(&[kind]).err()));
        problems.extend(
            entries
                .iter()
                .filter(|entry| !known.contains(&&*entry.key))
                .map(|entry| entry.unknown(tablas_files::KeyKind::Key, &known)),
        );
        let missing = || {
            vec![
                Problem::from(format!("{} names no variant", source.name))
                    .help("add a line: variant = \"ID\"".to_owned()),
            ]
        };
        match find("variant")
            .ok_or_else(missing)
            .and_then(|entry| catalog.embedded(entry))
        {
            Ok((variant, warning)) => {
                problems.extend(warning);
                Ok(Head {
                    variant,
                    entries,
                    problems,
                })
            }
            Err(more) => Err([problems, more].concat()),
        }
    }

    pub fn get(&self, key: &str) -> Option<&TomlEntry> {
        self.entries.iter().find(|entry| entry.key == key)
    }
}

//! The top of a game, puzzle or lesson file: its kind, its version and its variant.

use std::sync::Arc;
use tablas_catalog::{Catalog, EmbeddedVariant, KEYS_OF_RULES, Variant};
use tablas_files::{KeyKind, ParsedToml, Problem, ProblemList, Source, TomlEntry, salvage_toml};
use tablas_text::message;

/// The size of the largest game or puzzle file.
pub const MOST_MEGABYTES: usize = 32;

/// The version that is written, and the newest that is read.
const VERSION: i64 = 1;

/// The keys that all these kinds of file have.
const SHARED_KEYS: [&str; 3] = ["tablas", "version", "variant"];

/// What sets one kind of file apart.
pub(crate) struct FileFormat {
    /// The value of the key `tablas`.
    pub id: &'static str,
    /// The keys that it has of its own.
    pub keys: &'static [&'static str],
}

impl FileFormat {
    /// The lines that such a file begins with.
    pub fn first_lines(&self) -> String {
        format!("tablas = \"{}\"\nversion = {VERSION}\n", self.id)
    }
}

/// The top-level keys of a file that can be opened.
pub(crate) struct Head {
    variant: Arc<Variant>,
    entries: Vec<TomlEntry>,
    /// What is wrong with it so far.
    problems: Vec<Problem>,
}

impl Head {
    /// It fails if the file is of a later version, or if its rules cannot be told.
    pub fn read(catalog: &Catalog, source: &Source, format: &FileFormat) -> Result<Head, ProblemList> {
        let known: Vec<&str> = [&SHARED_KEYS, format.keys].concat();
        let ParsedToml { entries, mut problems } = salvage_toml(source, &weighty_keys(catalog, &known));

        if let Some(version) = find(&entries, "version")
            && let Err(problem) = version.integer(1..=VERSION)
        {
            return Err(problem.help(message!("record-file-later-version")).into());
        }
        if let Some(stated_kind) = find(&entries, "tablas")
            && let Err(problem) = stated_kind.choice(&[format.id])
        {
            problems.push(problem);
        }
        for entry in &entries {
            if !known.contains(&&*entry.key) {
                problems.push(entry.unknown(KeyKind::Key, &known));
            }
        }

        let Some(variant_entry) = find(&entries, "variant") else {
            let missing = Problem::new(message!("record-file-no-variant", name = source.name));
            problems.push(missing.help(message!("record-file-add-variant")));
            return Err(problems.into());
        };
        match catalog.embedded(variant_entry) {
            Ok(EmbeddedVariant { variant, warning }) => {
                problems.extend(warning);
                Ok(Head {
                    variant,
                    entries,
                    problems,
                })
            }
            Err(of_variant) => {
                problems.extend(of_variant);
                Err(problems.into())
            }
        }
    }

    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// What `read` makes of a key. If the key is there but cannot be read, its problem is noted.
    pub fn value<T>(&mut self, key: &str, read: impl FnOnce(&TomlEntry) -> Result<T, Problem>) -> Option<T> {
        match read(find(&self.entries, key)?) {
            Ok(value) => Some(value),
            Err(problem) => {
                self.note(problem);
                None
            }
        }
    }

    /// The text of a key, or else none.
    pub fn text(&mut self, key: &str) -> String {
        self.value(key, |entry| entry.text().map(str::to_owned))
            .unwrap_or_default()
    }

    pub fn entry(&self, key: &str) -> Option<&TomlEntry> {
        find(&self.entries, key)
    }

    pub fn note(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Whether nothing has been lost so far.
    pub fn is_whole(&self) -> bool {
        self.problems.iter().all(Problem::is_warning)
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }
}

fn find<'a>(entries: &'a [TomlEntry], key: &str) -> Option<&'a TomlEntry> {
    entries.iter().find(|entry| entry.key == key)
}

/// The keys that a line which is not TOML may have been meant to set. Passing over such a line is an error.
fn weighty_keys<'a>(catalog: &'a Catalog, known: &[&'a str]) -> Vec<&'a str> {
    let mut keys: Vec<&str> = [known, &KEYS_OF_RULES].concat();
    for plugin in catalog.plugins().loaded() {
        keys.extend(plugin.manifest().options.iter().map(|option| option.name.as_str()));
    }
    keys
}

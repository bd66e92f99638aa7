//! One variant file, read but not yet resolved.

use crate::mistake::VariantMistake;
use crate::setting::{FlatFile, VariantSetting};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_files::{MEGABYTE, ParsedToml, Problem, ReadError, Source, Store, TomlEntry, decode_text, parse_toml};

/// The size of the longest text of a variant.
pub const MOST_MEGABYTES: usize = 1;

/// The limit is on the text, so that it is the same whoever has read the file. A line's end is one byte of text, and
/// may be four in a file: CR and LF, in UTF-16.
const MOST_MEGABYTES_READ: usize = 4 * MOST_MEGABYTES;

/// Finding a line's number takes a pass over the text, so a file with faults of syntax is looked at only this far.
const MOST_BROKEN_LINES: usize = 100;
const MOST_SETTINGS_IF_BROKEN: usize = 1_000;

/// What one file says, whatever its ancestors do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layer {
    id: String,
    /// None for a shipped variant, or one inside another file.
    path: Option<PathBuf>,
    text: Arc<str>,
    settings: Vec<VariantSetting>,
    problems: Vec<Problem>,
}

impl Layer {
    /// The file at `path`. One that cannot be read has that problem and no settings.
    pub fn read(store: &dyn Store, path: &Path) -> Layer {
        match read_source(store, path) {
            Ok(source) => Layer::of_file(path, &source),
            Err(problem) => Layer {
                id: id_of(path),
                path: Some(path.to_owned()),
                problems: vec![problem],
                ..Layer::default()
            },
        }
    }

    /// The file at `path`, if it had this text.
    pub fn of_file(path: &Path, source: &Source) -> Layer {
        Layer {
            path: Some(path.to_owned()),
            ..Layer::of_text(&id_of(path), source)
        }
    }

    /// A variant that is in no folder.
    pub fn of_text(id: &str, source: &Source) -> Layer {
        let mut layer: Layer;
        if source.text.len() > MOST_MEGABYTES * MEGABYTE {
            layer = Layer::of_entries(id, &[]);
            layer.problems.push(too_large(source.name.to_string()));
        } else {
            let parsed: ParsedToml = parse_toml(source);
            layer = Layer::of_entries(id, &parsed.entries);
            layer.add_syntax_problems(parsed.problems);
        }
        layer.text = source.text.clone();
        layer
    }

    /// A variant that is a table of another file.
    pub fn of_entries(id: &str, entries: &[TomlEntry]) -> Layer {
        let FlatFile { settings, problems } = FlatFile::of(entries);
        Layer {
            id: id.to_owned(),
            settings,
            problems,
            ..Layer::default()
        }
    }

    fn add_syntax_problems(&mut self, mut problems: Vec<Problem>) {
        // What the parser made of a line that it could not read is not worth a second message.
        let broken_lines: Vec<usize> = problems
            .iter()
            .take(MOST_BROKEN_LINES)
            .filter_map(Problem::line)
            .collect();
        if !broken_lines.is_empty() {
            self.settings.truncate(MOST_SETTINGS_IF_BROKEN);
            self.settings
                .retain(|setting| line_of(&setting.entry).is_none_or(|line| !broken_lines.contains(&line)));
        }

        problems.append(&mut self.problems);
        self.problems = problems;
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In the order of the file. Of two with one path, the first counts.
    pub fn settings(&self) -> &[VariantSetting] {
        &self.settings
    }

    /// What is wrong with the file as TOML.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The entry that names its parent.
    pub fn extends(&self) -> Option<&TomlEntry> {
        let setting: &VariantSetting = self.settings.iter().find(|setting| setting.is_top_key("extends"))?;
        Some(&setting.entry)
    }

    /// What to call it in a message.
    pub fn file_name(&self) -> String {
        match &self.path {
            Some(path) => path.display().to_string(),
            None => self.id.clone(),
        }
    }

    /// Puts `setting` ahead of whatever the file says.
    pub fn overrule(&mut self, setting: VariantSetting) {
        self.settings.insert(0, setting);
    }
}

/// The text of the variant file at `path`.
pub(crate) fn read_source(store: &dyn Store, path: &Path) -> Result<Source, Problem> {
    let name: String = path.display().to_string();
    match store.read(path, MOST_MEGABYTES_READ) {
        Ok(bytes) => decode_text(&name, &bytes),
        Err(ReadError::TooLarge { .. }) => Err(too_large(name)),
        Err(error) => Err(Problem::new(error)),
    }
}

/// A variant's id is the stem of its file.
pub(crate) fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn too_large(file: String) -> Problem {
    Problem::new(VariantMistake::TooLarge {
        file,
        megabytes: MOST_MEGABYTES,
    })
}

fn line_of(entry: &TomlEntry) -> Option<usize> {
    entry.key_problem("").line()
}

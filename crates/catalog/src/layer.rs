//! One variant file, read but not yet resolved.

use std::path::{Path, PathBuf};
use tablas_files::{MEGABYTE, Problem, Source, TomlEntry, TomlValue};

/// The size of the largest variant file.
pub const MOST_MEGABYTES: usize = 1;

/// Where a value comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The variant's own file.
    Own,
    /// The parent or further ancestor with this id.
    Parent(String),
}

/// One value of a file, and the tables around it.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    /// `rules`, `start`, `draws` or `look`; empty at the top of the file.
    pub table: &'static str,
    /// The table inside `look`, for a piece's keys.
    pub piece: Option<TomlEntry>,
    pub entry: TomlEntry,
}

impl Setting {
    /// Its dotted path, such as `rules.width`.
    pub fn path(&self) -> String {
        let parts = [
            self.table,
            self.piece.as_ref().map_or("", |piece| &piece.key),
            &self.entry.key,
        ];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(".")
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layer {
    pub id: String,
    /// None for a shipped variant, or one inside another file.
    pub path: Option<PathBuf>,
    pub text: String,
    pub settings: Vec<Setting>,
    pub problems: Vec<Problem>,
}

pub(crate) const TABLES: [&str; 4] = ["rules", "start", "draws", "look"];

impl Layer {
    pub fn read(path: &Path) -> Layer {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        match Source::read(path, MOST_MEGABYTES) {
            Ok(source) => Layer::parse(&id, Some(path), &source),
            Err(problem) => Layer {
                id: id.into(),
                path: Some(path.to_owned()),
                problems: vec![problem],
                ..Layer::default()
            },
        }
    }

    pub fn parse(id: &str, path: Option<&Path>, source: &Source) -> Layer {
        let too_large = format!(
            "{} is too large; the limit for a variant is {MOST_MEGABYTES} MB",
            source.name
        );
        let (entries, problems) = if source.text.len() > MOST_MEGABYTES * MEGABYTE {
            (Vec::new(), vec![too_large.into()])
        } else {
            source.parse()
        };
        let mut layer = Layer::of_entries(id, entries);
        // What the parser made of a line that it could not read is not worth a second message.
        let broken: Vec<usize> = problems.iter().take(100).filter_map(Problem::line).collect();
        if !broken.is_empty() {
            layer.settings.truncate(1000);
            layer.settings.retain(|setting| {
                setting
                    .entry
                    .key_problem("")
                    .line()
                    .is_none_or(|line| !broken.contains(&line))
            });
        }
        layer.problems.splice(0..0, problems);
        Layer {
            path: path.map(Path::to_owned),
            text: source.text.to_string(),
            ..layer
        }
    }

    pub fn of_entries(id: &str, entries: Vec<TomlEntry>) -> Layer {
        let mut layer = Layer {
            id: id.to_owned(),
            ..Layer::default()
        };
        for entry in entries {
            let Some(&table) = TABLES.iter().find(|&&table| table == entry.key) else {
                layer.settings.push(Setting {
                    table: "",
                    piece: None,
                    entry,
                });
                continue;
            };
            for inner in entry
                .table()
                .map_err(|problem| layer.problems.push(problem))
                .unwrap_or_default()
            {
                match &inner.value {
                    TomlValue::Table(keys) if table == "look" && !keys.is_empty() => {
                        let mut piece = inner.clone();
                        piece.value = TomlValue::Table(Vec::new());
                        layer.settings.extend(keys.iter().map(|key| Setting {
                            table,
                            piece: Some(piece.clone()),
                            entry: key.clone(),
                        }));
                    }
                    TomlValue::Table(_) if table == "look" => {}
                    _ => layer.settings.push(Setting {
                        table,
                        piece: None,
                        entry: inner.clone(),
                    }),
                }
            }
        }
        layer
    }

    /// A key at the top of the file.
    pub fn top(&self, key: &str) -> Option<&TomlEntry> {
        self.settings
            .iter()
            .find(|setting| setting.table.is_empty() && setting.entry.key == key)
            .map(|found| &found.entry)
    }

    /// What to call it in a message.
    pub fn file_name(&self) -> String {
        self.path
            .as_ref()
            .map_or_else(|| self.id.clone(), |path| path.display().to_string())
    }
}

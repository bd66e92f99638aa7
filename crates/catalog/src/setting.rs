//! A variant file as a flat list of values, each with the tables around it.

use crate::keys::TRANSLATIONS;
use crate::mistake::VariantMistake;
use tablas_files::{Expected, Problem, TomlEntry, TomlValue};
use tablas_text::{is_language_tag, message};

/// A part of a file, or of a translation in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    /// Before any table.
    Top,
    Rules,
    Start,
    Draws,
    Sides,
    Look,
}

impl Section {
    const TABLES: [Section; 5] = [
        Section::Rules,
        Section::Start,
        Section::Draws,
        Section::Sides,
        Section::Look,
    ];

    const TRANSLATED_TABLES: [Section; 2] = [Section::Sides, Section::Look];

    fn key(self) -> Option<&'static str> {
        match self {
            Section::Top => None,
            Section::Rules => Some("rules"),
            Section::Start => Some("start"),
            Section::Draws => Some("draws"),
            Section::Sides => Some("sides"),
            Section::Look => Some("look"),
        }
    }
}

/// One value of a file, and the tables around it.
#[derive(Clone, Debug)]
pub(crate) struct VariantSetting {
    /// The tag of the translation that it is in.
    pub language: Option<String>,
    pub section: Section,
    /// The table inside `look`, emptied, for a piece's keys.
    pub piece: Option<TomlEntry>,
    pub entry: TomlEntry,
}

impl VariantSetting {
    /// One that is in no translation and no piece's table.
    pub fn new(section: Section, entry: TomlEntry) -> VariantSetting {
        VariantSetting {
            language: None,
            section,
            piece: None,
            entry,
        }
    }

    /// Its own key, without the tables around it.
    pub fn key(&self) -> &str {
        &self.entry.key
    }

    /// Whether it is this key at the top of the file itself.
    pub fn is_top_key(&self, key: &str) -> bool {
        self.language.is_none() && self.section == Section::Top && self.key() == key
    }

    /// Its dotted path, such as `rules.width` or `translations.hu.sides.white`.
    pub fn path(&self) -> String {
        let mut parts: Vec<&str> = Vec::new();
        if let Some(tag) = &self.language {
            parts.extend([TRANSLATIONS, tag]);
        }
        parts.extend(self.section.key());
        if let Some(piece) = &self.piece {
            parts.push(&piece.key);
        }
        parts.push(self.key());
        parts.join(".")
    }
}

/// The settings of one file, in its order, and what is wrong with the shape of its tables.
#[derive(Default)]
pub(crate) struct FlatFile {
    pub settings: Vec<VariantSetting>,
    pub problems: Vec<Problem>,
}

impl FlatFile {
    pub fn of(entries: &[TomlEntry]) -> FlatFile {
        let mut file = FlatFile::default();
        for entry in entries {
            if entry.key == TRANSLATIONS {
                file.add_translations(entry);
            } else {
                file.add_part(None, entry);
            }
        }
        file
    }

    fn add_translations(&mut self, translations: &TomlEntry) {
        for translation in self.entries_of(translations, format!("{TRANSLATIONS}.hu")) {
            let tag: &str = &translation.key;
            if !is_language_tag(tag) {
                let problem: Problem = translation.key_problem(VariantMistake::NotALanguage { tag: tag.to_owned() });
                self.problems
                    .push(problem.help(message!("variant-not-a-language-help")));
                continue;
            }
            for entry in self.entries_of(translation, format!("{TRANSLATIONS}.{tag}")) {
                self.add_part(Some(tag), entry);
            }
        }
    }

    /// Adds what stands at the top of the file, or of its translation into `language`.
    fn add_part(&mut self, language: Option<&str>, entry: &TomlEntry) {
        let setting = |section: Section, entry: &TomlEntry| VariantSetting {
            language: language.map(str::to_owned),
            ..VariantSetting::new(section, entry.clone())
        };
        let tables: &[Section] = match language {
            None => &Section::TABLES,
            Some(_) => &Section::TRANSLATED_TABLES,
        };

        let at_top: VariantSetting = setting(Section::Top, entry);
        let Some(&section) = tables.iter().find(|table| table.key() == Some(&entry.key)) else {
            self.settings.push(at_top);
            return;
        };
        for inner in self.entries_of(entry, at_top.path()) {
            match (section, &inner.value) {
                (Section::Look, TomlValue::Table(keys)) => {
                    let mut piece: TomlEntry = inner.clone();
                    piece.value = TomlValue::Table(Vec::new());
                    self.settings.extend(keys.iter().map(|key| VariantSetting {
                        piece: Some(piece.clone()),
                        ..setting(section, key)
                    }));
                }
                _ => self.settings.push(setting(section, inner)),
            }
        }
    }

    /// The entries of what must be a table with this header.
    fn entries_of<'a>(&mut self, entry: &'a TomlEntry, header: String) -> &'a [TomlEntry] {
        if let TomlValue::Table(entries) = &entry.value {
            return entries;
        }
        self.problems.push(entry.must_be(Expected::Table { header }));
        &[]
    }
}

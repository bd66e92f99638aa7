//! Going through the settings in force, and collecting what is wrong with them.

use crate::inheritance::SettingInForce;
use crate::keys::{BOARD_KEYS, DRAW_KEYS, START_KEYS, TOP_KEYS, is_called};
use crate::layer::Layer;
use crate::mistake::VariantMistake;
use crate::setting::{Section, VariantSetting};
use tablas_files::{KeyKind, Problem, TomlEntry, TomlValue};
use tablas_rules::{Kind, OptionSpec};
use tablas_text::message;

/// Hands out a variant's settings, and keeps the problems that are found, so that all can be told at once.
pub(crate) struct SettingChecker<'a> {
    own: &'a Layer,
    settings: Vec<SettingInForce<'a>>,
    /// The plugin's options, once it is known.
    options: Vec<String>,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl<'a> SettingChecker<'a> {
    /// `own` is the variant's own file.
    pub fn new(own: &'a Layer, settings: &[SettingInForce<'a>]) -> SettingChecker<'a> {
        SettingChecker {
            own,
            settings: settings.to_vec(),
            options: Vec::new(),
            problems: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// What to call the variant's own file in a message.
    pub fn file_name(&self) -> String {
        self.own.file_name()
    }

    /// From now on, one of these options that is met outside `[rules]` is sent there.
    pub fn learn_options(&mut self, options: &[OptionSpec]) {
        self.options = options.iter().map(|option| option.name.clone()).collect();
    }

    /// The setting with this key in a section of the file itself.
    pub fn find(&self, section: Section, key: &str) -> Option<SettingInForce<'a>> {
        let is_meant =
            |setting: &VariantSetting| setting.language.is_none() && setting.section == section && setting.key() == key;
        self.settings.iter().copied().find(|found| is_meant(found.setting))
    }

    /// Hands `take` each setting of a section, translations included, and reports what it refuses.
    pub fn each(&mut self, section: Section, mut take: impl FnMut(&Self, &'a VariantSetting) -> Result<(), Problem>) {
        for index in 0..self.settings.len() {
            let SettingInForce { setting, ancestor } = self.settings[index];
            if setting.section == section
                && let Err(problem) = take(self, setting)
            {
                self.report_in(ancestor, problem);
            }
        }
    }

    /// The entries of a section.
    pub fn entries(&self, section: Section) -> impl Iterator<Item = &'a TomlEntry> {
        let of_section = self
            .settings
            .iter()
            .filter(move |found| found.setting.section == section);
        of_section.map(|found| &found.setting.entry)
    }

    /// Passes over what ancestors say of the look of pieces that are not among `kinds`. The variant has taken those out.
    pub fn forget_inherited_pieces(&mut self, kinds: &[Kind]) {
        self.settings
            .retain(|found| match (&found.setting.piece, found.ancestor) {
                (Some(piece), Some(_)) => kinds.iter().any(|kind| is_called(kind, &piece.key)),
                _ => true,
            });
    }

    /// Notes a problem or a warning of the variant as a whole.
    pub fn report(&mut self, problem: Problem) {
        if problem.is_warning() {
            self.warnings.push(problem);
        } else {
            self.problems.push(problem);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.warnings)
    }

    /// Notes a problem in an ancestor's file, or with none, in the variant's own.
    pub fn report_in(&mut self, ancestor: Option<&Layer>, mut problem: Problem) {
        if let Some(ancestor) = ancestor {
            problem = problem.help(message!(
                "variant-inherited-help",
                file = self.file_name(),
                parent = ancestor.id()
            ));
        }
        self.report(problem);
    }

    pub fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        // A piece that does not exist is met once for each of its keys.
        self.problems.dedup();
        self.problems
    }

    /// The problem with a key that is none of `known`: where it belongs, or what it resembles.
    pub fn stray(&self, entry: &TomlEntry, kind: KeyKind, known: &[&str]) -> Problem {
        let key: String = entry.key.clone();
        if TOP_KEYS.contains(&key.as_str()) {
            return entry.key_problem(VariantMistake::BelongsAtTop { key });
        }
        match self.table_for(entry) {
            Some(table) => entry.key_problem(VariantMistake::BelongsUnder { key, table }),
            None => entry.unknown(kind, known),
        }
    }

    /// Whether a key that is out of place has a place somewhere.
    pub fn belongs_elsewhere(&self, entry: &TomlEntry) -> bool {
        TOP_KEYS.contains(&entry.key.as_str()) || self.table_for(entry).is_some()
    }

    fn table_for(&self, entry: &TomlEntry) -> Option<&'static str> {
        let key: &str = &entry.key;
        // The `board` of `[look]` is a colour, so a table of that name is meant as a rule.
        let is_table: bool = matches!(entry.value, TomlValue::Table(_));
        if START_KEYS.contains(&key) {
            Some("start")
        } else if DRAW_KEYS.contains(&key) {
            Some("draws")
        } else if self.options.iter().any(|option| option == key) {
            Some("rules")
        } else if BOARD_KEYS.contains(&key) && !is_table {
            Some("look")
        } else {
            None
        }
    }
}

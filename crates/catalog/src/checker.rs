//! Going through the settings in force, and collecting what is wrong with them.

use crate::inheritance::SettingInForce;
use crate::keys::{BOARD_KEYS, DRAW_KEYS, START_KEYS, TOP_KEYS};
use crate::layer::Layer;
use crate::mistake::VariantMistake;
use crate::setting::{Section, VariantSetting};
use tablas_files::{KeyKind, Problem, TomlEntry};
use tablas_rules::OptionSpec;
use tablas_text::message;

/// Hands out a variant's settings, and keeps the problems that are found, so that all can be told at once.
pub(crate) struct SettingChecker<'a> {
    own: &'a Layer,
    settings: &'a [SettingInForce<'a>],
    /// The plugin's options, once it is known.
    options: Vec<String>,
    problems: Vec<Problem>,
}

impl<'a> SettingChecker<'a> {
    /// `own` is the variant's own file.
    pub fn new(own: &'a Layer, settings: &'a [SettingInForce<'a>]) -> SettingChecker<'a> {
        SettingChecker {
            own,
            settings,
            options: Vec::new(),
            problems: Vec::new(),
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
        for &SettingInForce { setting, ancestor } in self.settings {
            if setting.section == section
                && let Err(problem) = take(self, setting)
            {
                self.report_in(ancestor, problem);
            }
        }
    }

    /// Notes a problem of the variant as a whole.
    pub fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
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
        match self.table_for(&key) {
            Some(table) => entry.key_problem(VariantMistake::BelongsUnder { key, table }),
            None => entry.unknown(kind, known),
        }
    }

    fn table_for(&self, key: &str) -> Option<&'static str> {
        if START_KEYS.contains(&key) {
            Some("start")
        } else if DRAW_KEYS.contains(&key) {
            Some("draws")
        } else if BOARD_KEYS.contains(&key) {
            Some("look")
        } else if self.options.iter().any(|option| option == key) {
            Some("rules")
        } else {
            None
        }
    }
}

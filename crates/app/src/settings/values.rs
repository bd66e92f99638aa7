//! The settings themselves.

use crate::learn::ListedLesson;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tablas_catalog::Variant;
use tablas_record::{Goal, Puzzle};
use tablas_text::Language;

const VERSION: u32 = 1;

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    /// As the desktop is.
    #[default]
    System,
    /// Light.
    Light,
    /// Dark.
    Dark,
}

/// A change of the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preference {
    /// The theme.
    Appearance(Appearance),
    /// Whether pieces are shown moving.
    Animate(bool),
    /// The window's language; or none, to follow the system.
    Language(Option<Language>),
    /// The address of the site that links lead to, as it is typed.
    Site(String),
}

/// A puzzle by its variant and position, so that its mark survives reordering its set.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SolvedPuzzle(String);

impl SolvedPuzzle {
    /// A lesson that has been finished is marked among the puzzles. No variant's id has a bracket.
    pub fn of_lesson(key: &str) -> SolvedPuzzle {
        SolvedPuzzle(format!("(lesson) {key}"))
    }

    pub fn of(variant: &Variant, puzzle: &Puzzle) -> SolvedPuzzle {
        let place: String = format!("{}: {}", variant.id(), puzzle.position);
        SolvedPuzzle(match puzzle.goal {
            Goal::Win => place,
            other => format!("{place} ({})", other.id()),
        })
    }
}

/// The settings, as their file has them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    appearance: Appearance,
    animate: bool,
    /// A tag, so that one of a language that this build lacks is not lost.
    language: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    site: String,
    solved: BTreeSet<SolvedPuzzle>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            appearance: Appearance::System,
            animate: true,
            language: None,
            site: String::new(),
            solved: BTreeSet::new(),
        }
    }
}

impl Settings {
    /// The theme.
    pub fn appearance(&self) -> Appearance {
        self.appearance
    }

    /// Whether pieces are shown moving.
    pub fn is_animated(&self) -> bool {
        self.animate
    }

    /// Whether a puzzle has been solved.
    pub fn is_solved(&self, variant: &Variant, puzzle: &Puzzle) -> bool {
        !self.solved.is_empty() && self.solved.contains(&SolvedPuzzle::of(variant, puzzle))
    }

    /// Whether a lesson has been taken to its end.
    pub fn is_learnt(&self, lesson: &ListedLesson) -> bool {
        self.solved.contains(&SolvedPuzzle::of_lesson(lesson.key()))
    }

    pub(crate) fn site(&self) -> &str {
        &self.site
    }

    pub(super) fn language(&self) -> Option<Language> {
        Language::from_tag(self.language.as_deref()?)
    }

    pub(super) fn is_of_later_version(&self) -> bool {
        self.version > VERSION
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        match preference {
            Preference::Appearance(appearance) => self.appearance = appearance,
            Preference::Animate(animate) => self.animate = animate,
            Preference::Site(site) => self.site = site,
            Preference::Language(language) => self.language = language.map(|language| language.tag().to_owned()),
        }
    }

    pub(super) fn mark_solved(&mut self, puzzle: SolvedPuzzle) {
        self.solved.insert(puzzle);
    }

    pub(super) fn add_solved_of(&mut self, other: Settings) {
        self.solved.extend(other.solved);
    }
}

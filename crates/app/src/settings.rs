//! What is remembered between runs, apart from the work in progress.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tablas_catalog::Variant;
use tablas_files::{Folders, Source, save, transfer, unused_path};
use tablas_record::{MOST_MEGABYTES, Puzzle};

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

/// The settings file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// The theme.
    pub appearance: Appearance,
    /// Whether pieces are shown moving.
    pub animate: bool,
    /// The puzzles that have been solved, by variant and position, so that a mark survives reordering its set.
    solved: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            appearance: Appearance::System,
            animate: true,
            solved: BTreeSet::new(),
        }
    }
}

fn key(variant: &Variant, puzzle: &Puzzle) -> String {
    format!("{}: {}", variant.id(), puzzle.position)
}

impl Settings {
    fn read(folders: &Folders) -> Result<Settings, String> {
        if !folders.settings().exists() {
            return Ok(Settings::default());
        }
        let source =
            Source::read(&folders.settings(), MOST_MEGABYTES).map_err(|problem| problem.message().to_string())?;
        let settings: Settings = toml::from_str(&source.text).map_err(|error| error.message().trim().to_owned())?;
        if settings.version > VERSION {
            Err("they are of a later version".to_owned())
        } else {
            Ok(settings)
        }
    }

    /// The settings; or the defaults, and a message that says where the damaged file has been put.
    pub(crate) fn load(folders: &Folders) -> (Settings, Option<String>) {
        Settings::read(folders)
            .map(|settings| (settings, None))
            .unwrap_or_else(|why| {
                let copy = unused_path(&folders.trash(), "settings", "toml");
                let moved =
                    transfer(&folders.settings(), &copy).map(|()| format!("The file is now {}", copy.display()));
                (
                    Settings::default(),
                    Some(format!(
                        "the settings could not be read: {why}. {}",
                        moved.unwrap_or_else(String::from)
                    )),
                )
            })
    }

    /// Saves them, together with the puzzles that another window has solved meanwhile.
    pub fn save(&mut self, folders: &Folders) -> Result<(), String> {
        self.solved.extend(Settings::load(folders).0.solved);
        Ok(save(
            &folders.settings(),
            toml::to_string_pretty(self).map_err(|error| error.to_string())?,
        )?)
    }

    /// Whether a puzzle has been solved.
    pub fn is_solved(&self, variant: &Variant, puzzle: &Puzzle) -> bool {
        !self.solved.is_empty() && self.solved.contains(&key(variant, puzzle))
    }

    pub(crate) fn mark_solved(&mut self, variant: &Variant, puzzle: &Puzzle) {
        self.solved.insert(key(variant, puzzle));
    }
}

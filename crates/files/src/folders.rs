//! Where the user's own things live.

use std::path::{Path, PathBuf};

pub(crate) const TABLES: &str = "tables";

/// The user's folders. None is created until something is saved in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    pub(crate) data: PathBuf,
    pub(crate) config: PathBuf,
    pub(crate) tables: PathBuf,
}

impl Folders {
    /// All under `home`.
    pub fn under(home: &Path) -> Folders {
        Folders {
            data: home.to_owned(),
            config: home.to_owned(),
            tables: home.join(TABLES),
        }
    }

    /// Variant files.
    pub fn variants(&self) -> PathBuf {
        self.data.join("variants")
    }

    /// Plugin libraries.
    pub fn plugins(&self) -> PathBuf {
        self.data.join("plugins")
    }

    /// Puzzle sets.
    pub fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles")
    }

    /// Lessons.
    pub fn lessons(&self) -> PathBuf {
        self.data.join("lessons")
    }

    /// Perfect-play tables.
    pub fn tables(&self) -> PathBuf {
        self.tables.clone()
    }

    /// The runs of the lab.
    pub fn lab(&self) -> PathBuf {
        self.data.join("lab")
    }

    /// Games and positions that were put aside.
    pub fn kept(&self) -> PathBuf {
        self.data.join("kept")
    }

    /// Deleted variants, and files that could not be read.
    pub fn trash(&self) -> PathBuf {
        self.data.join("trash")
    }

    /// Each window's work in progress.
    pub fn desks(&self) -> PathBuf {
        self.data.join("desks")
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}

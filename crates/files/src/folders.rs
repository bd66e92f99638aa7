//! Where the user's own things live.

use crate::store::StoreError;
use std::path::{Path, PathBuf};
use tablas_text::Say;

/// Why there is nowhere to keep the user's things.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum HomeError {
    /// The platform names no home folder, and `TABLAS_HOME` is not set.
    #[say("home-missing")]
    Missing,
    /// `TABLAS_HOME` cannot be made an absolute path.
    #[say("home-unusable")]
    Unusable {
        /// What the system said.
        reason: StoreError,
    },
}

/// The user's folders. None is created until something is saved in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// All under `$TABLAS_HOME` if that is set, and else the platform's usual places.
    pub fn of_user() -> Result<Folders, HomeError> {
        if let Some(home) = std::env::var_os("TABLAS_HOME")
            && !home.is_empty()
        {
            let home: PathBuf =
                std::path::absolute(home).map_err(|error| HomeError::Unusable { reason: error.into() })?;
            return Ok(Folders::under(&home));
        }

        let usual = directories::ProjectDirs::from("", "", "Tablas").ok_or(HomeError::Missing)?;
        Ok(Folders {
            data: usual.data_dir().to_owned(),
            config: usual.config_dir().to_owned(),
        })
    }

    /// All under `home`.
    pub fn under(home: &Path) -> Folders {
        Folders {
            data: home.to_owned(),
            config: home.to_owned(),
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
        self.data.join("tables")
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

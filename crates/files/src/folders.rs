//! Where the user's own things live.

use std::path::{Path, PathBuf};

/// The user's folders. None is created until something is saved in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    /// All under `$TABLAS_HOME` if that is set, and else the platform's usual places.
    pub fn of_user() -> Result<Folders, String> {
        if let Some(home) = std::env::var_os("TABLAS_HOME").filter(|home| !home.is_empty()) {
            return Ok(Folders::under(
                &std::path::absolute(home).map_err(|error| format!("TABLAS_HOME: {error}"))?,
            ));
        }
        let usual = directories::ProjectDirs::from("", "", "Tablas")
            .ok_or("there is no home folder; set TABLAS_HOME to a folder for Tablas to use")?;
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

    /// Perfect-play tables.
    pub fn tables(&self) -> PathBuf {
        self.data.join("tables")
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

/// The files of `folder` with this extension in either case, in order. Hidden files, which editors leave, are skipped.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let visible = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|file| file.path()).collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(extension))
    });
    paths.sort();
    paths
}

//! Where the user's own things live.

use crate::store::{Store, StoreError};
use std::path::{Path, PathBuf};
use tablas_text::Say;

const TABLES: &str = "tables";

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
    tables: PathBuf,
}

impl Folders {
    /// All under `$TABLAS_HOME` if that is set, and else the platform's usual places.
    pub fn of_user(store: &dyn Store) -> Result<Folders, HomeError> {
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
            tables: settle_tables(store, usual.data_dir(), usual.data_local_dir()),
        })
    }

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

/// The folder for tables. They run to gigabytes, so they belong in `local`, and not in the `roaming` folder that
/// Windows copies to a server at each sign-out. Other systems have one folder for both.
///
/// Tables that are in `roaming` are moved. If that cannot be done, as between disks, they are used where they are.
fn settle_tables(store: &dyn Store, roaming: &Path, local: &Path) -> PathBuf {
    let former: PathBuf = roaming.join(TABLES);
    let proper: PathBuf = local.join(TABLES);
    if former == proper {
        return proper;
    }
    for table in store.list(&former).unwrap_or_default() {
        let moved: PathBuf = proper.join(table.file_name().unwrap_or_default());
        let result: Result<(), StoreError> = store.make_folder(&proper).and_then(|()| store.rename(&table, &moved));
        if result.is_err() && store.list(&proper).unwrap_or_default().is_empty() {
            return former;
        }
    }
    proper
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Memory;

    fn settled(memory: &Memory) -> PathBuf {
        settle_tables(memory, Path::new("/roaming"), Path::new("/local"))
    }

    #[test]
    fn tables_leave_the_roaming_profile() {
        let memory = Memory::new();
        assert_eq!(settled(&memory), Path::new("/local/tables"));

        let store = memory.shared();
        store.save(Path::new("/roaming/tables/a.table"), "values").unwrap();
        assert_eq!(settled(&memory), Path::new("/local/tables"));
        assert_eq!(store.read(Path::new("/local/tables/a.table"), 1).unwrap(), b"values");
        assert!(!store.exists(Path::new("/roaming/tables/a.table")));
    }

    #[test]
    fn tables_that_cannot_be_moved_are_used_where_they_are() {
        let memory = Memory::new();
        memory.shared().save(Path::new("/roaming/tables/a.table"), "").unwrap();
        memory.refuse_writes();
        assert_eq!(settled(&memory), Path::new("/roaming/tables"));
    }
}

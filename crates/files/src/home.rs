//! Where a desktop keeps the user's folders.

use crate::folders::{Folders, TABLES};
use crate::store::{Store, StoreError};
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

//! Deleting files so that they can be brought back.

use crate::layer::id_of;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use tablas_files::{SaveError, Store, folder_of};

/// A file that was moved to the trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trashed {
    origin: PathBuf,
    place: PathBuf,
}

impl Trashed {
    /// Moves the file at `path` to the folder `trash`.
    pub(crate) fn move_to(store: &dyn Store, trash: &Path, path: &Path) -> Result<Trashed, SaveError> {
        let place: PathBuf = place_in(store, trash, path);
        store.transfer(path, &place)?;
        Ok(Trashed {
            origin: path.to_owned(),
            place,
        })
    }

    /// Where it is now.
    pub fn place(&self) -> &Path {
        &self.place
    }

    /// Brings it back to where it was, or beside that if another file has taken its name. Returns the path.
    pub fn restore(&self, store: &dyn Store) -> Result<PathBuf, SaveError> {
        let target: PathBuf = place_in(store, folder_of(&self.origin), &self.origin);
        store.transfer(&self.place, &target)?;
        Ok(target)
    }
}

/// A free path in `folder` for the file at `path`, under its own name if that can be.
pub(crate) fn place_in(store: &dyn Store, folder: &Path, path: &Path) -> PathBuf {
    let extension: &str = path.extension().and_then(OsStr::to_str).unwrap_or("toml");
    store.unused_path(folder, &id_of(path), extension)
}

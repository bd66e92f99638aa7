//! Writing to the disk so that no reader, and no crash, ever sees half a file.
//!
//! The bytes go to a temporary file in the same folder, which is then renamed.

use super::error::StoreError;
use super::vocabulary::{FileStream, IfExists};
use crate::paths::{folder_of, has_extension, is_hidden, names_a_folder};
use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::{Builder, NamedTempFile};

/// Writes the file at `target`, which is no link. A file that is replaced keeps its permissions.
pub(super) fn write(target: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), StoreError> {
    if if_exists == IfExists::Refuse && target.exists() {
        return Err(StoreError::AlreadyExists);
    }
    let old_permissions: Option<Permissions> = check_replaceable(target)?;
    make_folder(folder_of(target))?;

    let mut file: NamedTempFile = hidden_file_in(folder_of(target))?;
    file.write_all(bytes)?;
    if let Some(permissions) = old_permissions {
        file.as_file().set_permissions(permissions)?;
    }
    put_in_place(file, target, if_exists)
}

/// Finds out whether [`write`] could replace `target`, by making a file in the nearest folder that exists.
pub(super) fn probe(target: &Path) -> Result<(), StoreError> {
    check_replaceable(target)?;
    let nearest: Option<&Path> = folder_of(target).ancestors().find(|folder| folder.exists());
    hidden_file_in(nearest.unwrap_or(Path::new(".")))?;
    Ok(())
}

pub(super) fn make_folder(folder: &Path) -> Result<(), StoreError> {
    match fs::create_dir_all(folder) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(StoreError::NotAFolder),
        Err(error) => Err(error.into()),
    }
}

/// Refuses what may not be replaced. Gives the permissions of the file that is there now, if there is one.
fn check_replaceable(target: &Path) -> Result<Option<Permissions>, StoreError> {
    if names_a_folder(target) {
        return Err(StoreError::NamesAFolder);
    }
    match target.metadata() {
        Ok(old) if !old.is_file() => Err(StoreError::NotAFile),
        Ok(old) if old.permissions().readonly() => Err(StoreError::ReadOnlyFile),
        Ok(old) => Ok(Some(old.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn hidden_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    Builder::new().prefix(".saving-").make_in(folder, create_ordinary_file)
}

/// A plain temporary file could be read by its owner alone, so ours are made as any file is.
fn create_ordinary_file(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

fn put_in_place(file: NamedTempFile, target: &Path, if_exists: IfExists) -> Result<(), StoreError> {
    file.as_file().sync_all()?;
    let renamed = match if_exists {
        IfExists::Replace => file.persist(target),
        IfExists::Refuse => file.persist_noclobber(target),
    };
    renamed.map_err(io::Error::from)?;
    Ok(())
}

/// A large file on its way to `target`. It is in plain sight, since it takes up room, and locked while it is written.
pub(super) struct PartFile {
    file: BufWriter<NamedTempFile>,
    target: PathBuf,
}

impl PartFile {
    pub(super) fn begin(target: &Path) -> Result<PartFile, StoreError> {
        let folder: &Path = folder_of(target);
        make_folder(folder)?;
        remove_abandoned_parts(folder)?;

        let file: NamedTempFile = Builder::new()
            .prefix("building-")
            .suffix(".part")
            .make_in(folder, create_ordinary_file)?;
        // Where the file system has no locks, a part is never taken for abandoned either.
        let _ = file.as_file().try_lock();
        Ok(PartFile {
            file: BufWriter::new(file),
            target: target.to_owned(),
        })
    }
}

impl Write for PartFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl FileStream for PartFile {
    fn finish(self: Box<Self>) -> Result<(), StoreError> {
        let file: NamedTempFile = self.file.into_inner().map_err(io::IntoInnerError::into_error)?;
        put_in_place(file, &self.target, IfExists::Replace)
    }
}

/// Clears away what a killed program left behind, which is no longer locked.
fn remove_abandoned_parts(folder: &Path) -> io::Result<()> {
    for entry in folder.read_dir()?.flatten() {
        let path: PathBuf = entry.path();
        let is_part: bool = has_extension(&path, "part") && !is_hidden(&path);
        if is_part && File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

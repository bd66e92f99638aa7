//! Saving that never leaves half a file.

use crate::paths::{folder_of, link_chain};
use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Why a file was not written. Whatever was there is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// The system refused.
    #[error("{} could not be saved: {source}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// The reason.
        source: io::Error,
    },
    /// A new file was asked for.
    #[error("{} exists already, and was left as it is", .0.display())]
    Exists(PathBuf),
    /// The file to be moved could not be read or removed.
    #[error("{} could not be moved: {source}", path.display())]
    Move {
        /// The file.
        path: PathBuf,
        /// The reason.
        source: io::Error,
    },
}

impl From<SaveError> for String {
    fn from(error: SaveError) -> String {
        error.to_string()
    }
}

fn unwritten(path: &Path) -> impl FnOnce(io::Error) -> SaveError {
    move |source: io::Error| SaveError::Write {
        path: path.to_owned(),
        source,
    }
}

/// Replaces the file at `path`, or the one that it links to, all at once. Its folder is made if need be.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), SaveError> {
    let target: PathBuf = target_of(path);
    let file: NamedTempFile = write_beside(&target, bytes.as_ref()).map_err(unwritten(path))?;
    file.persist(&target)
        .map_err(|failure| unwritten(path)(failure.error))?;
    Ok(())
}

/// As [`save`], for a file that must not exist yet.
pub fn save_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), SaveError> {
    let target: PathBuf = target_of(path);
    if target.exists() {
        return Err(SaveError::Exists(path.to_owned()));
    }
    let file: NamedTempFile = write_beside(&target, bytes.as_ref()).map_err(unwritten(path))?;
    match file.persist_noclobber(&target) {
        Ok(_) => Ok(()),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Err(SaveError::Exists(path.to_owned())),
        Err(failure) => Err(unwritten(path)(failure.error)),
    }
}

/// Finds out whether [`save`] would be allowed, before the work that makes the bytes. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), SaveError> {
    let target: PathBuf = target_of(path);
    replaceable(&target).map_err(unwritten(path))?;
    let nearest: &Path = folder_of(&target)
        .ancestors()
        .find(|folder| folder.exists())
        .unwrap_or(Path::new("."));
    temporary_in(nearest).map_err(unwritten(path))?;
    Ok(())
}

/// Moves a file, even to another disk. A link is moved as a link, where that can be done.
pub fn transfer(from: &Path, to: &Path) -> Result<(), SaveError> {
    let unmoved = |source: io::Error| SaveError::Move {
        path: from.to_owned(),
        source,
    };
    if from.is_symlink()
        && std::fs::create_dir_all(folder_of(to))
            .and_then(|()| std::fs::rename(from, to))
            .is_ok()
    {
        return Ok(());
    }
    save(to, std::fs::read(from).map_err(unmoved)?)?;
    std::fs::remove_file(from).map_err(unmoved)
}

/// Keeps other Tablas programs from reading, changing and saving a file at the same time, until it is dropped.
///
/// The folder is locked, since saving replaces the file. Where a folder cannot be locked, this does nothing.
pub struct ChangeLock {
    _folder: Option<File>,
}

impl ChangeLock {
    /// Waits for its turn to change `path`.
    pub fn take(path: &Path) -> ChangeLock {
        let target: PathBuf = target_of(path);
        let folder: io::Result<File> =
            std::fs::create_dir_all(folder_of(&target)).and_then(|()| File::open(folder_of(&target)));
        ChangeLock {
            _folder: folder.ok().filter(|folder| folder.lock().is_ok()),
        }
    }
}

fn target_of(path: &Path) -> PathBuf {
    link_chain(path).last().unwrap_or_else(|| path.to_owned())
}

/// The file that is there now, if there is one and it may be replaced.
fn replaceable(target: &Path) -> io::Result<Option<Metadata>> {
    let names_a_folder: bool = target.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    match target.metadata() {
        _ if names_a_folder => Err(io::Error::other("that is the name of a folder")),
        Ok(old) if !old.is_file() => Err(io::Error::other("something that is not a file has that name")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        Ok(old) => Ok(Some(old)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Made as any file is, since a plain temporary file could be read by its owner alone.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".saving-")
        .make_in(folder, |path| File::create_new(path))
}

fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old: Option<Metadata> = replaceable(target)?;
    std::fs::create_dir_all(folder_of(target))?;
    let mut file: NamedTempFile = temporary_in(folder_of(target))?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    Ok(file)
}

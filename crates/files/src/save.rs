//! Saving that never leaves half a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Replaces the file at `path`, or the one that it links to, all at once. Its folder is made if need be.
pub fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), String> {
    replace(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), bytes.as_ref())
        .map_err(|error| format!("{} could not be saved: {error}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("something that is not a file has that name"));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file =
        tempfile::Builder::new().prefix(".saving-").make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Moves a file, even to another disk.
pub fn transfer(from: &Path, to: &Path) -> Result<(), String> {
    let failed = |error: io::Error| format!("{} could not be moved: {error}", from.display());
    save(to, std::fs::read(from).map_err(failed)?)?;
    std::fs::remove_file(from).map_err(failed)
}

/// A name for a file, from a title: its letters and digits in lower case, joined by hyphens.
pub fn file_stem_for(title: &str) -> String {
    let lower: String = title.to_lowercase().chars().take(60).collect();
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "untitled".to_owned() } else { words.join("-") }
}

/// `stem.extension` in `folder`, or the first of `stem-2.extension`, `stem-3.extension` and so on that is free.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

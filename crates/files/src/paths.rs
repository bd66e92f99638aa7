//! Names for files, and which file a name means.

use std::path::{Path, PathBuf};

/// A longer chain of symbolic links is taken for a circle.
const MOST_LINKS: usize = 40;

/// A name for a file, from a title: its letters and digits in lower case, joined by hyphens.
pub fn file_stem_for(title: &str) -> String {
    let lower: String = title.to_lowercase().chars().take(60).collect();
    let words: Vec<&str> = lower
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        "untitled".to_owned()
    } else {
        words.join("-")
    }
}

/// `stem.extension` in `folder`, or the first of `stem-2.extension`, `stem-3.extension` and so on that is free.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// Whether two paths lead to one file, through whatever links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || (a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false))
}

/// `path`, and then each path that it links to, whether or not the last exists.
pub fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS)
}

/// The folder that holds `path`, which is the current one for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

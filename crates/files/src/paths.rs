//! What can be told from a path alone, and names for new files.

use std::path::Path;

/// No more than this many characters of a title go into a file's name.
const LONGEST_STEM: usize = 60;

/// The name of a file whose title has no letter or digit. Names of files are the same in every language.
const STEM_WITHOUT_A_TITLE: &str = "untitled";

/// A name for a file, from a title: its letters and digits in lower case, joined by hyphens.
pub fn file_stem_for(title: &str) -> String {
    let lower: String = title.to_lowercase().chars().take(LONGEST_STEM).collect();
    let words: Vec<&str> = lower
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        STEM_WITHOUT_A_TITLE.to_owned()
    } else {
        words.join("-")
    }
}

/// The name of a file without its extension.
pub fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The folder that holds `path`, which is the current one for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Whether `path` has this extension, in either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Whether its name begins with a dot.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether it ends in a separator, and so can only mean a folder.
pub(crate) fn names_a_folder(path: &Path) -> bool {
    path.as_os_str().to_string_lossy().ends_with(std::path::is_separator)
}

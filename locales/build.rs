//! Builds in every `LANGUAGE/PART/*.ftl`, so that a new language needs no code.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};

/// The language that messages are written in first, and that all others fall back to.
const SOURCE_LANGUAGE: &str = "en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    let mut languages: Vec<PathBuf> = folders_in(&root)?;
    languages.sort_by_key(|folder| name_of(folder) != SOURCE_LANGUAGE);

    let mut parts: BTreeMap<String, String> = BTreeMap::new();
    for language in &languages {
        for part in folders_in(language)? {
            let files: &mut String = parts.entry(name_of(&part)).or_default();
            for file in catalogue_files_in(&part)? {
                writeln!(
                    files,
                    "File {{ language: {:?}, text: include_str!({file:?}) }},",
                    name_of(language)
                )?;
            }
        }
    }

    let tags: Vec<String> = languages.iter().map(|folder| name_of(folder)).collect();
    let mut code: String =
        format!("/// The tag of each language, English first.\npub const TAGS: &[&str] = &{tags:?};\n");
    let mut listed = String::new();
    for (part, files) in &parts {
        let name: String = part.to_uppercase().replace('-', "_");
        writeln!(code, "/// The files of `{part}`, in every language.")?;
        writeln!(code, "pub static {name}: &[File] = &[{files}];")?;
        write!(listed, "({part:?}, {name}),")?;
    }
    writeln!(code, "/// Every part with its name.")?;
    writeln!(code, "pub static PARTS: &[(&str, &[File])] = &[{listed}];")?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("files.rs"), code)?;
    Ok(())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn entries_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in folder.read_dir()? {
        paths.push(entry?.path());
    }
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn folders_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = entries_in(folder)?;
    paths.retain(|path| path.is_dir());
    Ok(paths)
}

fn catalogue_files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = entries_in(folder)?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    Ok(paths)
}

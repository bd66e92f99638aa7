//! The invariants of `docs/architecture.md` that can be read off the tree.

use crate::support::*;
use std::path::{Path, PathBuf};
use tablas_files::files_in;

const GAMES: [&str; 5] = ["akron", "bits", "neutron", "neutron-orthogonal", "sliding"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    folder
        .read_dir()
        .unwrap()
        .flatten()
        .flat_map(|entry| {
            if entry.path().is_dir() {
                sources(&entry.path())
            } else {
                vec![entry.path()]
            }
        })
        .collect()
}

/// The crates with one of `words` in their source.
fn crates_with(words: &[&str]) -> Vec<String> {
    let has = |file: &PathBuf| {
        words
            .iter()
            .any(|word| std::fs::read_to_string(file).unwrap().to_lowercase().contains(word))
    };
    let folders = Path::new(ROOT)
        .join("crates")
        .read_dir()
        .unwrap()
        .flatten()
        .filter(|folder| sources(&folder.path().join("src")).iter().any(has));
    let mut names: Vec<String> = folders
        .map(|folder| folder.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_host_knows_no_game_and_the_games_know_no_host() {
    assert_eq!(
        crates_with(&["neutron", "akron", "soldier"]),
        ["akron", "neutron", "neutron-orthogonal", "sliding"]
    );
    assert!(
        crates_with(&["std::fs", "std::io", "std::net", "println!"])
            .iter()
            .all(|name| name != "rules" && !GAMES.contains(&&**name))
    );
    assert_eq!(crates_with(&["egui::"]), ["gui"]);
    assert_eq!(crates_with(&["unsafe"]), ["loader", "plugin"]);
}

#[test]
fn every_file_that_is_shipped_is_built_in() {
    for (folder, built_in) in [
        ("variants", tablas::BUNDLE.variants),
        ("puzzles", tablas::BUNDLE.puzzles),
    ] {
        let mut paths: Vec<PathBuf> = built_in
            .iter()
            .map(|(stem, _)| Path::new(ROOT).join(folder).join(format!("{stem}.toml")))
            .collect();
        paths.sort();
        assert_eq!(paths, files_in(&Path::new(ROOT).join(folder), "toml"));
    }
}

//! Each invariant, held against the crates as they are.

use super::imports::mutual_imports;
use super::paths::names_path;
use super::string_errors::has_string_error;
use super::type_names::{Declaration, namesakes};
use crate::source_tree::{SourceFile, crate_folders, entries_in, source_files};
use crate::support::ROOT;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The games, and what only they use.
const GAMES: [&str; 7] = [
    "akron",
    "bits",
    "game-text",
    "grid",
    "neutron",
    "neutron-orthogonal",
    "sliding",
];

/// The crates whose names and signatures are promised to the authors of plugins.
const PROMISED: [&str; 2] = ["plugin", "rules"];

const NONE: [&str; 0] = [];

/// The names of the files of which this is true.
fn files_where(is_so: impl Fn(&SourceFile) -> bool) -> Vec<String> {
    source_files()
        .iter()
        .filter(|file| is_so(file))
        .map(SourceFile::name)
        .collect()
}

fn is_in(file: &SourceFile, crates: &[&str]) -> bool {
    crates.contains(&file.crate_name.as_str())
}

/// The crates that have one of `words` anywhere in their source, comments and unit tests included.
fn crates_with(words: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for (name, folder) in crate_folders() {
        let text = all_text_in(&folder.join("src")).to_lowercase();
        if words.iter().any(|word| text.contains(word)) {
            names.push(name);
        }
    }
    names
}

fn all_text_in(path: &Path) -> String {
    if path.is_dir() {
        entries_in(path).iter().map(|entry| all_text_in(entry)).collect()
    } else {
        std::fs::read_to_string(path).unwrap()
    }
}

/// The crates of the workspace that this one's manifest names.
fn dependencies_of(crate_name: &str) -> BTreeSet<String> {
    let manifest = std::fs::read_to_string(format!("{ROOT}/crates/{crate_name}/Cargo.toml")).unwrap();
    let entries = manifest.lines().filter_map(|line| line.strip_prefix("tablas-"));
    let names = entries.filter_map(|entry| entry.split(['.', ' ', '=']).next());
    names.map(str::to_owned).collect()
}

#[test]
fn the_host_knows_no_game() {
    assert_eq!(
        crates_with(&["neutron", "akron", "soldier"]),
        ["akron", "grid", "neutron", "neutron-orthogonal", "sliding"]
    );
}

#[test]
fn rules_do_no_input_or_output() {
    for name in crates_with(&["std::fs", "std::io", "std::net", "println!"]) {
        assert!(name != "rules" && !GAMES.contains(&name.as_str()), "{name}");
    }
}

#[test]
fn only_the_window_knows_egui() {
    assert_eq!(crates_with(&["egui::"]), ["gui"]);
}

#[test]
fn what_is_unsafe_is_at_the_plugin_table() {
    assert_eq!(crates_with(&["unsafe"]), ["cli", "loader", "plugin"]);

    // The one exception leaves a console on Windows.
    let mut files = entries_in(&Path::new(ROOT).join("crates/cli/src"));
    files.extend(entries_in(&Path::new(ROOT).join("crates/cli/src/terminal")));
    files.retain(|path| !path.ends_with("terminal") && all_text_in(path).contains("unsafe"));
    assert!(
        matches!(&files[..], [only] if only.ends_with("own_console.rs")),
        "{files:?}"
    );
}

#[test]
fn the_engine_knows_no_files() {
    let dependencies = dependencies_of("engine");
    assert!(dependencies.contains("loader"));
    assert!(!dependencies.contains("files"));

    let names_a_file = |file: &SourceFile| {
        ["std::fs", "std::io", "std::path"]
            .iter()
            .any(|path| names_path(file, path))
    };
    assert_eq!(files_where(|file| is_in(file, &["engine"]) && names_a_file(file)), NONE);
}

#[test]
fn files_are_reached_through_the_store() {
    // The loader copies a library before it tries it, and a library can only be on the disk.
    assert_eq!(
        files_where(|file| names_path(file, "std::fs")),
        ["files::store::disk", "files::store::disk_saving", "loader::probe"]
    );
}

#[test]
fn the_window_does_its_background_work_through_the_runner() {
    // The desktop's theme is not work: a thread listens for it for as long as the window is open.
    assert_eq!(
        files_where(|file| is_in(file, &["app", "gui"]) && names_path(file, "std::thread")),
        ["app::services::runner", "gui::desktop_theme"]
    );
}

#[test]
fn the_hosts_errors_are_typed() {
    let is_of_the_host = |file: &SourceFile| !is_in(file, &GAMES) && !is_in(file, &PROMISED);
    assert_eq!(files_where(|file| is_of_the_host(file) && has_string_error(file)), NONE);
}

#[test]
fn no_two_files_import_each_other() {
    assert_eq!(mutual_imports(&source_files()), NONE);
}

#[test]
fn no_two_types_share_a_name_or_differ_by_a_suffix() {
    // A turn is a word of the rules' own vocabulary, though only their collector, `Turns`, is promised.
    let is_fixed = |declared: &Declaration<'_>| {
        is_in(declared.file, &PROMISED) || (declared.name == "Turn" && is_in(declared.file, &["loader"]))
    };
    let files = source_files();
    let mut clashes = Vec::new();
    for group in namesakes(&files) {
        if group.iter().all(is_fixed) {
            continue;
        }
        let names = group
            .iter()
            .map(|declared| format!("{}::{}", declared.file.name(), declared.name));
        clashes.push(names.collect::<Vec<String>>().join(", "));
    }
    assert!(clashes.is_empty(), "{clashes:#?}");
}

#[test]
fn every_file_that_is_shipped_is_built_in() {
    let variants = tablas::BUNDLE.variants;
    for (folder, built_in) in [
        ("variants", [variants.reserved, variants.yielding].concat()),
        ("puzzles", tablas::BUNDLE.puzzles.to_vec()),
    ] {
        let folder = Path::new(ROOT).join(folder);
        let path_of = |stem: &str| folder.join(format!("{stem}.toml"));
        let mut paths: Vec<PathBuf> = built_in.iter().map(|(stem, _)| path_of(stem)).collect();
        paths.sort();
        assert_eq!(paths, entries_in(&folder));
    }
}

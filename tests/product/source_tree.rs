//! The workspace's own source, parsed, for the tests that hold it to a rule.

use proc_macro2::TokenStream;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::Item;

const WORKSPACE: &str = env!("CARGO_MANIFEST_DIR");

/// A file of a crate, without its unit tests.
pub struct SourceFile {
    /// The name of its crate's folder, such as `engine`.
    pub crate_name: String,
    /// Its place in the crate, such as `["search", "root"]`. That of `lib.rs` is empty.
    pub module: Vec<String>,
    pub items: Vec<Item>,
}

impl SourceFile {
    /// The file of this module, such as `engine::search::root`, if it had this text.
    pub fn parse(name: &str, text: &str) -> SourceFile {
        let mut names = name.split("::").map(str::to_owned);
        let mut syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{name}: {error}"));
        syntax.items.retain(|item| !is_for_tests(item));
        SourceFile {
            crate_name: names.next().unwrap(),
            module: names.collect(),
            items: syntax.items,
        }
    }

    /// Such as `engine::search::root`.
    pub fn name(&self) -> String {
        let mut names = vec![self.crate_name.as_str()];
        names.extend(self.module.iter().map(String::as_str));
        names.join("::")
    }

    /// All of its code, that inside macros too.
    pub fn tokens(&self) -> TokenStream {
        self.items.iter().map(Item::to_token_stream).collect()
    }
}

fn is_for_tests(item: &Item) -> bool {
    let Item::Mod(module) = item else { return false };
    let mut attributes = module.attrs.iter();
    attributes.any(|attribute| attribute.meta.to_token_stream().to_string() == "cfg (test)")
}

/// The folder of each crate under `crates/`, with its name.
pub fn crate_folders() -> Vec<(String, PathBuf)> {
    let folders = entries_in(&Path::new(WORKSPACE).join("crates"));
    folders.into_iter().map(|folder| (stem_of(&folder), folder)).collect()
}

/// Every file of every crate, but for those that hold only tests.
pub fn source_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    for (name, folder) in crate_folders() {
        read_modules(&name, &folder.join("src"), &mut files);
    }
    files
}

fn read_modules(parent: &str, folder: &Path, files: &mut Vec<SourceFile>) {
    for path in entries_in(folder) {
        let name = match stem_of(&path).as_str() {
            "tests" => continue,
            "lib" | "mod" => parent.to_owned(),
            stem => format!("{parent}::{stem}"),
        };
        if path.is_dir() {
            read_modules(&name, &path, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(SourceFile::parse(&name, &std::fs::read_to_string(path).unwrap()));
        }
    }
}

/// What a folder holds, in order.
pub fn entries_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into_owned()
}

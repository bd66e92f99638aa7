//! Types whose names are easily taken for one another.

use crate::source_tree::SourceFile;
use std::collections::BTreeMap;
use syn::{Ident, Item};

/// A type, and the file that declares it.
pub struct Declaration<'a> {
    pub name: String,
    pub file: &'a SourceFile,
}

/// Each group of types that share a name, or whose names differ only by `-s`, `-ing` or `-ed`.
pub fn namesakes(files: &[SourceFile]) -> Vec<Vec<Declaration<'_>>> {
    let mut by_stem: BTreeMap<String, Vec<Declaration<'_>>> = BTreeMap::new();
    for file in files {
        for name in type_names(&file.items) {
            let name = name.to_string();
            by_stem.entry(stem(&name)).or_default().push(Declaration { name, file });
        }
    }
    by_stem.into_values().filter(|group| group.len() > 1).collect()
}

fn type_names(items: &[Item]) -> Vec<&Ident> {
    let mut names = Vec::new();
    for item in items {
        match item {
            Item::Enum(item) => names.push(&item.ident),
            Item::Struct(item) => names.push(&item.ident),
            Item::Trait(item) => names.push(&item.ident),
            Item::Type(item) => names.push(&item.ident),
            Item::Union(item) => names.push(&item.ident),
            Item::Mod(module) => {
                if let Some((_, inner)) = &module.content {
                    names.extend(type_names(inner));
                }
            }
            _ => {}
        }
    }
    names
}

/// What is left of a name without its ending, and without the letters that English changes before one.
fn stem(name: &str) -> String {
    let mut stem = name;
    for ending in ["s", "ing", "ed", "e", "y", "i"] {
        stem = stem.strip_suffix(ending).unwrap_or(stem);
    }
    let mut letters: Vec<char> = stem.chars().collect();
    if matches!(letters[..], [.., before, last] if before == last) {
        letters.pop();
    }
    letters.into_iter().collect()
}

#[test]
fn the_forms_of_one_word_are_namesakes() {
    let are_namesakes = |first: &str, second: &str| {
        let files = [
            SourceFile::parse("a", &format!("struct {first};")),
            SourceFile::parse("b", &format!("enum {second} {{}}")),
        ];
        !namesakes(&files).is_empty()
    };
    for (first, second) in [
        ("Job", "Job"),
        ("Table", "Tables"),
        ("Playing", "Played"),
        ("Solve", "Solving"),
        ("Stop", "Stopped"),
        ("Entry", "Entries"),
    ] {
        assert!(are_namesakes(first, second), "{first}, {second}");
    }
    assert!(!are_namesakes("Table", "TableFile"));
    assert!(!are_namesakes("Tab", "Table"));
}

//! The paths, such as `std::fs::read`, that a file names.

use crate::source_tree::SourceFile;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

pub type Segments = Vec<String>;

/// One name that a `use` brings in.
pub struct Binding {
    /// It is `*` for a glob.
    pub name: String,
    pub path: Segments,
    pub is_exported: bool,
}

/// What the `use` items at the top level of a file bring in.
pub fn bindings(file: &SourceFile) -> Vec<Binding> {
    let mut bindings = Vec::new();
    for item in &file.items {
        let Item::Use(item) = item else { continue };
        for (name, path) in leaves(&item.tree, &[]) {
            bindings.push(Binding {
                name,
                path,
                is_exported: !matches!(item.vis, Visibility::Inherited),
            });
        }
    }
    bindings
}

fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<(String, Segments)> {
    let extended = |segment: &syn::Ident| {
        let mut path = prefix.to_vec();
        if segment != "self" || prefix.is_empty() {
            path.push(segment.to_string());
        }
        path
    };
    match tree {
        UseTree::Path(tree) => leaves(&tree.tree, &extended(&tree.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, prefix)).collect(),
        UseTree::Glob(_) => vec![("*".to_owned(), prefix.to_vec())],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), extended(&leaf.ident))],
        UseTree::Name(leaf) => {
            let path = extended(&leaf.ident);
            vec![(path.last().unwrap().clone(), path)]
        }
    }
}

/// The paths in a file's code, apart from its `use` and `mod` items. A bare name is a path of one segment.
pub fn paths_in_code(file: &SourceFile) -> Vec<Segments> {
    let mut paths = Vec::new();
    for item in &file.items {
        let is_declaration = matches!(item, Item::Mod(module) if module.content.is_none());
        if !is_declaration && !matches!(item, Item::Use(_)) {
            collect_paths(item.to_token_stream(), &mut paths);
        }
    }
    paths
}

/// It goes by tokens, so as to see inside the calls of macros.
fn collect_paths(tokens: TokenStream, paths: &mut Vec<Segments>) {
    let mut signs = String::new();
    let mut follows_name = false;
    for token in tokens {
        match token {
            TokenTree::Punct(sign) => {
                signs.push(sign.as_char());
                continue;
            }
            TokenTree::Ident(name) => {
                if follows_name && signs == "::" {
                    paths.last_mut().unwrap().push(name.to_string());
                } else {
                    paths.push(vec![name.to_string()]);
                }
                follows_name = true;
            }
            TokenTree::Group(group) => {
                collect_paths(group.stream(), paths);
                follows_name = false;
            }
            TokenTree::Literal(_) => follows_name = false,
        }
        signs.clear();
    }
}

/// Whether a file names this path, such as `std::fs`, or one that begins with it.
pub fn names_path(file: &SourceFile, prefix: &str) -> bool {
    let prefix: Segments = prefix.split("::").map(str::to_owned).collect();
    let mut paths = paths_in_code(file);
    paths.extend(bindings(file).into_iter().map(|binding| binding.path));
    paths.iter().any(|path| path.starts_with(&prefix))
}

#[test]
fn a_path_is_found_however_it_is_brought_in_but_not_in_a_comment() {
    let names_fs = |text: &str| names_path(&SourceFile::parse("app", text), "std::fs");
    assert!(names_fs("use std::{fmt, fs::{self as disk}};"));
    assert!(names_fs("fn f() { assert!(std::fs::exists(path)); }"));
    assert!(!names_fs("/// Unlike std::fs.\nfn f(std: fs) {}"));
    assert!(!names_fs("#[cfg(test)] mod tests { use std::fs; }"));
}

//! Which files of a crate import each other.

use super::paths::{Binding, Segments, bindings, paths_in_code};
use crate::source_tree::SourceFile;
use std::collections::{BTreeMap, BTreeSet};
use syn::Item;

/// The names in one file.
struct Scope {
    defined: BTreeSet<String>,
    bindings: Vec<Binding>,
}

/// What a path leads to. A file goes by its crate's name followed by its module's path.
enum Target {
    Module(Segments),
    ItemIn(Segments),
}

struct Resolver {
    scopes: BTreeMap<Segments, Scope>,
}

/// Each pair of files that import each other, as `a <-> b`.
///
/// What is re-exported counts as imported from the file that defines it. A parent does not import a child by declaring
/// it or re-exporting from it.
pub fn mutual_imports(files: &[SourceFile]) -> Vec<String> {
    let resolver = Resolver::new(files);
    let imports: BTreeMap<Segments, BTreeSet<Segments>> = files
        .iter()
        .map(|file| (place_of(file), resolver.imports_of(file)))
        .collect();

    let mut pairs = Vec::new();
    for (file, imported) in &imports {
        for other in imported {
            if file < other && imports[other].contains(file) {
                pairs.push(format!("{} <-> {}", file.join("::"), other.join("::")));
            }
        }
    }
    pairs
}

fn place_of(file: &SourceFile) -> Segments {
    file.name().split("::").map(str::to_owned).collect()
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

impl Resolver {
    fn new(files: &[SourceFile]) -> Resolver {
        let mut scopes = BTreeMap::new();
        for file in files {
            let scope = Scope {
                defined: file.items.iter().filter_map(name_of).collect(),
                bindings: bindings(file),
            };
            scopes.insert(place_of(file), scope);
        }
        Resolver { scopes }
    }

    fn imports_of(&self, file: &SourceFile) -> BTreeSet<Segments> {
        let place = place_of(file);
        let mut imported = BTreeSet::new();
        for binding in &self.scopes[&place].bindings {
            if binding.is_exported && self.child(&place, &binding.path[0]).is_some() {
                continue;
            }
            if let Some(Target::Module(other) | Target::ItemIn(other)) = self.resolve(&place, &binding.path) {
                imported.insert(other);
            }
        }
        for path in paths_in_code(file) {
            // A bare name that seems to be a module's is a variable's.
            if let Some(Target::ItemIn(other)) = self.resolve(&place, &path) {
                imported.insert(other);
            }
        }
        imported
    }

    fn child(&self, place: &[String], name: &str) -> Option<Segments> {
        let child = [place, &[name.to_owned()]].concat();
        self.scopes.contains_key(&child).then_some(child)
    }

    /// Where a path leads from this file, unless it leaves the crate.
    fn resolve(&self, place: &[String], path: &[String]) -> Option<Target> {
        let Some((name, rest)) = path.split_first() else {
            return Some(Target::Module(place.to_vec()));
        };
        match name.as_str() {
            "crate" => return self.resolve(&place[..1], rest),
            "super" => return self.resolve(&place[..place.len() - 1], rest),
            "self" => return self.resolve(place, rest),
            _ => {}
        }

        // A module and a function may share a name. With more of the path to come, it is the module's.
        let child = self.child(place, name);
        if let Some(child) = &child
            && !rest.is_empty()
        {
            return self.resolve(child, rest);
        }
        let scope = self.scopes.get(place)?;
        if scope.defined.contains(name) {
            return Some(Target::ItemIn(place.to_vec()));
        }
        if let Some(binding) = scope.bindings.iter().find(|binding| binding.name == *name) {
            let is_another_crate = binding.path[0] == *name && child.is_none();
            if is_another_crate {
                return None;
            }
            return self.resolve(place, &[&binding.path, rest].concat());
        }
        child.map(Target::Module).or_else(|| self.resolve_in_globs(place, path))
    }

    /// Only a parent's re-exports from its children are followed, which keeps the search from going in circles.
    fn resolve_in_globs(&self, place: &[String], path: &[String]) -> Option<Target> {
        let mut globs = self.scopes[place].bindings.iter().filter(|binding| binding.name == "*");
        globs.find_map(|glob| self.resolve(&self.child(place, &glob.path[0])?, path))
    }
}

#[test]
fn imports_are_followed_through_re_exports_to_the_defining_file() {
    let pairs = |board: &str| {
        mutual_imports(&[
            SourceFile::parse("c", "mod board; mod play; pub use board::*; pub use play::Tab;"),
            SourceFile::parse("c::play", "mod tab; pub use tab::Tab;"),
            SourceFile::parse("c::play::tab", "use crate::Board; pub struct Tab(Board);"),
            SourceFile::parse("c::board", board),
        ])
    };
    let cycle = ["c::board <-> c::play::tab"];
    assert_eq!(pairs("use crate::Tab; pub struct Board(Tab);"), cycle);
    assert_eq!(pairs("pub struct Board(super::play::Tab);"), cycle);
    assert_eq!(pairs("use crate::play; pub struct Board(play::Tab);"), cycle);
    assert_eq!(pairs("use other::Tab; pub struct Board(Tab);"), [""; 0]);
}

#[test]
fn a_parent_imports_a_child_only_by_using_it() {
    let pairs = |parent: &str| {
        mutual_imports(&[
            SourceFile::parse("c", parent),
            SourceFile::parse("c::tab", "use super::LIMIT; pub struct Tab;"),
        ])
    };
    assert_eq!(pairs("mod tab; pub use tab::Tab; const LIMIT: u8 = 1;"), [""; 0]);
    assert_eq!(
        pairs("mod tab; pub use tab::Tab; const LIMIT: Tab = Tab;"),
        ["c <-> c::tab"]
    );
}

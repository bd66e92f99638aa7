//! The invariants of `docs/architecture.md` that can be read off the tree.

mod imports;
mod invariants;
mod paths;
mod string_errors;
mod type_names;

//! TOML as a tree whose every part knows its place in the file.

mod entry;
mod expected;
mod parse;
mod salvage;
mod syntax;

pub use entry::{TomlEntry, TomlValue};
pub use expected::{Expected, KeyKind};
pub use parse::{ParsedToml, parse_toml};
pub use salvage::{lines_inside_strings, salvage_toml};

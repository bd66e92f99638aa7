//! What comes with the program, and what the window is opened with.

use std::path::PathBuf;
use tablas_catalog::{Catalog, Shipped, ShippedVariants};
use tablas_loader::BundledPlugin;
use tablas_record::Record;
use tablas_text::Language;

/// What comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct Bundle {
    /// The plugins.
    pub plugins: &'static [BundledPlugin],
    /// The variant files. The first is the default.
    pub variants: ShippedVariants,
    /// The puzzle sets.
    pub puzzles: Shipped,
    /// The lessons. Their games are those that a first start offers.
    pub lessons: Shipped,
}

/// All that the window is opened with.
#[derive(Debug)]
pub struct Launch {
    /// The plugins and variants, with the store and the user's folders.
    pub catalog: Catalog,
    /// The puzzle sets that come with the program.
    pub puzzles: Shipped,
    /// The lessons that come with it.
    pub lessons: Shipped,
    /// Whether somebody who has no work in progress is first asked what they would like to do.
    pub may_welcome: bool,
    /// A file to open.
    pub file: Option<PathBuf>,
    /// A game to begin with, where there is no file.
    pub game: Option<Record>,
    /// The language that `--lang` asks for, if it was given.
    pub language: Option<Language>,
    /// The language that suits the system's locale.
    pub system_language: Language,
}

//! Neutron without diagonals: pieces slide in four directions.

use tablas_plugin::{Authoring, GameRules, Manifest, ManifestWords, Options, Plugin, Wording, export_plugin};
use tablas_sliding::{Directions, Speller};

const DIRECTIONS: Directions = Directions::Four;

struct Orthogonal;

impl Plugin for Orthogonal {
    fn manifest() -> Manifest {
        tablas_sliding::manifest(DIRECTIONS).manifest("neutron-orthogonal", env!("CARGO_PKG_VERSION"))
    }

    fn manifest_words(language: &str) -> ManifestWords {
        tablas_sliding::manifest(DIRECTIONS).words(language)
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        Self::open_in(options, &Wording::default())
    }

    fn open_in(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        tablas_sliding::open(DIRECTIONS, options, wording)
    }

    fn authoring() -> Option<&'static dyn Authoring> {
        Some(&Speller(DIRECTIONS))
    }
}

export_plugin!(Orthogonal, tablas_neutron_orthogonal_entry);
